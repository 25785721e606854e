#include "app/views/widgets/widgets.h"

#include "app/core/io/job.h"
#include "app/core/wording/retranslation.h"

#include <QApplication>
#include <QFontDatabase>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace kt {

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* wrappingLabel(const QString& text, QWidget* parent)
{
    QLabel* label = plainLabel(text, parent);
    label->setWordWrap(true);
    return label;
}

QLabel* quiet(QLabel* label)
{
    label->setProperty("quiet", true);
    return label;
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
#ifdef Q_OS_WIN
    // On Windows Qt chooses Courier New, which is too thin to read on a projector.
    font.setFamilies({QStringLiteral("Consolas"), font.family()});
#endif
    return font;
}

QLabel* problemLabel()
{
    QLabel* label = wrappingLabel();
    label->setObjectName("problem");
    label->setProperty("problem", true);
    return label;
}

QProgressBar* progressBarFor(const Job& job)
{
    constexpr int resolution = 1000;
    auto* bar = new QProgressBar;
    keepTranslated(bar, [bar] { bar->setAccessibleName(QCoreApplication::translate("Files", "Progress")); });
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(policy);
    bar->hide();
    QObject::connect(&job, &Job::runningChanged, bar, [bar](bool running) {
        bar->setRange(0, 0);
        bar->setVisible(running);
    });
    // Until the job reports some progress, the range is 0 to 0, which makes Qt show a busy indicator.
    QObject::connect(&job, &Job::progressed, bar, [bar](double fraction) {
        bar->setRange(0, fraction > 0 ? resolution : 0);
        bar->setValue(qRound(fraction * resolution));
    });
    return bar;
}

void blockSignalsOfFocusedChild(const QWidget& widget)
{
    if (QWidget* focused = QApplication::focusWidget(); widget.findChildren<QWidget*>().contains(focused))
        focused->blockSignals(true);
}

QToolButton* buttonFor(QAction* action, ButtonStyle style, Qt::ToolButtonStyle content)
{
    constexpr std::array names{"flat", "outlined", "primary", "segment", "link", "warning"};
    static_assert(names.size() == static_cast<std::size_t>(ButtonStyle::Warning) + 1);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(content);
    button->setFocusPolicy(Qt::TabFocus);
    button->setProperty("look", QLatin1String(names[static_cast<int>(style)]));
    return button;
}

} // namespace kt
