#pragma once

#include "solver/support/monitor.h"

#include <algorithm>
#include <cstdio>
#include <string>

namespace kt::bench {

/// The best of several runs, in seconds: on a shared machine noise only ever adds.
template <class Work>
double fastest(int runs, Work work)
{
    double best = 1e9;
    for (int run = 0; run < runs; ++run) {
        const Stopwatch stopwatch;
        work();
        best = std::min(best, stopwatch.elapsed().count());
    }
    return best;
}

class Report {
public:
    static void note(const std::string& what, double value, const char* unit)
    {
        std::printf("%-66s %9.2f %s\n", what.c_str(), value, unit);
    }
    void atMost(const std::string& what, double value, const char* unit, double target)
    {
        judge(what, value, unit, "<=", target, value <= target);
    }
    void atLeast(const std::string& what, double value, const char* unit, double target)
    {
        judge(what, value, unit, ">=", target, value >= target);
    }
    int misses() const { return m_misses; }

private:
    void judge(const std::string& what, double value, const char* unit, const char* relation, double target, bool isMet)
    {
        std::printf("%-66s %9.2f %-3s (target %s %g)%s\n", what.c_str(), value, unit, relation, target,
                    isMet ? "" : "  MISSED");
        m_misses += isMet ? 0 : 1;
    }

    int m_misses = 0;
};

void measureSearch(Report& report);
void measureConstruction(Report& report);
void measureExact(Report& report);
void measureMemory(Report& report);
void measureForecasts(Report& report);
void measureCounting(Report& report);
void measureReading(Report& report);
void measureFrames(Report& report);
void measurePresentation(Report& report);
void measureLesson(Report& report);
void measureAssignment(Report& report);
void measureDiagnosis(Report& report);
void measureResponse(Report& report);

} // namespace kt::bench
