#include "app/features/rules/formula_edit.h"

#include "app/views/widgets/arrow_keys.h"
#include "app/views/widgets/widgets.h"

namespace kt {

FormulaEdit::FormulaEdit(const QString& formula) : QPlainTextEdit(formula)
{
    QFont fixed = codeFont();
    fixed.setPixelSize(qRound(1.25 * QFontInfo(font()).pixelSize()));
    setFont(fixed);
    setFixedHeight(2 * fontMetrics().lineSpacing() + 14);
    setTabChangesFocus(true);
    moveCursor(QTextCursor::End);
}

std::string FormulaEdit::formula() const
{
    QString text = toPlainText();
    std::ranges::replace_if(
        text, [](QChar letter) { return letter.isSpace(); }, u' ');
    return text.toStdString();
}

void FormulaEdit::markError(const std::optional<RuleError>& error)
{
    QList<QTextEdit::ExtraSelection> marks;
    if (const auto length = static_cast<int>(toPlainText().size()); error && length > 0) {
        // An error that lies past the end is shown on the last character.
        const int first = std::min(error->position, length - 1);
        const int count = std::max(1, static_cast<int>(QString::fromStdString(error->token).size()));
        QTextEdit::ExtraSelection mark{textCursor(), {}};
        mark.cursor.setPosition(first);
        mark.cursor.setPosition(std::min(first + count, length), QTextCursor::KeepAnchor);
        QColor tint = palette().brightText().color();
        mark.format.setUnderlineColor(tint);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        tint.setAlphaF(0.2F);
        mark.format.setBackground(tint);
        marks << mark;
    }
    setExtraSelections(marks);
}

/// Passes Enter on to the dialog instead of inserting a new line.
void FormulaEdit::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        event->ignore();
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace kt
