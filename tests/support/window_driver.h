#pragma once

#include "app/board/board_view.h"
#include "app/window/shell.h"
#include "solver/board/notation.h"
#include "tests/support/files.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

namespace kt::test {

/// Opens the real window with settings of its own, and works it with the mouse and the keyboard.
class WindowDriver {
protected:
    void openWindow()
    {
        QCoreApplication::setOrganizationName("test");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder->path());
        m_shell.reset();
        m_shell = std::make_unique<Shell>();
        activate();
    }

    void openFreshWindow()
    {
        m_shell.reset();
        m_folder.emplace();
        openWindow();
    }

    void openWindowWithSettings(const QByteArray& stored)
    {
        m_shell.reset();
        written(QSettings().fileName(), stored);
        openWindow();
    }

    void closeWindow() { m_shell.reset(); }

    void activate()
    {
        window().activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &window());
    }

    MainWindow& window() { return m_shell->window(); }
    Workbench& bench() { return m_shell->bench(); }
    Session& session() { return bench().session; }
    Playback& playback() { return bench().playback(); }
    BoardView& board() { return *find<BoardView>(); }
    QString pathOf(const QString& name) const { return m_folder->filePath(name); }

    template <class Widget>
    Widget* find(const QString& name = {})
    {
        return window().findChild<Widget*>(name);
    }

    QString text(const char* label) { return find<QLabel>(label)->text(); }
    Square square(const char* name) { return parseSquare(name, session().board().size()).value(); }
    QPoint pointOf(const char* name) { return board().camera().centreOf(square(name)).toPoint(); }
    void click(const char* name) { QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, pointOf(name)); }
    void settle() { QTRY_VERIFY_WITH_TIMEOUT(playback().isSettled(), 60'000); }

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

    void choose(Heuristic heuristic) { find<QComboBox>("heuristic")->setCurrentIndex(static_cast<int>(heuristic)); }
    void startPaused() { find<QAction>("startPausedItem")->trigger(); }

    void answerPrompt(const QString& answer)
    {
        auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        type(field, answer);
        QTest::keyClick(field, Qt::Key_Return);
        activate();
    }

    /// Clicks the button that the window is showing for this action.
    void clickButton(const char* action)
    {
        QCoreApplication::processEvents();
        for (auto* button : window().findChildren<QToolButton*>()) {
            if (button->defaultAction() == find<QAction>(action) && button->isVisible() && button->isEnabled()) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        QFAIL(action);
    }

    /// Answers the next question once it is asked.
    static void willAnswer(QMessageBox::StandardButton button)
    {
        QTimer::singleShot(0, qApp, [button] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            QVERIFY(box);
            box->button(button)->click();
        });
    }

private:
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Shell> m_shell;
};

} // namespace kt::test
