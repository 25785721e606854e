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

    /// Says whether the output is wrong but does not reveal the bug, so that the user should log the program's calls.
    bool needsCallLog() const;
    QString firstMistake() const;
    /// Describes one of the programs that print this output (`fit` is its index), or says why no program is named.
    QString headline(std::size_t fit = 0) const;
    /// Says what to change in the program, or what to test next.
    QString advice() const;
    bool isClosestWorthNaming() const;
    /// Describes the program that agrees with the output for the most steps, and where the two first differ.
    QString closest() const;
    /// Gives the usual causes of errors in the output. `askedStart` is the square that the program should start on.
    QString hints(std::optional<Square> askedStart) const;
    /// Returns the diagnosis, one paragraph on each line. It does not name the first move that no tour can follow.
    QString report(std::optional<Square> askedStart) const;

    static QString edges(std::span<const BoardEdge> edges);
    /// Returns a sentence that gives the move order, both as digits and as (row, column) offsets.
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
