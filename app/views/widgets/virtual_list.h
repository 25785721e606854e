#pragma once

#include <QAbstractScrollArea>

namespace kt {

/// A list that asks only for the rows in view. Qt's item views keep something for every row, and a tour can have 10^8.
class VirtualList : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The row that paintRow() is given for the headings, which stay above the others.
    static constexpr int headings = -1;

    explicit VirtualList(QWidget* parent = nullptr);

    virtual int rowCount() const = 0;
    QRect rectOfRow(int row) const;
    /// What a screen reader says for the row.
    virtual QString describeRow(int row) const = 0;
    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void activated(int row);

protected:
    void setHasHeadings(bool has) { m_hasHeadings = has; }
    /// Keeps the last row in view, unless the user has scrolled away from it.
    void setFollowsEnd(bool follows) { m_followsEnd = follows; }
    /// Fits the scroll bar to the rows, and paints them again.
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
