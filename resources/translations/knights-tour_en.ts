<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Assessment</name>
    <message numerus="yes">
        <source>It has %n more reading(s).</source>
        <translation>
            <numerusform>It has %n more reading.</numerusform>
            <numerusform>It has %n more readings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message numerus="yes">
        <source>%n size(s) from %1 to %2</source>
        <translation>
            <numerusform>%n size from %1 to %2</numerusform>
            <numerusform>%n sizes from %1 to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) are blocked.</source>
        <translation>
            <numerusform>%n square are blocked.</numerusform>
            <numerusform>%n squares are blocked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: stopped after %n square(s)</source>
        <translation>
            <numerusform>%1: stopped after %n square</numerusform>
            <numerusform>%1: stopped after %n squares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiagnosisText</name>
    <message numerus="yes">
        <source>It agrees with the first %n square(s). The rest is invalid, and was not compared.</source>
        <translation>
            <numerusform>It agrees with the first %n square. The rest is invalid, and was not compared.</numerusform>
            <numerusform>It agrees with the first %n squares. The rest is invalid, and was not compared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other program(s) can print this too; --format json lists them.</source>
        <translation>
            <numerusform>%n other program can print this too; --format json lists them.</numerusform>
            <numerusform>%n other programs can print this too; --format json lists them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 is farthest from the centre.</source>
        <translation>
            <numerusform>%1 each have %n onward move; %2 is farthest from the centre.</numerusform>
            <numerusform>%1 each have %n onward moves; %2 is farthest from the centre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); the squares after %2 have the fewest in total.</source>
        <translation>
            <numerusform>%1 each have %n onward move; the squares after %2 have the fewest in total.</numerusform>
            <numerusform>%1 each have %n onward moves; the squares after %2 have the fewest in total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 was chosen at random.</source>
        <translation>
            <numerusform>%1 each have %n onward move; %2 was chosen at random.</numerusform>
            <numerusform>%1 each have %n onward moves; %2 was chosen at random.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 comes first in the current move order.</source>
        <translation>
            <numerusform>%1 each have %n onward move; %2 comes first in the current move order.</numerusform>
            <numerusform>%1 each have %n onward moves; %2 comes first in the current move order.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 comes first in the move order.</source>
        <translation>
            <numerusform>%1 each have %n onward move; %2 comes first in the move order.</numerusform>
            <numerusform>%1 each have %n onward moves; %2 comes first in the move order.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FrameFiles</name>
    <message numerus="yes">
        <source>%n frame(s) of an earlier export, starting at %1, will not be replaced.</source>
        <translation>
            <numerusform>%n frame of an earlier export, starting at %1, will not be replaced.</numerusform>
            <numerusform>%n frames of an earlier export, starting at %1, will not be replaced.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LineSteps</name>
    <message numerus="yes">
        <source>Not yet: %n square(s) to go.</source>
        <translation>
            <numerusform>Not yet: %n square to go.</numerusform>
            <numerusform>Not yet: %n squares to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListCommand</name>
    <message numerus="yes">
        <source>Listed %1 tour(s).</source>
        <translation>
            <numerusform>Listed %1 tour.</numerusform>
            <numerusform>Listed %1 tours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LogText</name>
    <message numerus="yes">
        <source>No rule is broken in %1 step(s).</source>
        <translation>
            <numerusform>No rule is broken in %1 step.</numerusform>
            <numerusform>No rule is broken in %1 steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No rule is broken in %1 call(s).</source>
        <translation>
            <numerusform>No rule is broken in %1 call.</numerusform>
            <numerusform>No rule is broken in %1 calls.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>%1 square(s)</source>
        <translation>
            <numerusform>%1 square</numerusform>
            <numerusform>%1 squares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message numerus="yes">
        <source>Stuck after %n square(s)</source>
        <translation>
            <numerusform>Stuck after %n square</numerusform>
            <numerusform>Stuck after %n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is stuck after %n square(s).</source>
        <translation>
            <numerusform>%1 is stuck after %n square.</numerusform>
            <numerusform>%1 is stuck after %n squares.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message numerus="yes">
        <source>Only the first %n square(s) could be compared, because the path is invalid or cannot be finished after that. Up to there it agrees with %1.</source>
        <translation>
            <numerusform>Only the first %n square could be compared, because the path is invalid or cannot be finished after that. Up to there it agrees with %1.</numerusform>
            <numerusform>Only the first %n squares could be compared, because the path is invalid or cannot be finished after that. Up to there it agrees with %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SceneContent</name>
    <message numerus="yes">
        <source>%n smaller branch(es) not shown</source>
        <translation>
            <numerusform>%n smaller branch not shown</numerusform>
            <numerusform>%n smaller branches not shown</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TreeDiagram</name>
    <message numerus="yes">
        <source>%n smaller one(s) are left out.</source>
        <translation>
            <numerusform>%n smaller one is left out.</numerusform>
            <numerusform>%n smaller ones are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>A valid closed tour of %1 square(s).</source>
        <translation>
            <numerusform>A valid closed tour of %1 square.</numerusform>
            <numerusform>A valid closed tour of %1 squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A valid open tour of %1 square(s).</source>
        <translation>
            <numerusform>A valid open tour of %1 square.</numerusform>
            <numerusform>A valid open tour of %1 squares.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message numerus="yes">
        <source>%1 step(s) since the last stop are left out.</source>
        <translation>
            <numerusform>%1 step since the last stop is left out.</numerusform>
            <numerusform>%1 steps since the last stop are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%1 backtrack(s)</source>
        <translation>
            <numerusform>%1 backtrack</numerusform>
            <numerusform>%1 backtracks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s)</source>
        <translation>
            <numerusform>%1 step</numerusform>
            <numerusform>%1 steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kt::BoardPresenter</name>
    <message numerus="yes">
        <source>%1 backtrack(s) from here</source>
        <translation>
            <numerusform>%1 backtrack from here</numerusform>
            <numerusform>%1 backtracks from here</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kt::ExportDialog</name>
    <message numerus="yes">
        <source>%1, %n frame(s)</source>
        <translation>
            <numerusform>%1, %n frame</numerusform>
            <numerusform>%1, %n frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 on, %n existing frame(s) will be replaced.</source>
        <translation>
            <numerusform>From %1 on, %n existing frame will be replaced.</numerusform>
            <numerusform>From %1 on, %n existing frames will be replaced.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kt::Notices</name>
    <message numerus="yes">
        <source>This grid gives %n number(s), with gaps between them.</source>
        <translation>
            <numerusform>This grid gives %n number, with gaps around it.</numerusform>
            <numerusform>This grid gives %n numbers, with gaps between them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A puzzle with %n clue(s): the knight must reach each numbered square on that move.</source>
        <translation>
            <numerusform>A puzzle with %n clue: the knight must reach each numbered square on that move.</numerusform>
            <numerusform>A puzzle with %n clues: the knight must reach each numbered square on that move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go back %n move(s), to %1.</source>
        <translation>
            <numerusform>Go back %n move, to %1.</numerusform>
            <numerusform>Go back %n moves, to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>%n undo</numerusform>
            <numerusform>%n undos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The path could not be finished, so the knight went back %n move(s), to %1.</source>
        <translation>
            <numerusform>The path could not be finished, so the knight went back %n move, to %1.</numerusform>
            <numerusform>The path could not be finished, so the knight went back %n moves, to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made the first %n move(s), and the program found the rest.</source>
        <translation>
            <numerusform>You made the first %n move, and the program found the rest.</numerusform>
            <numerusform>You made the first %n moves, and the program found the rest.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kt::SearchNotices</name>
    <message numerus="yes">
        <source>There is no other %1 from %2: you have seen all %n.</source>
        <translation>
            <numerusform>There is no other %1 from %2: you have seen all %n.</numerusform>
            <numerusform>There is no other %1 from %2: you have seen all %n.</numerusform>
        </translation>
    </message>
</context>
</TS>
