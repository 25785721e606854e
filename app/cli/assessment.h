#pragma once

#include "app/cli/arguments.h"
#include "app/core/document/saved_file.h"

namespace kt {

/// Checks a program's output, both as a tour and against --size, --start and --closed. A text can often be understood
/// in several ways, such as numbered from 0 or from 1. Each way is called a reading.
class Assessment {
    Q_DECLARE_TR_FUNCTIONS(Assessment)

public:
    /// Throws Failure if the bytes hold no tour.
    Assessment(const QByteArray& bytes, const QString& name, const Arguments& arguments);

    const CheckedTour& checked() const { return *m_opened.readings[m_chosenReading]; }
    /// Returns another, equally likely interpretation of the output that gives a different verdict. It is null if there
    /// is none, or if the options decide between the two.
    const CheckedTour* alternative() const
    {
        return m_isReadingChosen ? nullptr : alternativeReading(m_opened.readings);
    }
    std::size_t readingCount() const { return m_opened.readings.size(); }
    DocumentState state() const
    {
        return DocumentState::ofReading(m_opened.state.request, m_opened.readings, m_chosenReading);
    }
    std::optional<Square> askedStart() const { return m_askedStart; }

    bool hasPassed() const { return checked().isValid() && !alternative() && unmetRequirement().isEmpty(); }
    /// Says which of --size, --start and --closed the output does not meet. It is empty if the output meets them all.
    QString unmetRequirement() const;
    /// Says why the output has not passed. It is empty if it has.
    QString problem() const;
    /// Returns the whole verdict as text, including how the output was read.
    QString text() const;
    /// Describes a few other ways to interpret the output, each with the --reading option that selects it.
    QStringList otherReadings() const;

private:
    void chooseReading(const Arguments& arguments);

    OpenedDocument m_opened;
    std::size_t m_chosenReading = 0;
    bool m_isReadingChosen = false;
    std::optional<BoardSize> m_askedSize;
    std::optional<Square> m_askedStart;
    bool m_mustBeClosed;
};

} // namespace kt
