#pragma once

#include "solver/problem/request.h"

#include <QString>

namespace kt {

/// Returns why the solver cannot run this request, or nothing if it can. Every request is validated here, whether it
/// was typed, clicked or read from a file.
std::optional<QString> problemWith(const Request& request);

/// Throws Failure if problemWith() finds a problem.
void checkRequest(const Request& request);

} // namespace kt
