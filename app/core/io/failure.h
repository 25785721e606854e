#pragma once

#include <QString>

#include <exception>

class QFileDevice;

namespace kt {

/// An exception that says why the user's request cannot be met. Its message is one translated line.
class Failure : public std::exception {
public:
    explicit Failure(QString message) : m_message(std::move(message)) {}

    const QString& message() const { return m_message; }

private:
    QString m_message;
};

/// An exception that unwinds a job when its Monitor has asked it to stop.
class Cancelled : public std::exception {};

/// Returns the system's message for a value of errno.
QString messageOfErrno(int error);

/// Returns why the last operation on the file failed, worded to follow a colon and with no full stop.
QString causeOf(const QFileDevice& file);

/// Throws Failure if the file's name is not valid Unicode. Qt cannot reach such a file, and would use another name.
void checkNameIsUnicode(const QString& path);

/// Returns the message to show to the user for an exception of any type.
QString messageOf(const std::exception_ptr& error);

} // namespace kt
