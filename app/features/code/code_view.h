#pragma once

#include "app/features/code/listing.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace kt {

/// A listing, with its running line marked. The text shrinks if its lines would not fit.
class CodeView final : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView();

    void setListing(const Listing& listing, bool isCpp);
    /// LineRole::None marks no line.
    void markLine(LineRole role);
    /// Empty if none is marked.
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
