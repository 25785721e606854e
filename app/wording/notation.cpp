#include "app/wording/notation.h"

#include "app/wording/language.h"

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
