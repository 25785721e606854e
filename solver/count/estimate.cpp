#include "solver/count/estimate.h"

#include "solver/count/population.h"
#include "solver/support/parallel.h"

#include <cmath>

namespace kt {

TourEstimator::TourEstimator(const CountRequest& request, Seed seed)
    : m_known(request.obviousCount()), m_request(request.simplified()), m_graph({request.board, Ending::Closed}),
      m_seeds(seed)
{
    if (!m_known && endChoices(m_graph, m_request).empty())
        m_known = 0;
}

void TourEstimator::refine(const Monitor& monitor)
{
    if (isExact())
        return;
    constexpr std::size_t populations = 16;
    const std::vector<PathEnds> choices = endChoices(m_graph, m_request);
    std::array<Seed, populations> seeds{};
    std::ranges::generate(seeds, [this] { return Seed{m_seeds.next()}; });
    std::array<double, populations> samples{};
    forEachInParallel(populations, [&](std::size_t index) {
        samples[index] = sampleLogCount(m_graph, choices, seeds[index], monitor);
    });
    if (!monitor.shouldStop())
        m_samples.insert(m_samples.end(), samples.begin(), samples.end());
}

std::optional<CountEstimate> TourEstimator::estimate() const
{
    if (m_known)
        return CountEstimate{1.0 * *m_known, 1.0 * *m_known, 1.0 * *m_known};
    const double largest = m_samples.empty() ? -INFINITY : std::ranges::max(m_samples);
    if (std::isinf(largest))
        return std::nullopt;
    double sum = 0;
    double squares = 0;
    for (const double sample : m_samples) {
        sum += std::exp(sample - largest);
        squares += std::exp(2 * (sample - largest));
    }
    // While a few large samples make up most of the sum, the variance is unreliable. So no estimate is given until the
    // effective sample size (the number of equal samples that would carry as much information) is large enough.
    constexpr double minEffectiveSamples = 40;
    if (sum * sum / squares < minEffectiveSamples)
        return std::nullopt;
    const auto count = static_cast<double>(m_samples.size());
    const double relativeError = std::sqrt(std::max(0.0, count * squares / (sum * sum) - 1) / (count - 1));
    // A few samples are far above the mean, so the interval is made by multiplying and dividing the mean by a factor.
    // 2.02 is the value of Student's t for 95% confidence and 40 samples.
    const double factor = std::exp(2.02 * relativeError);
    const double mean = std::exp(largest + std::log(sum / count));
    return CountEstimate{mean, mean / factor, mean * factor};
}

} // namespace kt
