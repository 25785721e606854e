#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/playback/run_player.h"
#include "app/core/settings/settings.h"
#include "solver/diagnosis/departure.h"
#include "solver/diagnosis/diagnosis.h"

namespace kt {

/// Diagnoses each output that is pasted or opened, and loads the programs that it finds. A diagnosis stays while one of
/// those is being watched, so that the faulty and the correct one can be compared.
class Diagnoser final : public QObject {
    Q_OBJECT

public:
    Diagnoser(const TourDocument& document, BoardEditor& editor, RunPlayer& player, const Settings& settings,
              QObject* parent = nullptr);

    /// Null if there is nothing to diagnose.
    const CheckedTour* output() const { return m_output.get(); }
    /// Whether the output itself is on the board, and not a program that is being watched.
    bool showsOutput() const { return m_output && m_output == m_document.state().checked(); }
    /// Null until it is known.
    const Diagnosis* diagnosis() const { return m_findings ? &m_findings->diagnosis : nullptr; }
    /// Says why there will be no diagnosis, if it has failed.
    const QString& failure() const { return m_failure; }
    /// A diagnosis that is stopped counts as having given up.
    void cancel();

    std::size_t chosenIndex() const { return m_chosen; }
    void choose(std::size_t fit);
    /// Null if nothing fits.
    const Fit* chosenFit() const;
    /// These two are known only while the output itself is on the board.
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
    struct Findings {
        Diagnosis diagnosis;
        /// The closest program's scores at the first difference.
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
    /// The puzzles that have been loaded for this output.
    std::vector<Puzzle> m_watched;
    std::optional<Findings> m_findings;
    QString m_failure;
    std::size_t m_chosen = 0;
    LatestJob m_job;
};

} // namespace kt
