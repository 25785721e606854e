#pragma once

#include "app/core/settings/settings.h"
#include "app/features/code/line_stepper.h"

#include <QWidget>

class QLabel;

namespace kt {

class CodeView;

/// A panel that shows the search as code. It marks the line that has just run, and shows its result and the variables.
class CodePanel final : public QWidget {
    Q_OBJECT

public:
    CodePanel(const RunPlayer& player, const LineStepper& stepper, Settings& settings, QAction* stepBack,
              QAction* stepForward);

    /// Creates the controls for the panel's title bar: recursion or loop, pseudocode or C++, and Copy.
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
