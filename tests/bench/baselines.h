#pragma once

namespace kt::bench {

/// An int grid, a loop over eight offsets with bounds checks, and recursion, from a corner.
void textbookRecursion(int side);

/// Recounts each candidate's onward moves with bounds checks, from a corner. Returns how many squares it reached.
int textbookWarnsdorff(int side);

/// Allocates this many 32-bit numbers and writes each once.
void plainFill(int count);

} // namespace kt::bench
