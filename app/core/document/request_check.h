#pragma once

#include "solver/problem/request.h"

#include <QString>

namespace kt {

/// Why the solver cannot be given this request, or nothing if it can. It is the one test of a request, whether that
/// was typed, clicked or read from a file.
std::optional<QString> problemWith(const Request& request);

/// Throws that problem as a Failure.
void checkRequest(const Request& request);

} // namespace kt
