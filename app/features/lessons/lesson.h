#pragma once

#include "app/core/document/document_state.h"
#include "app/features/code/listing.h"

#include <QCoreApplication>

#include <set>

namespace kt {

/// What a stop shows besides the board.
struct StopDisplay {
    /// The first four are panels, and the rest are drawn on the board.
    enum class Item { Code, Stack, Tree, Why, Scores, Mistake, Heat, Colours };
    /// As a lesson file spells them.
    static constexpr std::array itemNames{"code", "stack", "tree", "why", "scores", "mistake", "heat", "colours"};
    static_assert(itemNames.size() == static_cast<std::size_t>(Item::Colours) + 1);

    std::set<Item> items{};
    CodeForm form = CodeForm::Recursive;
    CodeLanguage language = CodeLanguage::Pseudocode;
    /// As LineSteps::at() takes it.
    std::optional<std::size_t> line{};
    /// The steps at which the tree's open branches begin.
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

/// One search, with at least one stop. The stops may be in any order of steps.
struct LessonPart {
    QString title;
    Request request;
    std::vector<LessonStop> stops;

    /// A search is shown even where a proof says that it will fail.
    Proofs proofs() const;
    /// A document that runs this search.
    DocumentState documentState() const;

    friend bool operator==(const LessonPart&, const LessonPart&) = default;
};

/// A part of a lesson, or one of its stops, counted from 0.
struct LessonPlace {
    std::size_t part = 0;
    std::optional<std::size_t> stop{};

    friend bool operator==(const LessonPlace&, const LessonPlace&) = default;
};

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
    /// Every stop, in the order in which they are given.
    std::vector<LessonPlace> stops() const;
    /// Such as "2. Recursion".
    QString headingOf(std::size_t part) const;
    /// Such as "2.3".
    static QString numberOf(LessonPlace place);
    /// Its own, or a general one if it has none.
    QString shownTitle() const;

    /// Throws Failure if it is past a limit, or has a run that a lesson cannot have.
    void checkLimits() const;
    /// Throws the problem as a Failure that names the part and the stop.
    [[noreturn]] void refuseAt(LessonPlace place, const QString& problem) const;

    friend bool operator==(const Lesson&, const Lesson&) = default;

    Q_DECLARE_TR_FUNCTIONS(Lesson)
};

} // namespace kt
