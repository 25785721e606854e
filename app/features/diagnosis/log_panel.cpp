#include "app/features/diagnosis/log_panel.h"

#include "app/core/playback/run_player.h"
#include "app/core/wording/retranslation.h"
#include "app/features/diagnosis/log_text.h"
#include "app/views/widgets/refresher.h"
#include "app/views/widgets/widgets.h"
#include "solver/diagnosis/model_search.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace kt {

LogPanel::LogPanel(const TourDocument& document, BoardEditor& editor, QWidget* parent)
    : QFrame(parent), m_document(document), m_title(plainLabel()), m_advice(wrappingLabel()),
      m_watch(buttonFor(new QAction(this), ButtonStyle::Outlined))
{
    setObjectName("log");
    m_title->setObjectName("logTitle");
    m_advice->setObjectName("logAdvice");
    m_advice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_watch->defaultAction()->setObjectName("watchCorrect");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 4);
    layout->addWidget(m_title);
    layout->addWidget(m_advice);
    layout->addWidget(m_watch, 0, Qt::AlignLeft);
    layout->addWidget(progressBarFor(m_job));

    connect(m_watch, &QToolButton::triggered, this, [this, &editor] {
        const Request request = requestOf(m_outlook.program.value(), m_log->board, m_log->steps.front().square);
        editor.replace(ReplaceDocument::Source::Diagnosis,
                       {{request, Solving{m_outlook.hasTour == false ? Proofs::Ignore : Proofs::Quick}},
                        {std::ssize(m_log->steps)}},
                       [] {});
    });
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_failure = message;
        refresh();
    });
    refreshOnChange(this, &LogPanel::followDocument, document);
    keepTranslated(this, &LogPanel::refresh);
    followDocument();
}

void LogPanel::followDocument()
{
    if (std::exchange(m_log, m_document.state().log()) == m_document.state().log())
        return;
    m_outlook = {};
    m_failure.clear();
    m_job.cancel();
    if (m_log) {
        m_job.start([log = m_log](const Monitor& monitor) { return outlookOf(*log, Budget(windowLimits, monitor)); },
                    this,
                    [this](const LogOutlook& outlook) {
                        m_outlook = outlook;
                        refresh();
                    });
    }
    refresh();
}

void LogPanel::refresh()
{
    setAccessibleName(tr("Your program"));
    m_title->setText(m_log && !m_log->causes.empty() && m_log->broken ? tr("Likely cause") : accessibleName());
    m_watch->defaultAction()->setText(tr("Continue Its Search"));
    m_watch->defaultAction()->setEnabled(m_outlook.program.has_value());
    m_watch->setVisible(m_outlook.program.has_value());
    QStringList paragraphs;
    if (m_log)
        paragraphs << LogText(*m_log).advice() << LogText(*m_log).outlook(m_outlook) << m_failure;
    paragraphs.removeAll(QString());
    m_advice->setText(paragraphs.join(QStringLiteral("\n\n")).replace(QStringLiteral("\n\n•"), QStringLiteral("\n•")));
    setVisible(!paragraphs.isEmpty() || m_job.isRunning());
}

} // namespace kt
