#pragma once

#include "app/core/settings/settings.h"

#include <QComboBox>

namespace kt {

/// A combo box that lists the heuristics with a summary of each, the saved custom rules, and an item for writing a new
/// rule. The less common heuristics appear once the user asks for more.
class MethodBox final : public QComboBox {
    Q_OBJECT

public:
    /// Which methods are listed. Races and studies use Comparable: only searches that work from every start square.
    enum class Offer : std::uint8_t { Everything, Comparable };

    MethodBox(Settings& settings, Offer offer);

    /// Selects the request's method. The rest of the request is used to preview a new custom rule.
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
