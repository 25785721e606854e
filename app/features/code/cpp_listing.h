#pragma once

#include "app/features/code/listing.h"

namespace kt {

/// Returns a complete C++11 program that takes exactly the same steps as the request's search, ignoring any what-ifs.
/// hasListing() must be true for the request.
Listing cppListing(const Request& request, CodeForm form);

} // namespace kt
