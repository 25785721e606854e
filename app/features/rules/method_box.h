#pragma once

#include "app/core/settings/settings.h"

#include <QComboBox>

namespace kt {

/// A combo box that lists the heuristics with a summary of each, the custom rules (the user's saved formulas for
/// ranking moves), and an item for writing a new rule. The less common heuristics appear once the user asks for more.
class MethodBox final : public QComboBox {
    Q_OBJECT

public:
    /// Which methods are listed. Comparable, for comparing strategies, lists only searches that work from every start.
    enum class Offer : std::uint8_t { Everything, Comparable };

    MethodBox(Settings& settings, Offer offer);

    /// Selects the request's solving method. The rest of the request is used to preview a formula that the user writes.
    void setRequest(const Request& request);

signals:
    /// Emitted when the user picks a method. The box shows the old method until setRequest() is called.
    void chosen(const kt::Method& method);

private:
    void refill();
    void choose(int index);

    Settings& m_settings;
    Offer m_offer;
    Request m_request;
    bool m_showsRarer = false;
    /// The method of each item. The last items, More Heuristics and Custom Rule, have no entry here.
    std::vector<Method> m_methods;
};

} // namespace kt
