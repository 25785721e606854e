#include "app/core/wording/move_text.h"

#include "app/core/wording/language.h"
#include "app/core/wording/words.h"

namespace kt {

QString MoveText::offset(Offset offset)
{
    return QStringLiteral("(%1,%2)").arg(offset.rows).arg(offset.columns);
}

QString MoveText::offsets(std::span<const Offset> offsets)
{
    QStringList texts;
    for (const Offset each : offsets)
        texts << offset(each);
    return currentLocale().createSeparatedList(texts);
}

QString MoveText::offsets(const MoveOrder& order)
{
    std::array<Offset, moveCount> moves{};
    for (int place = 0; place < moveCount; ++place)
        moves[place] = offsetOf(order[place]);
    return offsets(moves);
}

QString MoveText::howRead(const MoveOrderReading& reading)
{
    switch (reading.form) {
    case MoveOrderReading::Form::RowsFirst: return tr("The moves were read with the rows first.");
    case MoveOrderReading::Form::ColumnsFirst:
        return tr("The moves were read with the columns first, as their names say.");
    case MoveOrderReading::Form::Digits: break;
    }
    return {};
}

QString MoveText::error(const MoveOrderError& error)
{
    QString text;
    const auto add = [&](const QString& sentence, const std::vector<Offset>& moves) {
        if (!moves.empty())
            text = Words::sentences(text, sentence.arg(offsets(moves)));
    };
    add(tr("Not a knight's move: %1."), error.wrong);
    add(tr("Repeated: %1."), error.repeated);
    add(tr("Missing: %1."), error.missing);
    return text;
}

} // namespace kt
