#pragma once

#include "app/core/export/exporter.h"
#include "solver/analysis/compare.h"

namespace kt {

// These functions write a comparison of strategies as PNG, SVG or PDF, depending on the file's extension. They throw
// Failure or Cancelled.

void writeMaps(const Comparison& comparison, ColourScheme scheme, OutputSize output, const QString& path,
               const Monitor& monitor = {});
void writeHistogram(const Comparison& comparison, ColourScheme scheme, OutputSize output, const QString& path,
                    const Monitor& monitor = {});
void writeChart(const Study& study, ColourScheme scheme, OutputSize output, const QString& path,
                const Monitor& monitor = {});

} // namespace kt
