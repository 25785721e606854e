#pragma once

#include "app/core/document/document_state.h"
#include "app/core/export/picture_format.h"
#include "app/core/playback/speed.h"
#include "app/core/render/theme.h"
#include "app/core/settings/setting.h"
#include "app/core/wording/language.h"
#include "app/core/wording/notation.h"

#include <QSettings>

namespace kt {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// All the settings that are remembered from one launch of the program to the next.
class Settings final : public QObject {
    Q_OBJECT

    QSettings m_store;

public:
    explicit Settings(ColourScheme systemScheme, QObject* parent = nullptr);

    Setting<Language> language{m_store, "language"};
    Setting<ThemeChoice> theme{m_store, "view/theme"};
    Setting<SquareLabels> squareLabels{m_store, "view/square-labels"};
    Setting<bool> numbers{m_store, "view/numbers", true};
    Setting<bool> path{m_store, "view/path", true};
    Setting<bool> coordinates{m_store, "view/coordinates", true};
    Setting<bool> scores{m_store, "view/scores", true};
    Setting<bool> heat{m_store, "view/heat"};
    Setting<bool> warnsOfMistakes{m_store, "view/mistakes", true};
    Setting<bool> onwardCounts{m_store, "view/onward-counts"};
    Setting<bool> followsKnight{m_store, "view/follow-knight"};
    Setting<bool> reducedMotion{m_store, "view/reduced-motion"};

    Setting<bool> startsPaused{m_store, "run/start-paused"};

    Setting<bool> showsMoreOptions{m_store, "window/more-options"};
    Setting<bool> usesLessonLayout{m_store, "window/lesson-layout"};
    Setting<bool> showsSetup{m_store, "panels/setup", true};
    Setting<bool> showsCode{m_store, "panels/code", true};
    Setting<bool> showsWhy{m_store, "panels/why", true};
    Setting<bool> showsStack{m_store, "panels/stack", true};
    Setting<bool> showsMoves{m_store, "panels/moves", true};
    Setting<bool> showsTree{m_store, "panels/tree", true};
    Setting<bool> codeIsLoop{m_store, "code/loop"};
    Setting<bool> codeIsCpp{m_store, "code/cpp"};
    /// The saved state of each QSplitter, keyed by the splitter's name.
    Setting<QVariantMap> splitters{m_store, "window/splitters"};
    Setting<QByteArray> windowGeometry{m_store, "window/geometry"};
    /// The options that the user chose for the last comparison of search strategies.
    Setting<QVariantMap> studyPlan{m_store, "study/plan"};
    Setting<PictureFormat> exportFormat{m_store, "export/format"};
    Setting<QString> folder;
    Setting<QStringList> recentFiles{m_store, "files/recent"};
    Setting<std::vector<Rule>> rules{m_store, "run/rules"};

    std::array<Setting<bool>*, 6> panels()
    {
        return {&showsSetup, &showsCode, &showsWhy, &showsStack, &showsMoves, &showsTree};
    }

    /// Returns the settings for drawing the board: the colour scheme, and whether numbers, path and coordinates show.
    Look look() const;
    const Theme& colours() const { return Theme::of(look().scheme); }
    void setSystemScheme(ColourScheme scheme);

    Choices choices() const;
    void remember(const Choices& choices);

    /// Stores a user's formula for ranking moves. It replaces one of the same name, or an unnamed copy of the formula.
    void addRule(const Rule& rule);
    void forgetRule(const Rule& rule);
    /// Returns the speed that the user chose or, if the user has never chosen one, a speed that suits the board.
    Speed speedFor(BoardSize size) const { return m_fitsSpeed.get() ? Speed::fitting(size.area()) : m_speed.get(); }
    void chooseSpeed(Speed speed);

    int exportSide() const;
    void setExportSide(int side) { m_exportSide.set(side); }
    void addRecentFile(const QString& file);

    /// Writes all settings to disk. If that fails, returns the name of the file that could not be written.
    std::optional<QString> flush();

signals:
    void lookChanged();
    void speedChosen(kt::Speed speed);

private:
    Setting<BoardSize> m_size{m_store, "run/size"};
    Setting<bool> m_closed{m_store, "run/closed"};
    Setting<Method> m_method{m_store, "run/heuristic"};
    Setting<MoveOrder> m_moveOrder{m_store, "run/move-order"};
    Setting<bool> m_prune{m_store, "run/prune"};
    Setting<bool> m_isWalk{m_store, "run/no-backtrack"};
    Setting<Seed> m_seed{m_store, "run/seed", Strategy().seed};
    Setting<Speed> m_speed{m_store, "run/speed"};
    /// Whether the playback speed is chosen from the board's size. It is true until the user chooses a speed.
    Setting<bool> m_fitsSpeed{m_store, "run/fit-speed", m_speed.get() == Speed()};
    Setting<int> m_exportSide{m_store, "export/size"};
    ColourScheme m_systemScheme;
};

} // namespace kt
