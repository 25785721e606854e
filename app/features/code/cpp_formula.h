#pragma once

#include <QString>

#include <string>

namespace kt {

/// The function of a C++ listing that scores `Square s` by a rule's formula. `head` is its name and parameters.
QString cppOfFormula(const std::string& formula, const QString& head);

} // namespace kt
