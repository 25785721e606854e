// The libFuzzer target for everything that reads a user's file.

#include "app/document/opening.h"
#include "app/support/failure.h"
#include "app/wording/verdicts.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace kt;
    try {
        const auto given = size % 5 == 0 ? std::optional(BoardSize{3, 4}) : std::nullopt;
        const Document document = openText(QByteArray(data, static_cast<qsizetype>(size)), {}, {}, given);
        for (const auto& checked : document.readings) {
            const bool isFaulty = checked->path->length() < checked->judgement.visited;
            if (isFaulty != checked->judgement.fault.has_value() ||
                Verdicts::inFull(checked->judgement, checked->reading).isEmpty())
                std::abort();
        }
    } catch (const Failure&) {
        // A refusal is a right answer to most of what the fuzzer makes.
    }
    return 0;
}
