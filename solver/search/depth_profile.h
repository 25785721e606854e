#pragma once

#include "solver/search/search.h"

namespace kt {

/// The depth of a search over time, as the range of depths in each bucket of steps. When there are too many buckets,
/// neighbouring ones are merged.
class DepthProfile {
public:
    StepCount stepsPerBucket() const { return m_stepsPerBucket; }
    const std::vector<DepthRange>& buckets() const { return m_buckets; }
    StepCount steps() const { return m_steps; }
    StepCount roomInBucket() const { return m_stepsPerBucket - m_steps % m_stepsPerBucket; }

    /// Records more steps and the depths that they reached. `steps` must not exceed roomInBucket().
    void extend(StepCount steps, DepthRange depths)
    {
        if (m_steps % m_stepsPerBucket == 0)
            m_buckets.push_back(depths);
        m_buckets.back().include(depths);
        m_steps += steps;
        if (m_steps == maxBuckets * m_stepsPerBucket)
            widen();
    }

private:
    static constexpr StepCount maxBuckets = 1024;

    void widen()
    {
        for (std::size_t index = 0; index < m_buckets.size() / 2; ++index) {
            m_buckets[index] = m_buckets[2 * index];
            m_buckets[index].include(m_buckets[2 * index + 1]);
        }
        m_buckets.resize(m_buckets.size() / 2);
        m_stepsPerBucket *= 2;
    }

    std::vector<DepthRange> m_buckets;
    StepCount m_stepsPerBucket = 1;
    StepCount m_steps = 0;
};

} // namespace kt
