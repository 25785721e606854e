#pragma once

#include "app/core/document/checked_tour.h"
#include "solver/diagnosis/diagnosis.h"

#include <QCoreApplication>

namespace kt {

/// A diagnosis in words. Each function returns an empty string if it has nothing to say.
class DiagnosisText {
    Q_DECLARE_TR_FUNCTIONS(DiagnosisText)

public:
    DiagnosisText(const CheckedTour& output, const Diagnosis& diagnosis) : m_output(output), m_diagnosis(diagnosis) {}

    /// Whether the output shows that something is wrong, but not what.
    bool needsCallLog() const;
    QString firstMistake() const;
    /// That this fit prints the output, or why no program is named.
    QString headline(std::size_t fit = 0) const;
    /// What to change, or what to test next.
    QString advice() const;
    bool namesClosest() const;
    /// The closest program, and where it differs.
    QString closest() const;
    /// The usual causes of the output's symptoms. `askedStart` is the square that the program was told to start on.
    QString hints(std::optional<Square> askedStart) const;
    /// All of it but the first mistake, with a paragraph on each line.
    QString report(std::optional<Square> askedStart) const;

    static QString edges(std::span<const BoardEdge> edges);
    /// Names the move order, with its offsets.
    static QString order(const MoveOrder& order);
    /// A few words, for a list.
    static QString label(const ProgramModel& program);
    /// How it chooses its moves.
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
