#pragma once

#include <QString>

#include <string>

namespace kt {

/// Translates the user's formula for ranking moves into a C++ function that scores `Square s`, preceded by the helper
/// functions that it needs. `head` is the function's name and parameter list.
QString cppOfFormula(const std::string& formula, const QString& head);

} // namespace kt
