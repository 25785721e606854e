#pragma once

#include <QString>

#include <exception>

class QFileDevice;

namespace kt {

/// Something that the user asked for cannot be done. The message is one translated line that names the cause.
class Failure : public std::exception {
public:
    explicit Failure(QString message) : m_message(std::move(message)) {}

    const QString& message() const { return m_message; }

private:
    QString m_message;
};

/// Thrown to unwind work whose monitor has asked it to stop.
class Cancelled : public std::exception {};

/// The system's words for a value of errno.
QString messageOfErrno(int error);

/// Why the last operation on a file failed, as the end of a sentence.
QString causeOf(const QFileDevice& file);

/// Qt cannot reach a file whose name is not valid Unicode, and would use another name in its place. Throws Failure.
void checkNameIsUnicode(const QString& path);

/// What to tell the user about any exception.
QString messageOf(const std::exception_ptr& error);

} // namespace kt
