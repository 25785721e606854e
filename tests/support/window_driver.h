#pragma once

#include "app/core/wording/words.h"
#include "app/features/rules/formula_edit.h"
#include "app/features/rules/rule_dialog.h"
#include "app/views/board/board_view.h"
#include "app/views/widgets/refresher.h"
#include "app/window/main_window.h"
#include "solver/board/notation.h"
#include "tests/support/files.h"
#include "tests/support/waiting.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

namespace kt::test {

/// Opens the real window with settings of its own, and works it with the mouse and the keyboard.
class WindowDriver {
protected:
    void openWindow(const std::optional<Request>& request = {})
    {
        QCoreApplication::setOrganizationName("test");
        // A native file dialog has no widgets for a test to type in.
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder->path());
        closeWindow();
        m_workspace = std::make_unique<Workspace>(ColourScheme::Light, request);
        m_window = std::make_unique<MainWindow>(*m_workspace);
        m_window->show();
        activate();
    }

    void openFreshWindow()
    {
        closeWindow();
        m_folder.emplace();
        openWindow();
    }

    void openWindowWithSettings(const QByteArray& stored)
    {
        closeWindow();
        written(QSettings().fileName(), stored);
        openWindow();
    }

    void closeWindow()
    {
        m_window.reset();
        m_workspace.reset();
    }

    void activate()
    {
        window().activateWindow();
        waitUntil([this] { return QApplication::activeWindow() == &window(); }, "the window to be active");
    }

    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return *m_workspace; }
    Settings& settings() { return m_workspace->settings; }
    TourDocument& document() { return m_workspace->document; }
    RunPlayer& player() { return m_workspace->player; }
    BoardView& board() { return *find<BoardView>(); }
    QString pathOf(const QString& name) const { return m_folder->filePath(name); }

    template <class Widget>
    Widget* find(const QString& name = {})
    {
        refreshViews();
        return window().findChild<Widget*>(name);
    }

    /// A view refreshes on the next turn of the event loop, and some wait for another view.
    void refreshViews()
    {
        for (int turn = 0; turn < 2; ++turn) {
            for (const QPointer<Refresher>& refresher : refreshers()) {
                if (refresher)
                    QCoreApplication::sendPostedEvents(refresher);
            }
        }
    }

    QString text(const char* label) { return find<QLabel>(label)->text(); }
    Square square(const char* name) { return parseSquare(name, document().board().size()).value(); }
    QPoint pointOf(const char* name) { return board().camera().centreOf(square(name)).toPoint(); }
    void click(const char* name) { QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, pointOf(name)); }
    void settle()
    {
        do {
            test::settle(player());
            refreshViews();
        } while (!player().isSettled());
    }

    /// To whichever widget has the focus, as a keyboard would.
    static void press(const char* keys)
    {
        const QKeySequence sequence(QString::fromLatin1(keys));
        for (int index = 0; index < sequence.count(); ++index)
            QTest::keyClick(QApplication::focusWidget(), sequence[index].key(), sequence[index].keyboardModifiers());
    }

    void pressAndSettle(const char* keys)
    {
        press(keys);
        settle();
    }

    static void type(QWidget* field, const QString& value)
    {
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, value);
    }

    void enter(const char* field, const QString& value)
    {
        type(find<QWidget>(field), value);
        QTest::keyClick(find<QWidget>(field), Qt::Key_Return);
    }

    void setSize(int rows, int columns)
    {
        enter("rows", QString::number(rows));
        enter("columns", QString::number(columns));
    }

    void choose(const Method& method)
    {
        auto* box = find<QComboBox>("heuristic");
        if (box->findText(Words::label(method)) < 0) {
            box->setCurrentIndex(box->count() - 2);
            QCoreApplication::processEvents();
            box->hidePopup();
            activate();
        }
        box->setCurrentText(Words::label(method));
    }

    void startPaused() { find<QAction>("startPausedItem")->trigger(); }

    /// Runs Warnsdorff's rule from d5 up to the tie at move 44, where it goes wrong.
    void goToTheTie()
    {
        startPaused();
        choose(Searching{Heuristic::Warnsdorff});
        click("d5");
        player().seek(Goal::step(43));
        settle();
        waitUntil([this] { return workspace().forecast.firstMistake(); }, "the forecast");
    }

    void useLessonLayout()
    {
        window().resize(1366, 740);
        press("Ctrl+L");
        QCoreApplication::processEvents();
        settle();
    }

    RuleDialog& openRuleDialog()
    {
        find<QComboBox>("heuristic")->setCurrentText("Custom Rule…");
        return modal<RuleDialog>();
    }

    void writeRule(const QString& formula, const QString& name)
    {
        RuleDialog& dialog = openRuleDialog();
        type(dialog.findChild<QLineEdit*>("name"), name);
        type(dialog.findChild<FormulaEdit*>(), formula);
        QTest::keyClick(dialog.findChild<FormulaEdit*>(), Qt::Key_Return);
        waitUntil([] { return !QApplication::activeModalWidget(); }, "the rule to be taken");
        activate();
    }

    void answerPrompt(const QString& answer)
    {
        auto* field = modal<QDialog>().findChild<QLineEdit*>();
        type(field, answer);
        QTest::keyClick(field, Qt::Key_Return);
        activate();
    }

    /// Clicks the button that the window is showing for this action.
    void clickButton(const char* action)
    {
        refreshViews();
        QCoreApplication::processEvents();
        for (auto* button : window().findChildren<QToolButton*>()) {
            if (button->defaultAction() == find<QAction>(action) && button->isVisible() && button->isEnabled()) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        qFatal("no button shows %s", action);
    }

    /// Waits for a dialog of this kind to be in front.
    template <class Dialog>
    static Dialog& modal()
    {
        waitUntil([] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); },
                  Dialog::staticMetaObject.className());
        return *qobject_cast<Dialog*>(QApplication::activeModalWidget());
    }

    /// Waits for a question, answers it, and returns what it asked.
    QString answer(QMessageBox::StandardButton button)
    {
        auto& box = modal<QMessageBox>();
        QString question = box.text();
        QTest::mouseClick(box.button(button), Qt::LeftButton);
        if (window().isVisible() && !QApplication::activeModalWidget())
            activate();
        return question;
    }

    /// Types a name into the file dialog.
    void nameFile(const QString& name)
    {
        auto* field = modal<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
        field->setText(pathOf(name));
        QTest::keyClick(field, Qt::Key_Return);
        if (!QApplication::activeModalWidget())
            activate();
    }

    void saveAs(const QString& name)
    {
        press("Ctrl+Shift+S");
        nameFile(name);
        waitForWrites();
    }

    void waitForWrites()
    {
        waitUntil([this] { return !workspace().writes.isRunning(); }, "the writes to finish");
    }

private:
    QList<QPointer<Refresher>> refreshers()
    {
        const auto all = window().findChildren<Refresher*>();
        return {all.begin(), all.end()};
    }

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace kt::test
