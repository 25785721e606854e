#pragma once

#include "app/document/tour_document.h"
#include "app/panels/actions.h"
#include "app/settings/settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace kt {

/// The board's size and how to search it. Rarely used settings fold away.
class SetupPanel final : public QWidget {
    Q_OBJECT

public:
    SetupPanel(const TourDocument& document, Settings& settings, const Actions& actions);

signals:
    // The panel goes on showing the document, which may take up a choice now, later or never.
    void sizeChosen(kt::BoardSize size);
    void endingChosen(kt::Ending ending);
    void strategyChosen(const kt::Strategy& strategy);
    /// A typed value is complete, and the keys should go back to the board.
    void enterPressed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addSize(QFormLayout& form);
    void addHeuristic(QFormLayout& form);
    QWidget* makeMoreOptions();
    void applyStrategy();
    void refresh();

    const TourDocument& m_document;
    Settings& m_settings;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
    QComboBox* m_heuristic;
    QLabel* m_summary;
    QCheckBox* m_closed;
    QToolButton* m_fold;
    QCheckBox* m_prune;
    QLineEdit* m_moveOrder;
    QLineEdit* m_seed;
    QWidget* m_more;
};

} // namespace kt
