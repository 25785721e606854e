#pragma once

#include "app/features/code/listing.h"

namespace kt {

/// A whole program in plain C++11 that takes exactly the steps of the request's search, but for its what-ifs.
/// The request must have a listing.
Listing cppListing(const Request& request, CodeForm form);

} // namespace kt
