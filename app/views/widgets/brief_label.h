#pragma once

#include <QLabel>

namespace kt {

/// A label with a maximum number of lines. It shows as many whole sentences of its text as fit in those lines.
class BriefLabel final : public QLabel {
    Q_OBJECT

public:
    BriefLabel();

    void setMaxLines(int lines);
    /// Says whether all of the text would be shown in a label of this width.
    bool fitsIn(int width) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList visibleLines() const;

    int m_maxLines = 1;
};

} // namespace kt
