#pragma once

#include "app/cli/arguments.h"
#include "app/core/document/saved_file.h"

namespace kt {

/// A program's output, judged against what --size, --start and --closed say that the program was asked for.
class Assessment {
    Q_DECLARE_TR_FUNCTIONS(Assessment)

public:
    /// Throws Failure if the bytes hold no tour.
    Assessment(const QByteArray& bytes, const QString& name, const Arguments& arguments);

    const CheckedTour& checked() const { return *m_opened.readings[m_taken]; }
    /// Another reading that is as likely, unless an option has settled it. Otherwise null.
    const CheckedTour* alternative() const { return m_isSettled ? nullptr : alternativeReading(m_opened.readings); }
    std::size_t readingCount() const { return m_opened.readings.size(); }
    DocumentState state() const { return DocumentState::ofReading(m_opened.state.request, m_opened.readings, m_taken); }
    std::optional<Square> askedStart() const { return m_askedStart; }

    bool hasPassed() const { return checked().isValid() && !alternative() && unmetRequirement().isEmpty(); }
    /// Says which requirement the output does not meet. It is empty if the output meets them all.
    QString unmetRequirement() const;
    /// Says why the output has not passed. It is empty if it has.
    QString problem() const;
    /// The whole verdict, with how the text was read.
    QString text() const;
    /// Names a few of the other readings, with the option that takes each.
    QStringList otherReadings() const;

private:
    void chooseReading(const Arguments& arguments);

    OpenedDocument m_opened;
    std::size_t m_taken = 0;
    bool m_isSettled = false;
    std::optional<BoardSize> m_askedSize;
    std::optional<Square> m_askedStart;
    bool m_mustBeClosed;
};

} // namespace kt
