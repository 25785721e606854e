#include "app/core/document/request_check.h"

#include "app/core/io/failure.h"
#include "app/core/wording/condition_text.h"
#include "app/core/wording/outcomes.h"

namespace kt {

std::optional<QString> problemWith(const Request& request)
{
    if (const auto conflict = conflictIn(request.puzzle))
        return ConditionText::conflict(*conflict, request.puzzle);
    return request.methodApplies() ? std::nullopt : std::optional(Outcomes::notApplicable(request));
}

void checkRequest(const Request& request)
{
    if (const auto problem = problemWith(request))
        throw Failure(*problem);
}

} // namespace kt
