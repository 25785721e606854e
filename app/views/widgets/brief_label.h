#pragma once

#include <QLabel>

namespace kt {

/// A label that keeps to a number of lines. It shows as many whole sentences of its text as fit in them.
class BriefLabel final : public QLabel {
    Q_OBJECT

public:
    BriefLabel();

    void setMaxLines(int lines);
    /// Whether all of the text would show in a label of this width.
    bool fitsIn(int width) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList visibleLines() const;

    int m_maxLines = 1;
};

} // namespace kt
