#include "app/core/io/failure.h"

#include "app/core/wording/rule_text.h"

#include <QCoreApplication>

namespace kt {

QString outOfMemoryMessage()
{
    return QCoreApplication::translate("Failure", "There is not enough memory for that.");
}

QString messageOf(const std::exception& error)
{
    if (const auto* failure = dynamic_cast<const Failure*>(&error))
        return failure->message();
    if (const auto* bad = dynamic_cast<const BadScore*>(&error))
        return RuleText::badScore(bad->square, bad->size);
    return dynamic_cast<const std::bad_alloc*>(&error) ? outOfMemoryMessage() : QString::fromLocal8Bit(error.what());
}

} // namespace kt
