#pragma once

#include <QString>

#include <exception>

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

/// What to tell the user about any exception.
QString messageOf(const std::exception_ptr& error);

} // namespace kt
