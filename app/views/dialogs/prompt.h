#pragma once

#include <QString>

#include <functional>
#include <optional>

class QWidget;

namespace kt {

/// Asks for one line of text. `accept` acts on it and returns nothing, or returns what is wrong with it, which is shown
/// while the dialog stays open.
void prompt(QWidget* parent, const QString& title, const QString& question,
            const std::function<QString(const QString&)>& accept, const QString& initial = {});

/// A whole number as people type it, with or without the separators of their language.
std::optional<qint64> parseNumber(const QString& text);

} // namespace kt
