#include "app/core/io/failure.h"

#include "app/core/wording/rule_text.h"

#include <QCoreApplication>
#include <system_error>

namespace kt {

QString messageOfErrno(int error)
{
    // qt_error_string() cannot be used: on Windows it reads the number as a code of GetLastError().
    return QString::fromLocal8Bit(std::generic_category().message(error).c_str());
}

QString messageOf(const std::exception_ptr& error)
{
    try {
        std::rethrow_exception(error);
    } catch (const Failure& failure) {
        return failure.message();
    } catch (const BadScore& bad) {
        return RuleText::badScore(bad.square, bad.size);
    } catch (const std::bad_alloc&) {
        return QCoreApplication::translate("Failure", "There is not enough memory for that.");
    } catch (const std::exception& other) {
        return QCoreApplication::translate("Failure", "An unexpected error occurred: %1.")
            .arg(QString::fromLocal8Bit(other.what()));
    } catch (...) {
        return QCoreApplication::translate("Failure", "An unexpected error occurred.");
    }
}

} // namespace kt
