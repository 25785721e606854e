#pragma once

#include "app/core/document/checked_tour.h"
#include "solver/diagnosis/diagnosis.h"

#include <QCoreApplication>

namespace kt {

/// Puts a Diagnosis into words. Each function returns an empty string if it has nothing to say.
class DiagnosisText {
    Q_DECLARE_TR_FUNCTIONS(DiagnosisText)

public:
    DiagnosisText(const CheckedTour& output, const Diagnosis& diagnosis) : m_output(output), m_diagnosis(diagnosis) {}

    /// Says whether the output is wrong but does not show the bug, so that the user should make a call log.
    bool needsCallLog() const;
    QString firstMistake() const;
    /// Describes the fitting program with index `fit`, or says why no program is named.
    QString headline(std::size_t fit = 0) const;
    /// Says what to change in the program, or what to test next.
    QString advice() const;
    bool isClosestWorthNaming() const;
    /// Describes the closest program, and where it first differs from the output.
    QString closest() const;
    /// Gives the usual causes of the output's symptoms. `askedStart` is the square that the program should start on.
    QString hints(std::optional<Square> askedStart) const;
    /// Returns the whole diagnosis except the first mistake, with one paragraph on each line.
    QString report(std::optional<Square> askedStart) const;

    static QString edges(std::span<const BoardEdge> edges);
    /// Names the move order, with its offsets.
    static QString order(const MoveOrder& order);
    /// Returns a short name for the program, for use in a list.
    static QString label(const ProgramModel& program);
    /// Says how the program chooses its moves.
    static QString ranking(const ProgramModel& program);

private:
    static QString printsThis(const ProgramModel& program);
    bool lacksClosing() const;
    QString possibleStarts() const;
    QString action(const std::optional<TraceStep>& step) const;
    QString wrongStart(Square asked) const;
    QString named(Square square) const;

    const CheckedTour& m_output;
    const Diagnosis& m_diagnosis;
};

} // namespace kt
