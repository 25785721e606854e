#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/settings/settings.h"
#include "app/window/workspace/actions.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace kt {

class MethodBox;
class MoveOrderEdit;

/// The panel for choosing what a click does, the board's size and the search strategy. Rare options can be folded away.
class SetupPanel final : public QWidget {
    Q_OBJECT

public:
    SetupPanel(const TourDocument& document, Settings& settings, const Actions& actions);

signals:
    // These signals only ask for a change, which may be refused. The controls always show the document's real values.
    void sizeChosen(kt::BoardSize size);
    void endingChosen(kt::Ending ending);
    void strategyChosen(const kt::Strategy& strategy);
    void resetRequested();

private:
    QWidget* makeMoreOptions();
    template <class Part>
    void choose(Part Strategy::*part, const Part& value);
    void retranslate();
    void refresh();

    const TourDocument& m_document;
    Settings& m_settings;
    MethodBox* m_heuristic;
    QLabel* m_summary;
    QCheckBox* m_closed;
    QToolButton* m_moreOptionsButton;
    QCheckBox* m_prune;
    QCheckBox* m_walk;
    MoveOrderEdit* m_moveOrder;
    QLineEdit* m_seed;
    QLabel* m_sizeLabel;
    QLabel* m_heuristicLabel;
    QLabel* m_seedLabel;
    QAction* m_reset;
    QWidget* m_more;
    QWidget* m_randomStart;
    QLabel* m_symmetry;
    QToolButton* m_dropSymmetry;
};

} // namespace kt
