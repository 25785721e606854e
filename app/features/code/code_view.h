#pragma once

#include "app/features/code/listing.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace kt {

/// A read-only view of a code listing, with the current line marked. The text shrinks if its lines would not fit.
class CodeView final : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView();

    void setListing(const Listing& listing, bool isCpp);
    /// Highlights the lines that do this job in the search, such as placing a number. None removes the highlight.
    void markLine(LineRole role);
    /// Returns the text of the first highlighted line, or an empty string if no line is highlighted.
    QString markedLine() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitText();
    void showMark();

    Listing m_listing;
    LineRole m_marked = LineRole::None;
    QSyntaxHighlighter* m_highlighter;
};

} // namespace kt
