#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/playback/run_player.h"
#include "app/core/settings/settings.h"
#include "solver/diagnosis/departure.h"
#include "solver/diagnosis/diagnosis.h"

namespace kt {

/// Finds the programs that could have printed a pasted or opened output, and can play their searches on the board. The
/// diagnosis is kept while one of them plays, so that the user can compare the faulty program with the corrected one.
class Diagnoser final : public QObject {
    Q_OBJECT

public:
    Diagnoser(const TourDocument& document, BoardEditor& editor, RunPlayer& player, const Settings& settings,
              QObject* parent = nullptr);

    /// Returns the output that is being diagnosed, or null if there is none.
    const CheckedTour* output() const { return m_output.get(); }
    /// Says whether the board shows the user's output itself, and not the search of a program that could print it.
    bool showsOutput() const { return m_output && m_output == m_document.state().checked(); }
    /// Returns the diagnosis, or null until it is ready.
    const Diagnosis* diagnosis() const { return m_result ? &m_result->diagnosis : nullptr; }
    /// Returns the error message if the diagnosis has failed, and otherwise an empty string.
    const QString& failure() const { return m_failure; }
    /// Stops a running diagnosis, which then counts as having given up.
    void cancel();

    std::size_t chosenIndex() const { return m_chosen; }
    void choose(std::size_t fit);
    /// Returns the program that the user has selected among those that print this output, or null if there are none.
    const Fit* chosenFit() const;
    /// These return the first move that no tour can follow, and the first move that differs from the most similar
    /// program. Both are empty unless the board shows the user's output itself.
    std::optional<MoveNumber> firstMistake() const;
    std::optional<Departure> departure() const;

    bool canWatch() const { return chosenFit() && chosenFit()->program.moveOrder; }
    bool canWatchFixed() const;
    bool hasDifference() const;
    void watch();
    void watchFixed();
    void goToDifference();

signals:
    void changed();

private:
    struct Result {
        Diagnosis diagnosis;
        /// The first move of the output that the most similar program would not make, with that program's move scores.
        std::optional<Departure> departure{};
    };

    void followDocument();
    void start();
    Request searchOf(const ProgramModel& program) const;
    void load(Request request, RunPosition position, const std::function<void()>& then);

    const TourDocument& m_document;
    BoardEditor& m_editor;
    RunPlayer& m_player;
    const Settings& m_settings;
    std::shared_ptr<const CheckedTour> m_output;
    Ending m_ending = Ending::Open;
    /// The puzzles that were loaded to play a program's search. The diagnosis is kept while one of them is shown.
    std::vector<Puzzle> m_watched;
    std::optional<Result> m_result;
    QString m_failure;
    std::size_t m_chosen = 0;
    LatestJob m_job;
};

} // namespace kt
