#pragma once

#include "app/core/document/document_state.h"
#include "app/features/code/listing.h"

#include <QCoreApplication>

#include <set>

namespace kt {

/// Says what a stop of a lesson shows besides the board. A stop is a step at which the teacher pauses the search.
struct StopDisplay {
    /// Code, Stack, Tree and Why are panels. The other items are drawn on the board.
    enum class Item { Code, Stack, Tree, Why, Scores, Mistake, Heat, Colours };
    /// The names of the items in a lesson file.
    static constexpr std::array itemNames{"code", "stack", "tree", "why", "scores", "mistake", "heat", "colours"};
    static_assert(itemNames.size() == static_cast<std::size_t>(Item::Colours) + 1);

    std::set<Item> items{};
    CodeForm form = CodeForm::Recursive;
    CodeLanguage language = CodeLanguage::Pseudocode;
    /// Selects the highlighted line of code. It is the `index` argument of LineSteps::at().
    std::optional<std::size_t> line{};
    /// The branches that the tree shows expanded, each identified by the step at which it begins.
    std::set<StepCount> openBranches{};

    bool shows(Item item) const { return items.contains(item); }

    friend bool operator==(const StopDisplay&, const StopDisplay&) = default;
};

/// A step of a search, and what the teacher says about it.
struct LessonStop {
    StepCount step = 0;
    QString text{};
    QString answer{};
    StopDisplay display{};

    bool isQuestion() const { return !answer.trimmed().isEmpty(); }

    friend bool operator==(const LessonStop&, const LessonStop&) = default;
};

/// A part of a lesson: one search, with at least one stop. The stops need not be in the order of their steps.
struct LessonPart {
    QString title;
    Request request;
    std::vector<LessonStop> stops;

    /// Returns Proofs::Ignore if a proof rules out a tour, so that the lesson can still show the search failing.
    Proofs proofs() const;
    /// Returns the state of a document that runs this part's search.
    DocumentState documentState() const;

    friend bool operator==(const LessonPart&, const LessonPart&) = default;
};

/// Identifies a part of a lesson, or one of its stops. Both indices count from 0.
struct LessonPlace {
    std::size_t part = 0;
    std::optional<std::size_t> stop{};

    friend bool operator==(const LessonPlace&, const LessonPlace&) = default;
};

/// A lesson that a teacher can present or export. It is a list of parts, each of which shows one search.
struct Lesson {
    static constexpr int maxParts = 50;
    static constexpr int maxStops = 200;
    static constexpr int maxTextLength = 1000;
    static constexpr int maxTitleLength = 120;
    static constexpr int maxSquares = 2500;
    static constexpr StepCount maxStep = 100'000'000;
    static constexpr int maxOpenBranches = 500;

    QString title{};
    std::vector<LessonPart> parts{};

    const LessonStop& stopAt(LessonPlace place) const { return parts[place.part].stops[place.stop.value()]; }
    /// Returns the place of every stop, in the order of presentation.
    std::vector<LessonPlace> stops() const;
    /// Returns a part's heading, such as "2. Recursion".
    QString headingOf(std::size_t part) const;
    /// Returns a stop's number, such as "2.3".
    static QString numberOf(LessonPlace place);
    /// Returns the lesson's title, or "Knight's Tour" if it has none.
    QString shownTitle() const;

    /// Throws Failure if the lesson exceeds a limit, or if a part has no stops, is a race or has an invalid request.
    void checkLimits() const;
    /// Throws the problem as a Failure that names the part and the stop.
    [[noreturn]] void refuseAt(LessonPlace place, const QString& problem) const;

    friend bool operator==(const Lesson&, const Lesson&) = default;

    Q_DECLARE_TR_FUNCTIONS(Lesson)
};

} // namespace kt
