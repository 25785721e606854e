#include "app/document/opening.h"

#include "app/document/saved_file.h"
#include "app/support/failure.h"
#include "app/wording/verdicts.h"
#include "solver/formats/board_file.h"
#include "solver/formats/tour_reader.h"

namespace kt {
namespace {

[[noreturn]] void refuse(const QString& name, const QString& cause)
{
    //: A file's name, then a sentence about why it cannot be opened.
    throw Failure(QCoreApplication::translate("Files", "%1: %2").arg(name, cause));
}

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace

Document openText(const QByteArray& bytes, const QString& name, const Request& settings, std::optional<BoardSize> size,
                  std::span<const Square> blocked)
{
    if (isSavedFile(bytes)) {
        try {
            return readSavedFile(bytes);
        } catch (const Failure& failure) {
            refuse(name, failure.message());
        }
    }
    auto result = readTours(viewOf(bytes), size);
    Document document{settings};
    if (const auto* error = std::get_if<ReadError>(&result)) {
        const auto board = readBoard(viewOf(bytes));
        if (!std::holds_alternative<Board>(board))
            refuse(name, Verdicts::unreadable(*error));
        document.request.board = std::get<Board>(board);
        document.request.start = document.request.board.firstFree().value();
        return document;
    }
    for (Reading& reading : std::get<std::vector<Reading>>(result)) {
        reading.tour.board = reading.tour.board.withBlocked(blocked);
        document.readings.push_back(std::make_shared<CheckedTour>(std::move(reading)));
    }
    document.takeReading(0);
    return document;
}

Board openBoard(const QByteArray& bytes, const QString& name)
{
    auto result = readBoard(viewOf(bytes));
    if (const auto* error = std::get_if<ReadError>(&result))
        refuse(name, Verdicts::unreadable(*error));
    return std::get<Board>(std::move(result));
}

} // namespace kt
