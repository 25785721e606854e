#pragma once

#include "app/core/document/tour_document.h"

#include <QWidget>

class QSpinBox;

namespace kt {

/// Two spin boxes for editing the board's numbers of rows and columns.
class SizeEdit final : public QWidget {
    Q_OBJECT

public:
    explicit SizeEdit(const TourDocument& document);

signals:
    /// Asks for a new board size, which may be refused. The boxes show the old size until the board really changes.
    void chosen(kt::BoardSize size);

private:
    void refresh();

    const TourDocument& m_document;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
};

} // namespace kt
