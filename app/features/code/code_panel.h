#pragma once

#include "app/core/settings/settings.h"
#include "app/features/code/line_stepper.h"

#include <QWidget>

class QLabel;

namespace kt {

class CodeView;

/// The search as code, with the line that has just run, what came of it, and the variables.
class CodePanel final : public QWidget {
    Q_OBJECT

public:
    CodePanel(const RunPlayer& player, const LineStepper& stepper, Settings& settings, QAction* stepBack,
              QAction* stepForward);

    /// The choice of form and language, for the panel's title bar.
    QWidget* makeChoices();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Listing listing() const;
    void showListing();
    void showLine();

    const RunPlayer& m_player;
    const LineStepper& m_stepper;
    Settings& m_settings;
    CodeView* m_code;
    QLabel* m_variables;
    QLabel* m_note;
    QAction* m_copy;
    std::optional<Request> m_listed;
};

} // namespace kt
