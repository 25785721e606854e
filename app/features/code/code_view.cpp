#include "app/features/code/code_view.h"

#include "app/features/code/code_painter.h"
#include "app/views/widgets/widgets.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace kt {

namespace {

class CppHighlighter final : public QSyntaxHighlighter {
public:
    explicit CppHighlighter(QWidget* view) : QSyntaxHighlighter(view), m_view(view) {}

protected:
    void highlightBlock(const QString& text) override
    {
        static const QRegularExpression keyword(QStringLiteral(
            R"(\b(auto|bool|break|const|continue|else|false|for|if|int|long|return|struct|true|unsigned|void|while)\b)"));
        for (auto matches = keyword.globalMatch(text); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      m_view->palette().link().color());
        }
        if (const auto comment = static_cast<int>(text.indexOf(u"//")); comment >= 0)
            setFormat(comment, static_cast<int>(text.size()) - comment, m_view->palette().placeholderText().color());
    }

private:
    const QWidget* m_view;
};

} // namespace

CodeView::CodeView() : m_highlighter(new CppHighlighter(this))
{
    setReadOnly(true);
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A click must not take the keyboard focus, so that Space and the arrow keys still control the board.
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    viewport()->unsetCursor();
    document()->setDocumentMargin(8);
}

void CodeView::setListing(const Listing& listing, bool isCpp)
{
    // The scroll position is kept if only the wording of the lines changes, as it does with a new language.
    const bool keepsPlace = std::ranges::equal(listing, m_listing, {}, &CodeLine::role, &CodeLine::role);
    const int scrolledTo = verticalScrollBar()->value();
    m_listing = listing;
    m_highlighter->setDocument(isCpp ? document() : nullptr);
    setPlainText(textOf(listing).chopped(listing.empty() ? 0 : 1));
    fitText();
    // Scroll to the search function, which matters more than the definitions above it.
    verticalScrollBar()->setValue(static_cast<int>(functionWith(m_listing, LineRole::None).data() - m_listing.data()));
    showMark();
    if (keepsPlace)
        verticalScrollBar()->setValue(scrolledTo);
}

void CodeView::markLine(LineRole role)
{
    if (std::exchange(m_marked, role) != role)
        showMark();
}

QString CodeView::markedLine() const
{
    return extraSelections().isEmpty() ? QString() : extraSelections().constFirst().cursor.block().text().trimmed();
}

void CodeView::showMark()
{
    QTextCharFormat format;
    format.setBackground(markedLineColour(palette()));
    format.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> marks;
    for (int line = 0; line < std::ssize(m_listing); ++line) {
        if (m_marked != LineRole::None && m_listing[line].role == m_marked)
            marks.append({QTextCursor(document()->findBlockByNumber(line)), format});
    }
    setExtraSelections(marks);
    if (!marks.isEmpty())
        setTextCursor(marks.front().cursor);
}

void CodeView::fitText()
{
    constexpr int smallest = 9;
    QFont code = codeFont();
    const int normal = QFontInfo(font()).pixelSize();
    code.setPixelSize(normal);
    const QFontMetricsF metrics(code);
    double widest = 1;
    for (const CodeLine& line : m_listing)
        widest = std::max(widest, metrics.horizontalAdvance(line.text));
    const double room = width() - verticalScrollBar()->sizeHint().width() - 2 * document()->documentMargin();
    // The text may shrink to 85% so that a short listing fits without scrolling.
    const double toFitHeight = (height() - 2 * document()->documentMargin()) /
                               ((metrics.lineSpacing() + 1) * static_cast<double>(m_listing.size() + 1));
    const double scale = std::min({1.0, room / widest, std::max(0.85, toFitHeight)});
    code.setPixelSize(std::max(smallest, static_cast<int>(normal * scale)));
    if (document()->defaultFont() != code)
        document()->setDefaultFont(code);
    setHorizontalScrollBarPolicy(code.pixelSize() == smallest ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitText();
}

void CodeView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitText();
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter->rehighlight();
        showMark();
    }
}

} // namespace kt
