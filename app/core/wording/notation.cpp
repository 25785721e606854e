#include "app/core/wording/notation.h"

#include "app/core/wording/language.h"

#include <atomic>

namespace kt {

namespace {

std::atomic<Notation> notationInUse;

} // namespace

void useNotation(Notation notation)
{
    notationInUse = notation;
}

Notation notation()
{
    return InEnglish::isActive() ? Notation() : notationInUse.load();
}

} // namespace kt
