#pragma once

#include <QString>

#include <functional>
#include <optional>

class QWidget;

namespace kt {

/// Opens a dialog that asks for one line of text. `accept` either uses the text and returns an empty string, or returns
/// an error message, which is shown while the dialog stays open.
void prompt(QWidget* parent, const QString& title, const QString& question,
            const std::function<QString(const QString&)>& accept, const QString& initial = {});

/// Parses a whole number, with or without the digit group separators of the user's locale.
std::optional<qint64> parseNumber(const QString& text);

} // namespace kt
