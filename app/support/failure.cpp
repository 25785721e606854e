#include "app/support/failure.h"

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
    return dynamic_cast<const std::bad_alloc*>(&error) ? outOfMemoryMessage() : QString::fromLocal8Bit(error.what());
}

} // namespace kt
