#include "app/window/workspace/actions.h"
#include "tests/support/test_program.h"

#include <QAction>
#include <QTest>
#include <QWidget>

using namespace kt;

class TestActions : public QObject {
    Q_OBJECT

private slots:
    void everyKeyOfAStandardCommandIsBound()
    {
        QWidget window;
        const Actions actions(&window);
        for (const auto& [action, standard] : {std::pair{actions.copyGrid, QKeySequence::Copy},
                                               {actions.paste, QKeySequence::Paste},
                                               {actions.undo, QKeySequence::Undo},
                                               {actions.manual, QKeySequence::HelpContents}}) {
            for (const QKeySequence& sequence : QKeySequence::keyBindings(standard))
                QVERIFY2(action->shortcuts().contains(sequence), qPrintable(sequence.toString()));
        }
        QCOMPARE(actions.manual->shortcut(), QKeySequence(Qt::Key_F1));
    }
};

KT_TEST(TestActions)
#include "tst_actions.moc"
