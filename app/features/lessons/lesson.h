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
    /// The highlighted line of code, as an index among the lines that run between this step of the search and the next.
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

/// A part of a lesson: one search, with one or more stops (steps that the teacher explains), in any order of steps.
struct LessonPart {
    QString title;
    Request request;
    std::vector<LessonStop> stops;

    /// Says whether to try proving that no tour exists. If a proof applies, it is skipped, to show the search failing.
    Proofs proofs() const;
    /// Returns the puzzle, strategy and solving options that a document needs in order to run this part's search.
    DocumentState documentState() const;

    friend bool operator==(const LessonPart&, const LessonPart&) = default;
};

/// Identifies a part of a lesson, or one of its stops (the steps that the teacher explains). Both indices count from 0.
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
    /// Returns the indices of every stop (a step that the teacher explains), in the order of presentation.
    std::vector<LessonPlace> stops() const;
    /// Returns a part's heading, such as "2. Recursion".
    QString headingOf(std::size_t part) const;
    /// Returns the number under which a stop is shown, such as "2.3" for the third stop of the lesson's second part.
    static QString numberOf(LessonPlace place);
    /// Returns the lesson's title, or "Knight's Tour" if it has none.
    QString shownTitle() const;

    /// Throws Failure if the lesson exceeds a size limit, or if a part is empty, is invalid or races two searches.
    void checkLimits() const;
    /// Throws a Failure whose message gives the place in the lesson and then the problem, as in "Part 2, stop 3: ...".
    [[noreturn]] void refuseAt(LessonPlace place, const QString& problem) const;

    friend bool operator==(const Lesson&, const Lesson&) = default;

    Q_DECLARE_TR_FUNCTIONS(Lesson)
};

} // namespace kt
