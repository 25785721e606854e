#pragma once

#include <QList>
#include <QString>

#include <cstdint>
#include <optional>

class QAction;

namespace kt {

/// What the user most needs to know now, and what they can do about it.
struct Notice {
    enum class Tone : std::uint8_t { Plain, Good, Warning, Busy };

    QString text;
    Tone tone = Tone::Plain;
    QList<QAction*> actions{};
    /// From 0 to 1, if it is busy and knows how far it is.
    std::optional<double> progress{};
    /// A second line, about the search's last step or its next.
    QString step{};
};

} // namespace kt
