#pragma once

#include <QList>
#include <QString>

#include <cstdint>
#include <optional>

class QAction;

namespace kt {

/// A message for the bar above the board: what the user most needs to know now, and what they can do about it.
struct Notice {
    enum class Tone : std::uint8_t { Plain, Good, Warning, Busy };

    QString text;
    Tone tone = Tone::Plain;
    QList<QAction*> actions{};
    /// The value of the progress bar, from 0 to 1. It is set only for a Busy message whose progress is known.
    std::optional<double> progress{};
    /// An optional second line of text, usually about the search's last or next step.
    QString step{};
};

} // namespace kt
