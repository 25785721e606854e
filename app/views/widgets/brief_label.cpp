#include "app/views/widgets/brief_label.h"

#include "app/core/render/text_block.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace kt {

BriefLabel::BriefLabel()
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void BriefLabel::setMaxLines(int lines)
{
    m_maxLines = lines;
    update();
}

bool BriefLabel::fitsIn(int width) const
{
    return wrapped(text(), font(), width).size() <= m_maxLines;
}

QStringList BriefLabel::visibleLines() const
{
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, text());
    QStringList lines = wrapped(text(), font(), width());
    for (sentences.toEnd(); lines.size() > m_maxLines && sentences.toPreviousBoundary() > 0;)
        lines = wrapped(text().left(sentences.position()), font(), width());
    // If even the first sentence does not fit, its end is replaced with an ellipsis.
    if (lines.size() > m_maxLines) {
        const QString rest = lines.mid(m_maxLines - 1).join(u' ');
        lines.resize(m_maxLines - 1);
        lines << fontMetrics().elidedText(rest, Qt::ElideRight, width());
    }
    return lines;
}

void BriefLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextDontClip, visibleLines().join(u'\n'));
}

} // namespace kt
