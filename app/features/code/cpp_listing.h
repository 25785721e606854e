#pragma once

#include "app/features/code/listing.h"

namespace kt {

/// Returns a complete C++11 program that takes exactly the same steps as the request's search, ignoring any moves that
/// the user chose for it. The request must be for a search, on a board that is small enough for hasListing().
Listing cppListing(const Request& request, CodeForm form);

} // namespace kt
