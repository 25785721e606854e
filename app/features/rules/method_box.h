#pragma once

#include "app/core/settings/settings.h"

#include <QComboBox>

namespace kt {

/// Offers the heuristics, each with a line about it, the rules that are remembered, and a new rule. The rarer
/// heuristics appear on request.
class MethodBox final : public QComboBox {
    Q_OBJECT

public:
    /// A race or a study can use only searches that apply from every start.
    enum class Offer : std::uint8_t { Everything, Comparable };

    MethodBox(Settings& settings, Offer offer);

    /// Shows its method. A new rule is tried on the rest of it.
    void setRequest(const Request& request);

signals:
    /// The box keeps showing its request until it is given another.
    void chosen(const kt::Method& method);

private:
    void refill();
    void choose(int index);

    Settings& m_settings;
    Offer m_offer;
    Request m_request;
    bool m_showsRarer = false;
    /// One for each item, before those that only offer more.
    std::vector<Method> m_methods;
};

} // namespace kt
