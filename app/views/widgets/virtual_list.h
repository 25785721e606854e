#pragma once

#include <QAbstractScrollArea>

namespace kt {

/// A list that paints only its visible rows. Qt's item views store data for every row, and a tour can have 10^8 rows.
class VirtualList : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The row number that paintRow() receives for the headings, which stay fixed above the other rows.
    static constexpr int headings = -1;

    explicit VirtualList(QWidget* parent = nullptr);

    virtual int rowCount() const = 0;
    QRect rectOfRow(int row) const;
    /// Returns the text that a screen reader speaks for the row.
    virtual QString describeRow(int row) const = 0;
    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void activated(int row);

protected:
    void setHasHeadings(bool has) { m_hasHeadings = has; }
    /// Sets whether the list scrolls to show new rows at its end. This scrolling stops while the user has scrolled up.
    void setFollowsEnd(bool follows) { m_followsEnd = follows; }
    /// Updates the scroll bar to match rowCount(), and repaints the rows.
    void updateRows();
    void setPlaceholder(const QString& text) { m_placeholder = text; }
    virtual void paintRow(QPainter& painter, const QRect& rect, int row) const = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const;
    int rowsTop() const { return m_hasHeadings ? rowHeight() : 0; }
    int rowsInView() const;

    int m_current = 0;
    bool m_followsEnd = false;
    bool m_hasHeadings = false;
    QString m_placeholder;
};

} // namespace kt
