#include "app/window/panels/size_edit.h"

#include "app/core/wording/retranslation.h"
#include "app/views/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace kt {

SizeEdit::SizeEdit(const TourDocument& document) : m_document(document), m_rows(new QSpinBox), m_columns(new QSpinBox)
{
    const auto prepare = [](QSpinBox* side, const char* name, const char* title) {
        side->setObjectName(name);
        keepTranslated(side, [=] {
            side->setAccessibleName(tr(title));
            side->setToolTip(tr(title));
        });
        side->setRange(1, BoardSize::maxSide);
        // Report a value only when typing ends. Otherwise typing 100 would resize the board to 1, then 10, then 100.
        side->setKeyboardTracking(false);
    };
    prepare(m_rows, "rows", QT_TR_NOOP("Rows"));
    prepare(m_columns, "columns", QT_TR_NOOP("Columns"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_rows, 1);
    layout->addWidget(plainLabel(QStringLiteral("×")));
    layout->addWidget(m_columns, 1);

    // A square board stays square when its rows change, so that resizing it takes only one edit.
    connect(m_rows, &QSpinBox::valueChanged, this, [this](int rows) {
        const BoardSize before = m_document.board().size();
        emit chosen({rows, before.rows == before.columns ? rows : before.columns});
        refresh();
    });
    connect(m_columns, &QSpinBox::valueChanged, this, [this](int columns) {
        emit chosen({m_rows->value(), columns});
        refresh();
    });
    connect(&document, &TourDocument::boardChanged, this, &SizeEdit::refresh);
    refresh();
}

void SizeEdit::refresh()
{
    const QSignalBlocker rows(m_rows);
    const QSignalBlocker columns(m_columns);
    m_rows->setValue(m_document.board().size().rows);
    m_columns->setValue(m_document.board().size().columns);
}

} // namespace kt
