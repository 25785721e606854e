#include "app/core/io/failure.h"

#include "app/core/wording/rule_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <system_error>

namespace kt {

QString messageOfErrno(int error)
{
    // qt_error_string() cannot be used: on Windows it reads the number as a code of GetLastError().
    return QString::fromLocal8Bit(std::generic_category().message(error).c_str());
}

QString causeOf(const QFileDevice& file)
{
    const QString cause = file.errorString();
#ifdef Q_OS_WIN
    // When a file is open in another program, Windows says only "Access is denied" about replacing it.
    constexpr int sharingViolation = 32;
    if (file.error() == QFile::RenameError || cause == qt_error_string(sharingViolation))
        return QCoreApplication::translate("Failure", "it seems to be in use, so close it in the other program");
#endif
    return cause.endsWith(u'.') ? cause.chopped(1) : cause;
}

void checkNameIsUnicode(const QString& path)
{
    const QFileInfo file(path);
    const QString missingPart = file.absoluteDir().exists() ? file.fileName() : file.absoluteFilePath();
    if (!file.exists() && missingPart.contains(QChar::ReplacementCharacter))
        throw Failure(QCoreApplication::translate("Failure", "The name %1 is not valid Unicode, so it cannot be used.")
                          .arg(QDir::toNativeSeparators(file.absoluteFilePath())));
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
