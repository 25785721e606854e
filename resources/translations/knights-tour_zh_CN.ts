<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export a picture or an animation</source>
        <translation>导出图片或动画</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Copy &amp;Picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>&amp;Copy Numbered Grid</source>
        <translation>复制编号方格</translation>
    </message>
    <message>
        <source>Paste and Check a &amp;Tour</source>
        <translation>粘贴并检查巡游</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>A click starts the search</source>
        <translation>点击即开始搜索</translation>
    </message>
    <message>
        <source>By &amp;Hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>A click moves the knight</source>
        <translation>点击即移动马</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>封锁</translation>
    </message>
    <message>
        <source>A click blocks or frees a square</source>
        <translation>点击即封锁或解封一格</translation>
    </message>
    <message>
        <source>Hi&amp;nt</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>&amp;Finish It for Me</source>
        <translation>帮我走完</translation>
    </message>
    <message>
        <source>C&amp;lear the Path</source>
        <translation>清除路径</translation>
    </message>
    <message>
        <source>Free &amp;All Squares</source>
        <translation>解封所有格</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Half Turn (180°)</source>
        <translation>旋转 180°(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quarter Turn (90°)</source>
        <translation>旋转 90°(&amp;Q)</translation>
    </message>
    <message>
        <source>Clear the Con&amp;ditions</source>
        <translation>清除条件</translation>
    </message>
    <message>
        <source>Remove the end square, the clues and the symmetry</source>
        <translation>去掉终点、已知数和对称</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play Back&amp;wards</source>
        <translation>倒放</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Skip to the &amp;End</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Next &amp;Dead End</source>
        <translation>下一个死路</translation>
    </message>
    <message>
        <source>Pre&amp;vious Dead End</source>
        <translation>上一个死路</translation>
    </message>
    <message>
        <source>&amp;Go to Step…</source>
        <translation>转到某一步…</translation>
    </message>
    <message>
        <source>Rando&amp;m Start</source>
        <translation>随机起点</translation>
    </message>
    <message>
        <source>Start from a random square, with a new seed</source>
        <translation>用新的随机种子从随机一格开始</translation>
    </message>
    <message>
        <source>&amp;Next Tour</source>
        <translation>下一条巡游</translation>
    </message>
    <message>
        <source>Continue the search to find another tour</source>
        <translation>继续搜索，寻找另一条巡游</translation>
    </message>
    <message>
        <source>Count &amp;Tours…</source>
        <translation>统计巡游数…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the &amp;Board</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>&amp;Go to Square or Move…</source>
        <translation>转到某格或某着…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>&amp;About Knight&apos;s Tour</source>
        <translation>关于骑士巡游</translation>
    </message>
    <message>
        <source>Search Anyway</source>
        <translation>仍要搜索</translation>
    </message>
    <message>
        <source>Watch the search try everything and fail</source>
        <translation>观看搜索试遍所有路径后失败</translation>
    </message>
    <message>
        <source>Use Auto</source>
        <translation>改用自动</translation>
    </message>
    <message>
        <source>Build a tour from this square at once</source>
        <translation>立即构造从该格出发的巡游</translation>
    </message>
    <message>
        <source>Start in the Corner</source>
        <translation>从角上开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Go to the F&amp;irst Mistake</source>
        <translation>跳到第一个错着</translation>
    </message>
    <message>
        <source>S&amp;kip This Branch</source>
        <translation>跳过此分支</translation>
    </message>
    <message>
        <source>First Mistake</source>
        <translation>首个错着</translation>
    </message>
    <message>
        <source>Export the &amp;Tree…</source>
        <translation>导出搜索树…</translation>
    </message>
    <message>
        <source>Export the tree as PNG, SVG or PDF</source>
        <translation>将搜索树导出为 PNG、SVG 或 PDF</translation>
    </message>
    <message>
        <source>Step b&amp;y Line</source>
        <translation>逐行执行</translation>
    </message>
    <message>
        <source>Run one line of the code</source>
        <translation>执行一行代码</translation>
    </message>
    <message>
        <source>Go to the step that undoes this move. If that is too far ahead, try a better move first</source>
        <translation>跳到撤回这一着的那一步；若太远，则先试更好的一着</translation>
    </message>
    <message>
        <source>Clear the W&amp;hat-Ifs</source>
        <translation>清除假设</translation>
    </message>
    <message>
        <source>Return to the search without any what-ifs</source>
        <translation>恢复为没有任何假设的搜索</translation>
    </message>
    <message>
        <source>&amp;Quiz Me</source>
        <translation>考考我</translation>
    </message>
    <message>
        <source>Hide the search&apos;s choice, and guess it</source>
        <translation>隐藏搜索的选择，由你来猜</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>End the Quiz</source>
        <translation>结束测验</translation>
    </message>
    <message>
        <source>Find the first move that the chosen heuristic would not have made</source>
        <translation>找出所选策略不会走的第一着</translation>
    </message>
    <message>
        <source>Race Tw&amp;o Strategies</source>
        <translation>两种策略赛跑</translation>
    </message>
    <message>
        <source>Go to First Difference</source>
        <translation>转到第一处不同</translation>
    </message>
    <message>
        <source>&amp;Compare Strategies</source>
        <translation>比较策略</translation>
    </message>
    <message>
        <source>End the Race</source>
        <translation>结束赛跑</translation>
    </message>
    <message>
        <source>First Difference</source>
        <translation>第一处不同</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Compare &amp;with the Chosen Strategy</source>
        <translation>与所选策略比较(&amp;W)</translation>
    </message>
    <message>
        <source>Backtrack from Here</source>
        <translation>从这里回溯</translation>
    </message>
    <message>
        <source>Turn backtracking on, and continue from this dead end</source>
        <translation>开启回溯，并从这个死路继续</translation>
    </message>
    <message>
        <source>Step Ba&amp;ck by Line</source>
        <translation>后退一行(&amp;C)</translation>
    </message>
    <message>
        <source>Full Scr&amp;een</source>
        <translation>全屏(&amp;E)</translation>
    </message>
    <message>
        <source>Present the &amp;Built-in Lesson</source>
        <translation>演示内置课程(&amp;B)</translation>
    </message>
    <message>
        <source>Open a &amp;Copy of the Built-in Lesson</source>
        <translation>打开内置课程的副本(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add Stop…</source>
        <translation>添加停顿点(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit the Lesson</source>
        <translation>编辑课程(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Reset the Lay&amp;out</source>
        <translation>重置布局(&amp;O)</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Find a tour that fits the clues</source>
        <translation>寻找符合已知数的巡游</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Hide the Counts</source>
        <translation>隐藏计数</translation>
    </message>
    <message>
        <source>Start the Lesson</source>
        <translation>开始课程</translation>
    </message>
    <message>
        <source>&amp;Save Board</source>
        <translation>保存棋盘</translation>
    </message>
    <message>
        <source>Save Board &amp;As…</source>
        <translation>棋盘另存为…</translation>
    </message>
    <message>
        <source>Show &amp;Backtracking</source>
        <translation>演示回溯(&amp;B)</translation>
    </message>
    <message>
        <source>Skip to the Dead End</source>
        <translation>跳到死路</translation>
    </message>
    <message>
        <source>Watch a short search that meets dead ends</source>
        <translation>观看一次会遇到死路的简短搜索</translation>
    </message>
    <message>
        <source>Back to My Board</source>
        <translation>回到我的棋盘</translation>
    </message>
    <message>
        <source>&amp;Debug My Program…</source>
        <translation>调试我的程序(&amp;D)…</translation>
    </message>
    <message>
        <source>Find the step at which your own program goes wrong</source>
        <translation>找出你的程序出错的那一步</translation>
    </message>
    <message>
        <source>Co&amp;ntinue Presenting</source>
        <translation>继续演示(&amp;N)</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>There are no steps to animate.</source>
        <translation>没有可制成动画的步骤。</translation>
    </message>
    <message>
        <source>The first step, %1, comes after the last, %2.</source>
        <translation>起始步 %1 在结束步 %2 之后。</translation>
    </message>
    <message>
        <source>That is %1 frames, and the limit is %2. Choose a shorter range of steps, or %3 steps per frame.</source>
        <translation>这需要 %1 帧，而上限是 %2 帧。请缩小步数范围，或改为每帧 %3 步。</translation>
    </message>
    <message>
        <source>An animation is limited to %1 pixels per side. Choose a smaller size, or a still picture.</source>
        <translation>动画每边最多 %1 像素。请选择较小的尺寸，或改用静态图片。</translation>
    </message>
    <message>
        <source>The first step and the steps per frame must be at least 1.</source>
        <translation>起始步和每帧步数必须至少为 1。</translation>
    </message>
    <message>
        <source>An animation must have from 1 to %1 frames per second.</source>
        <translation>动画的每秒帧数必须在 1 到 %1 之间。</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 does not apply here; it is for: %2.</source>
        <translation>--%1 不适用于此处；它用于：%2。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected %3.</source>
        <translation>--%1 不能是“%2”：应为%3。</translation>
    </message>
    <message>
        <source>a whole number from 1, or all</source>
        <translation>不小于 1 的整数，或 all</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>从 %1 到 %2 的整数</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>下列之一：%1</translation>
    </message>
    <message>
        <source>N or ROWSxCOLUMNS, each from 1 to %1</source>
        <translation> N 或 行数x列数，各为 1 到 %1</translation>
    </message>
    <message>
        <source>%1, the size of the board in %2</source>
        <translation> %1，即 %2 中棋盘的大小</translation>
    </message>
    <message>
        <source>a number of seconds, or 0 for no limit</source>
        <translation>秒数，0 表示不限</translation>
    </message>
    <message>
        <source>FIRST-LAST, like 1-200</source>
        <translation>起-止，如 1-200</translation>
    </message>
    <message>
        <source>--frames needs -o with a name that ends in .png.</source>
        <translation>--frames 需要用 -o 给出以 .png 结尾的文件名。</translation>
    </message>
    <message>
        <source>--%1 is for animations: use -o with a name that ends in .gif, or --frames.</source>
        <translation>--%1 用于动画：请用 -o 给出以 .gif 结尾的文件名，或使用 --frames。</translation>
    </message>
    <message>
        <source>a square of the %1 board, from a1 to %2 or from %5,%5 to %3,%4</source>
        <translation>%1 棋盘上的一格，从 a1 到 %2，或从 %5,%5 到 %3,%4</translation>
    </message>
    <message>
        <source>a range or a list of up to %1 sizes, like 5-30 or 5,6,8x10</source>
        <translation>一个范围或最多 %1 个尺寸的列表，如 5-30 或 5,6,8x10</translation>
    </message>
    <message>
        <source>--sizes cannot be used with --size or --board.</source>
        <translation>--sizes 不能与 --size 或 --board 同用。</translation>
    </message>
    <message>
        <source>--rule cannot be &quot;%1&quot;. %2</source>
        <translation>--rule 不能是“%1”。%2</translation>
    </message>
    <message>
        <source>the digits 1 to 8, each once, like 81726354; or the eight knight&apos;s moves, as pairs or as two arrays</source>
        <translation>数字 1 到 8 各一次，如 81726354；或马的八种走法，写成数对或两个数组</translation>
    </message>
    <message>
        <source>something like &quot;%1&quot;</source>
        <translation>形如“%1”的内容</translation>
    </message>
    <message>
        <source>Give either --heuristic or --rule, not both.</source>
        <translation>--heuristic 和 --rule 只能给出一个。</translation>
    </message>
    <message>
        <source>With --reading %1 it is read as: %2.</source>
        <translation>使用 --reading %1 则解读为：%2。</translation>
    </message>
    <message>
        <source>Read as: %1.</source>
        <translation>解读为：%1。</translation>
    </message>
    <message>
        <source>--reading needs --board here.</source>
        <translation>此处 --reading 需要 --board。</translation>
    </message>
    <message>
        <source>%1 needs a file, or - for standard input.</source>
        <translation>%1 需要一个文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>--%1 needs the knight&apos;s eight moves, each once.</source>
        <translation>--%1 需要马的八种走法，每种一次。</translation>
    </message>
    <message>
        <source>That is the order %1. To swap rows and columns, give %2.</source>
        <translation>即顺序 %1。若要交换行和列，请使用 %2。</translation>
    </message>
    <message>
        <source>auto does not search, so it cannot stop at a dead end or search anyway: choose another --heuristic.</source>
        <translation>auto 不做搜索，因此不能在死路停止，也不能强行搜索：请指定其他 --heuristic。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file nor a command (solve, explain, compare, count, check, diagnose, lesson).</source>
        <translation>“%1”既不是文件，也不是命令（solve、explain、compare、count、check、diagnose、lesson）。</translation>
    </message>
    <message>
        <source>it is also an input, so choose another name</source>
        <translation>它同时也是输入文件，请另选一个名称</translation>
    </message>
    <message>
        <source>No --start was given, so %1 is used instead.</source>
        <translation>没有给出 --start，因此改用 %1。</translation>
    </message>
    <message>
        <source>The board in %1 has no tour whichever symbol is a free square, so say which one is meant. With --reading 1 it is read as: %2. With --reading 2 it is read as: %3.</source>
        <translation>无论哪个符号表示空格，%1 中的棋盘都没有巡游，请指明是哪一个。用 --reading 1 时读作：%2。用 --reading 2 时读作：%3。</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>请参阅 %1。</translation>
    </message>
</context>
<context>
    <name>Assessment</name>
    <message>
        <source>%1 contains a board, but no tour to check.</source>
        <translation>%1 含有棋盘，但没有可检查的巡游。</translation>
    </message>
    <message>
        <source>The board is %1, but %2 was asked for.</source>
        <translation>棋盘是 %1，但要求的是 %2。</translation>
    </message>
    <message>
        <source>It starts on %1, but %2 was asked for.</source>
        <translation>它从 %1 开始，但要求的是 %2。</translation>
    </message>
    <message>
        <source>The tour is not closed, but a closed tour was asked for.</source>
        <translation>这条巡游不闭合，但要求的是闭合巡游。</translation>
    </message>
    <message>
        <source>If they are holes, give --reading 2.</source>
        <translation>如果它们是封锁的格子，请给出 --reading 2。</translation>
    </message>
    <message>
        <source>If it has another size, give --size.</source>
        <translation>如果棋盘是别的大小，请给出 --size。</translation>
    </message>
    <message>
        <source>With --reading %1 it is read as: %2.</source>
        <translation>使用 --reading %1 则解读为：%2。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n more reading(s).</source>
        <translation>
            <numerusform>还有 %n 种读法。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a call log. Give it to knights-tour diagnose.</source>
        <translation>这是调用日志。请交给 knights-tour diagnose。</translation>
    </message>
    <message>
        <source>To choose one, give --start, or --origin 0 or 1.</source>
        <translation>要选择其一，请给出 --start，或 --origin 0 或 1。</translation>
    </message>
</context>
<context>
    <name>CandidateRows</name>
    <message>
        <source>next</source>
        <translation>下一着</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>已试</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>With check, --%1 needs --heuristic or --rule.</source>
        <translation>在 check 中，--%1 需要 --heuristic 或 --rule。</translation>
    </message>
    <message>
        <source>auto does not rank moves, so a tour cannot be compared with it: choose another --heuristic.</source>
        <translation>auto 不给走法排序，无法与巡游比较：请指定其他 --heuristic。</translation>
    </message>
    <message>
        <source>The diagnosis gave up at the limit of %1.</source>
        <translation>诊断达到 %1 的限制，已放弃。</translation>
    </message>
</context>
<context>
    <name>CheckManyCommand</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已走</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The results for several files can be written only as CSV.</source>
        <translation>多个文件的结果只能写成 CSV。</translation>
    </message>
    <message>
        <source>Only one file at a time can be compared with a heuristic or a rule.</source>
        <translation>一次只能将一个文件与启发式或规则比较。</translation>
    </message>
    <message>
        <source>The folder has no files.</source>
        <translation>该文件夹中没有文件。</translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>A comparison cannot be written to &quot;%1&quot;: use the extension csv, txt, png, svg or pdf.</source>
        <translation>无法将比较写入“%1”：文件名应以 csv、txt、png、svg 或 pdf 结尾。</translation>
    </message>
</context>
<context>
    <name>ComparisonMap</name>
    <message>
        <source>Backtracks:</source>
        <translation>回溯次数：</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>%1 solved, %2 with no backtrack</source>
        <translation>解出 %1，其中 %2 无回溯</translation>
    </message>
    <message>
        <source>Backtracks from each start</source>
        <translation>各起点的回溯次数</translation>
    </message>
    <message>
        <source>full tour</source>
        <translation>完整巡游</translation>
    </message>
    <message>
        <source>stuck, with the walk&apos;s length</source>
        <translation>被困住，数字为行走长度</translation>
    </message>
    <message>
        <source>%1 full tours</source>
        <translation>完整巡游 %1</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>With pruning.</source>
        <translation>启用剪枝。</translation>
    </message>
    <message>
        <source>A run gives up after %1.</source>
        <translation>每次运行在 %1后放弃。</translation>
    </message>
    <message>
        <source>A sample of %1 evenly spaced starts out of %2.</source>
        <translation>从 %2 个起点中均匀抽取 %1 个。</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>启发式</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解出</translation>
    </message>
    <message>
        <source>No backtrack</source>
        <translation>无回溯</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Median backtracks</source>
        <translation>回溯中位数</translation>
    </message>
    <message>
        <source>Worst backtracks</source>
        <translation>最多回溯</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>%1: a tour after %2</source>
        <translation>%1：%2后找到巡游</translation>
    </message>
    <message>
        <source>%1: impossible</source>
        <translation>%1：不可能</translation>
    </message>
    <message>
        <source>%1: gave up after %2</source>
        <translation>%1：%2后放弃</translation>
    </message>
    <message numerus="yes">
        <source>%n size(s) from %1 to %2</source>
        <translation>
            <numerusform>从 %1 到 %2 的 %n 种尺寸</numerusform>
        </translation>
    </message>
    <message>
        <source>Closed tours of %1.</source>
        <translation>闭合巡游：%1。</translation>
    </message>
    <message>
        <source>Open tours of %1.</source>
        <translation>开放巡游：%1。</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>封锁：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) are blocked.</source>
        <translation>
            <numerusform>有 %n 格被封锁。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the rule %2.</source>
        <translation>%1 即规则 %2。</translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>随机种子 %1。</translation>
    </message>
    <message>
        <source>The larger boards are sampled, with at most %1 evenly spaced starts.</source>
        <translation>较大的棋盘采用抽样，最多取 %1 个均匀分布的起点。</translation>
    </message>
    <message>
        <source>For a run that gave up, the backtracks so far are counted, so ≥ marks a lower bound.</source>
        <translation>放弃的运行按已回溯的次数计，因此 ≥ 表示下界。</translation>
    </message>
    <message>
        <source>Without backtracking.</source>
        <translation>不回溯。</translation>
    </message>
    <message>
        <source>Starts with no tour are searched too.</source>
        <translation>没有巡游的起点也会搜索。</translation>
    </message>
    <message>
        <source>%1 trials from each start, with seeds %2 to %3.</source>
        <translation>每个起点试验 %1 次，随机种子从 %2 到 %3。</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>行走次数</translation>
    </message>
    <message>
        <source>Full tours</source>
        <translation>完整巡游</translation>
    </message>
    <message>
        <source>Shortest walk</source>
        <translation>最短行走</translation>
    </message>
    <message>
        <source>Mean length</source>
        <translation>平均长度</translation>
    </message>
    <message>
        <source>Longest walk</source>
        <translation>最长行走</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>With repeated trials, a comparison is limited to %1 runs in all. Use fewer trials, starts or strategies.</source>
        <translation>重复试验时，一次比较最多运行 %1 次。请减少试验次数、起点或策略。</translation>
    </message>
    <message numerus="yes">
        <source>%1: stopped after %n square(s)</source>
        <translation>
            <numerusform>%1：走过 %n 格后停止</numerusform>
        </translation>
    </message>
    <message>
        <source>All sizes</source>
        <translation>所有尺寸</translation>
    </message>
</context>
<context>
    <name>ConditionText</name>
    <message>
        <source>Clues are limited to boards of %1 squares, and this one has %2.</source>
        <translation>已知数仅限于不超过 %1 格的棋盘，而此棋盘有 %2 格。</translation>
    </message>
    <message>
        <source>Symmetry is limited to boards of %1 squares, and this one has %2.</source>
        <translation>对称仅限于不超过 %1 格的棋盘，而此棋盘有 %2 格。</translation>
    </message>
    <message>
        <source>A quarter turn needs a square board, and this one is %1.</source>
        <translation>旋转四分之一圈需要正方形棋盘，而此棋盘是 %1。</translation>
    </message>
    <message>
        <source>The board does not have that symmetry: the rotation moves %1, which is blocked, to %2, which is not.</source>
        <translation>棋盘没有这种对称：旋转把被封的 %1 转到了未封的 %2。</translation>
    </message>
    <message>
        <source>The tour cannot end on %1, which is blocked.</source>
        <translation>巡游不能终于 %1，该格已封。</translation>
    </message>
    <message>
        <source>The tour cannot end on %1, where it starts.</source>
        <translation>巡游不能终于起点 %1。</translation>
    </message>
    <message>
        <source>Move %1 cannot be on %2, which is blocked.</source>
        <translation>第 %1 着不能在 %2，该格已封。</translation>
    </message>
    <message>
        <source>Move %1 cannot be on both %2 and %3.</source>
        <translation>第 %1 着不能同时在 %2 和 %3。</translation>
    </message>
    <message>
        <source>%1 cannot be both move %2 and move %3.</source>
        <translation>%1 不能既是第 %2 着又是第 %3 着。</translation>
    </message>
    <message>
        <source>Move %1 must be on %2.</source>
        <translation>第 %1 着必须在 %2。</translation>
    </message>
    <message>
        <source>It is the only tour that fits the clues.</source>
        <translation>这是唯一符合已知数的巡游。</translation>
    </message>
    <message>
        <source>Other tours fit the clues too.</source>
        <translation>还有其他巡游也符合已知数。</translation>
    </message>
    <message>
        <source>The search for a second tour that fits the clues gave up.</source>
        <translation>对第二条符合已知数的巡游的搜索已放弃。</translation>
    </message>
    <message>
        <source>It is symmetric: a half turn leaves it unchanged.</source>
        <translation>它是对称的：旋转半圈后不变。</translation>
    </message>
    <message>
        <source>It is symmetric: a quarter turn leaves it unchanged.</source>
        <translation>它是对称的：旋转四分之一圈后不变。</translation>
    </message>
    <message>
        <source>%1 cannot be move %2: the moves on this board are %4 to %3.</source>
        <translation>%1 不能是第 %2 着：此棋盘的着数是从 %4 到 %3。</translation>
    </message>
    <message>
        <source>The tour cannot start on %1, which is blocked.</source>
        <translation>巡游不能始于 %1，该格已封。</translation>
    </message>
</context>
<context>
    <name>CostText</name>
    <message>
        <source>an estimated %1 backtracks</source>
        <translation>估计 %1 次回溯</translation>
    </message>
    <message>
        <source>about %1 minutes</source>
        <translation>约 %1 分钟</translation>
    </message>
    <message>
        <source>about %1 hours</source>
        <translation>约 %1 小时</translation>
    </message>
    <message>
        <source>about %1 days</source>
        <translation>约 %1 天</translation>
    </message>
    <message>
        <source>about %1 years</source>
        <translation>约 %1 年</translation>
    </message>
    <message>
        <source>From %1 the search makes no mistake: it finds a tour with no backtrack.</source>
        <translation>从 %1 出发，搜索没有错着：无需回溯即可找到巡游。</translation>
    </message>
    <message>
        <source>From %1 the search finds a tour after %2.</source>
        <translation>从 %1 出发，搜索找到巡游需要：%2。</translation>
    </message>
    <message>
        <source>The 95% interval is %1 to %2.</source>
        <translation>95% 置信区间为 %1 至 %2。</translation>
    </message>
    <message>
        <source>Its first mistake is move %1, to %2, which costs %3.</source>
        <translation>第一个错着是第 %1 着，走到 %2，代价：%3。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着数</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>This search is too large to find its first mistake, or to estimate how long it will take.</source>
        <translation>此搜索规模太大，无法判断它错在何处、需要多久。</translation>
    </message>
    <message>
        <source>under two minutes</source>
        <translation>不到两分钟</translation>
    </message>
    <message>
        <source>At this speed: %1 to go.</source>
        <translation>按此速度还需：%1。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>No %1 can follow move %2, to %3.</source>
        <translation>第 %2 着走到 %3 之后不可能有%1。</translation>
    </message>
    <message>
        <source>The first mistake is move %1, to %2: no %3 can follow it.</source>
        <translation>第一个错误是第 %1 着，走到 %2：它之后不可能有%3。</translation>
    </message>
    <message>
        <source>No %1 starts from %2, and the search takes %3 to try everything.</source>
        <translation>没有从 %2 出发的%1；搜索试遍所有走法需要：%3。</translation>
    </message>
    <message>
        <source>It will cost %1.</source>
        <translation>这将耗费 %1。</translation>
    </message>
    <message>
        <source>The whole search takes %1.</source>
        <translation>整个搜索需要 %1。</translation>
    </message>
</context>
<context>
    <name>CountCommand</name>
    <message>
        <source>--estimate gives an estimate, on up to %1 squares.</source>
        <translation>--estimate 可给出估计值，最多 %1 格。</translation>
    </message>
    <message>
        <source>The count gave up at the limit of %1.</source>
        <translation>统计在达到 %1的限制时放弃。</translation>
    </message>
    <message>
        <source>An estimate never ends by itself, so its --time-limit cannot be 0.</source>
        <translation>估计不会自行结束，因此 --time-limit 不能为 0。</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message>
        <source>This board is too large to count exactly within the limit of %1 of memory.</source>
        <translation>此棋盘太大，无法在 %1 内存的限制内精确计数。</translation>
    </message>
    <message>
        <source>This board has %1 free squares, and an estimate is limited to %2.</source>
        <translation>此棋盘有 %1 个空格子，而估计最多限 %2 格。</translation>
    </message>
    <message>
        <source>The tours are too rare to estimate in this time, so their number is unknown.</source>
        <translation>巡游太罕见，无法在这段时间内估计。对其数量不作任何断言。</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>This is an estimate. Its 95% interval is %1 to %2, or ±%3%.</source>
        <translation>这是估计值。其 95% 区间为 %1 到 %2，即 ±%3%。</translation>
    </message>
</context>
<context>
    <name>DiagnoseCommand</name>
    <message>
        <source>This is a call log. Give the size of its board, such as --size 8.</source>
        <translation>这是调用日志。请给出棋盘大小，例如 --size 8。</translation>
    </message>
    <message>
        <source>A call log cannot be written to a file.</source>
        <translation>调用日志不能写入文件。</translation>
    </message>
    <message>
        <source>It starts on %1, but %2 was asked for.</source>
        <translation>它从 %1 开始，但要求的是 %2。</translation>
    </message>
    <message>
        <source>To find the bug, let your program print a call log.</source>
        <translation>要找出错误，请让你的程序打印调用日志。</translation>
    </message>
    <message>
        <source>Then run this, with the size of your board:</source>
        <translation>然后用你的棋盘大小运行：</translation>
    </message>
    <message>
        <source>A call log is checked against the rules of backtracking only, and not against a strategy.</source>
        <translation>调用日志只按回溯的规则检查，不与某个策略比较。</translation>
    </message>
</context>
<context>
    <name>DiagnosisText</name>
    <message>
        <source>a square off the board</source>
        <translation>棋盘外的一格</translation>
    </message>
    <message>
        <source>the top row</source>
        <translation>最上一行</translation>
    </message>
    <message>
        <source>the left column</source>
        <translation>最左一列</translation>
    </message>
    <message>
        <source>the bottom row</source>
        <translation>最下一行</translation>
    </message>
    <message>
        <source>the right column</source>
        <translation>最右一列</translation>
    </message>
    <message>
        <source>No program was tried, because diagnosis is limited to boards of %1 squares.</source>
        <translation>没有尝试任何程序，因为诊断只适用于不超过 %1 格的棋盘。</translation>
    </message>
    <message>
        <source>The search for a program that prints this gave up.</source>
        <translation>已放弃寻找输出这个结果的程序。</translation>
    </message>
    <message>
        <source>None of the programs that were tried prints exactly this.</source>
        <translation>尝试过的程序都不会恰好输出这个结果。</translation>
    </message>
    <message>
        <source>It takes the first free square in its move order.</source>
        <translation>它按走法顺序选择第一个未访问的格子。</translation>
    </message>
    <message>
        <source>It prefers the square with the fewest onward moves (Warnsdorff&apos;s rule).</source>
        <translation>它优先选择后续走法最少的格子（Warnsdorff 规则）。</translation>
    </message>
    <message>
        <source>It prefers the square with the fewest moves on the empty board, visited or not.</source>
        <translation>它优先选择在空棋盘上走法最少的格子，不管是否已访问。</translation>
    </message>
    <message>
        <source>It prefers the square with the most onward moves.</source>
        <translation>它优先选择后续走法最多的格子。</translation>
    </message>
    <message>
        <source>It prefers the square that is farthest from the centre.</source>
        <translation>它优先选择离中心最远的格子。</translation>
    </message>
    <message>
        <source>It prefers the square with the fewest onward moves, and then the one farthest from the centre.</source>
        <translation>它优先选择后续走法最少的格子，其次是离中心最远的。</translation>
    </message>
    <message>
        <source>It prefers the square with the fewest onward moves, and then the one with the fewest moves after those.</source>
        <translation>它优先选择后续走法最少的格子，其次是再下一着走法最少的。</translation>
    </message>
    <message>
        <source>It breaks ties at random, or by a rule that was not tried.</source>
        <translation>并列时，它随机选择，或按某个未尝试过的规则选择。</translation>
    </message>
    <message>
        <source>It numbers the squares with a running counter.</source>
        <translation>它用不断递增的计数器给格子编号。</translation>
    </message>
    <message>
        <source>First free move</source>
        <translation>第一个可走的走法</translation>
    </message>
    <message>
        <source>%1, closed</source>
        <translation>%1，闭合</translation>
    </message>
    <message>
        <source>%1, any ties</source>
        <translation>%1，并列时任选</translation>
    </message>
    <message>
        <source>%1, no backtracking</source>
        <translation>%1，不回溯</translation>
    </message>
    <message>
        <source>%1, never erases</source>
        <translation>%1，不清除数字</translation>
    </message>
    <message>
        <source>%1, skips %2</source>
        <translation>%1，跳过%2</translation>
    </message>
    <message>
        <source>%1, misses %2</source>
        <translation>%1，缺少 %2</translation>
    </message>
    <message>
        <source>In the bounds check, allow the first row and column: write &gt;= 0, not &gt; 0.</source>
        <translation>在边界检查中允许第一行和第一列：应写 &gt;= 0，而不是 &gt; 0。</translation>
    </message>
    <message>
        <source>In the bounds check, allow the last row and column: write &lt; N, not &lt; N - 1.</source>
        <translation>在边界检查中允许最后一行和最后一列：应写 &lt; N，而不是 &lt; N - 1。</translation>
    </message>
    <message>
        <source>Check that the arrays hold all eight moves, and that the loop tries all eight.</source>
        <translation>请检查数组是否包含全部八种走法，以及循环是否尝试了全部八种。</translation>
    </message>
    <message>
        <source>When no move from a square works, mark that square as free again before going back.</source>
        <translation>从某格出发的走法都失败时，先把该格重新标为未访问，再返回。</translation>
    </message>
    <message>
        <source>Decrease the counter there too.</source>
        <translation>同时在那里把计数器减一。</translation>
    </message>
    <message>
        <source>Add backtracking: at a dead end, erase the last number, go back one square and try its next move.</source>
        <translation>请加入回溯：遇到死路时，清除最后一个数字，退回一格，再尝试该格的下一种走法。</translation>
    </message>
    <message>
        <source>If you meant Warnsdorff&apos;s rule, count only unvisited squares as onward moves.</source>
        <translation>如果你想用 Warnsdorff 规则，后续走法只应统计未访问的格子。</translation>
    </message>
    <message>
        <source>If you meant Warnsdorff&apos;s rule, reverse the comparison: choose the fewest onward moves.</source>
        <translation>如果你想用 Warnsdorff 规则，请把比较反过来：选择后续走法最少的。</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>走到 %1</translation>
    </message>
    <message>
        <source>The closest program is &quot;%1&quot;.</source>
        <translation>最接近的程序是“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>It agrees with the first %n square(s). The rest is invalid, and was not compared.</source>
        <translation>
            <numerusform>它与前 %n 格一致。其余部分无效，未作比较。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first difference is at move %1.</source>
        <translation>第一处差异在第 %1 着。</translation>
    </message>
    <message>
        <source>Your output: %1. That program: %2.</source>
        <extracomment>%1 and %2 are each &quot;stop&quot; or &quot;go to e4&quot;.</extracomment>
        <translation>你的输出：%1。该程序：%2。</translation>
    </message>
    <message>
        <source>It starts on %1, not on %2.</source>
        <translation>它从 %1 出发，而不是 %2。</translation>
    </message>
    <message>
        <source>The usual cause is that rows and columns are swapped.</source>
        <translation>常见原因是行和列弄反了。</translation>
    </message>
    <message>
        <source>The usual cause is counting from 1 in one place and from 0 in another.</source>
        <translation>常见原因是一处从 1 开始计数，另一处从 0 开始。</translation>
    </message>
    <message>
        <source>The usual cause is counting rows from the bottom in one place and from the top in another.</source>
        <translation>常见原因是一处从下往上数行，另一处从上往下数。</translation>
    </message>
    <message>
        <source>Every illegal jump is %1 (rows down, columns right). The usual cause is a wrong entry in the dx or dy array.</source>
        <translation>所有不合规则的跳跃都是 %1（行向下，列向右）。常见原因是 dx 或 dy 数组中有一项写错了。</translation>
    </message>
    <message>
        <source>The move %1 is never made.</source>
        <translation>走法 %1 从未出现。</translation>
    </message>
    <message>
        <source>A move order that fits is %1, which is %2 (rows down, columns right).</source>
        <translation>一种符合的走法顺序是 %1，即 %2（行向下，列向右）。</translation>
    </message>
    <message numerus="yes">
        <source>%n other program(s) can print this too; --format json lists them.</source>
        <translation>
            <numerusform>另有 %n 个程序也能输出这个结果；--format json 会列出它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not break ties in a fixed order.</source>
        <translation>并列时，它不按固定顺序选择。</translation>
    </message>
    <message>
        <source>Only the start has a number, as after a search that found no tour.</source>
        <translation>只有起点有编号，就像搜索没有找到巡游之后那样。</translation>
    </message>
    <message>
        <source>From this start that is the right answer.</source>
        <translation>对这个起点来说，这是正确的答案。</translation>
    </message>
    <message>
        <source>But a tour does start here. The usual causes are a goal test that is off by one, and a missing move.</source>
        <translation>但从这里出发确实有巡游。常见的原因是结束条件差一，或者少了一个走法。</translation>
    </message>
    <message>
        <source>This may come from a program that never backtracks.</source>
        <translation>这可能来自一个从不回溯的程序。</translation>
    </message>
    <message>
        <source>This may come from a program that does not erase its numbers when it backtracks.</source>
        <translation>这可能来自一个回溯时不擦除数字的程序。</translation>
    </message>
    <message>
        <source>This may come from a program that skips %1.</source>
        <translation>这可能来自一个跳过%1的程序。</translation>
    </message>
    <message>
        <source>This may come from a program that never tries the move %1 (rows down, columns right).</source>
        <translation>这可能来自一个从不尝试 %1 这一着（向下的行数，向右的列数）的程序。</translation>
    </message>
    <message>
        <source>This may come from a program that backtracks until its tour is closed.</source>
        <translation>这可能来自一个一直回溯到巡游闭合为止的程序。</translation>
    </message>
    <message>
        <source>This may come from a program that backtracks.</source>
        <translation>这可能来自一个会回溯的程序。</translation>
    </message>
    <message>
        <source>That is the right answer: this board has no %1.</source>
        <translation>这是正确答案：这个棋盘没有%1。</translation>
    </message>
    <message>
        <source>But a %1 starts from every square of this board.</source>
        <translation>但从这个棋盘的每一格出发都有%1。</translation>
    </message>
    <message>
        <source>A %1 starts from %2 of its squares, such as %3. From the others, no tour is the right answer.</source>
        <translation>从其中 %2 格出发有%1，例如 %3。从其他格出发，没有巡游就是正确答案。</translation>
    </message>
    <message>
        <source>This tour can be found with no backtrack, so it does not show whether the program can backtrack.</source>
        <translation>这条巡游不用回溯就能找到，所以它不能说明程序是否会回溯。</translation>
    </message>
    <message>
        <source>Exactly one square is left, %1, and the knight can reach it. The usual cause is a goal test that is off by one.</source>
        <translation>只剩一格 %1，而且马能走到它。常见原因是结束条件差一。</translation>
    </message>
    <message>
        <source>One program that fits is &quot;%1&quot;.</source>
        <translation>一个符合的程序是“%1”。</translation>
    </message>
    <message>
        <source>As the next test, start on %1. From there, that program has to backtrack.</source>
        <translation>下一次测试请从 %1 开始。从那里出发，该程序必须回溯。</translation>
    </message>
    <message>
        <source>For a closed tour, accept a full board only if its last square is a knight&apos;s move from the first.</source>
        <translation>对于闭合巡游，只有当最后一格与第一格相隔一着马步时，才接受走满的棋盘。</translation>
    </message>
</context>
<context>
    <name>DocumentCommand</name>
    <message>
        <source>Start Search</source>
        <translation>开始搜索</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>调整棋盘大小</translation>
    </message>
    <message>
        <source>Ask for a Closed Tour</source>
        <translation>要求闭合巡游</translation>
    </message>
    <message>
        <source>Ask for Any Tour</source>
        <translation>不限巡游类型</translation>
    </message>
    <message>
        <source>Change Strategy</source>
        <translation>更改策略</translation>
    </message>
    <message>
        <source>Switch Tool</source>
        <translation>切换工具</translation>
    </message>
    <message>
        <source>Clear the Path</source>
        <translation>清除路径</translation>
    </message>
    <message>
        <source>Move the Knight</source>
        <translation>走马</translation>
    </message>
    <message>
        <source>Finish the Tour</source>
        <translation>完成巡游</translation>
    </message>
    <message>
        <source>Block Squares</source>
        <translation>封锁</translation>
    </message>
    <message>
        <source>Free Squares</source>
        <translation>解封格子</translation>
    </message>
    <message>
        <source>Free All Squares</source>
        <translation>解封所有格</translation>
    </message>
    <message>
        <source>Change the Reading</source>
        <translation>更改读法</translation>
    </message>
    <message>
        <source>Open a File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open an Example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Change the End</source>
        <translation>更改终点</translation>
    </message>
    <message>
        <source>Change a Clue</source>
        <translation>更改已知数</translation>
    </message>
    <message>
        <source>Change the Symmetry</source>
        <translation>更改对称</translation>
    </message>
    <message>
        <source>Clear the Conditions</source>
        <translation>清除条件</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Clear the What-Ifs</source>
        <translation>清除假设</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>赛跑</translation>
    </message>
    <message>
        <source>End the Race</source>
        <translation>结束赛跑</translation>
    </message>
    <message>
        <source>Backtrack from Here</source>
        <translation>从这里回溯</translation>
    </message>
    <message>
        <source>Watch a Program</source>
        <translation>观看程序</translation>
    </message>
    <message>
        <source>Next Tour</source>
        <translation>下一条巡游</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Check a Call Log</source>
        <translation>检查调用日志</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>A Closed Tour</source>
        <translation>一条闭合巡游</translation>
    </message>
    <message>
        <source>A Narrow Board that Defeats the Heuristics</source>
        <translation>难倒启发式的狭长棋盘</translation>
    </message>
    <message>
        <source>A Cross-Shaped Board</source>
        <translation>十字形棋盘</translation>
    </message>
    <message>
        <source>A Ring-Shaped Board</source>
        <translation>环形棋盘</translation>
    </message>
    <message>
        <source>A Hundred Million Squares</source>
        <translation>一亿格</translation>
    </message>
    <message>
        <source>From Corner to Corner</source>
        <translation>从一角到另一角</translation>
    </message>
    <message>
        <source>A Puzzle with Given Numbers</source>
        <translation>有已知数的谜题</translation>
    </message>
    <message>
        <source>A Tour with Half-Turn Symmetry</source>
        <translation>半圈对称的巡游</translation>
    </message>
    <message>
        <source>A Tour with Quarter-Turn Symmetry</source>
        <translation>四分之一圈对称的巡游</translation>
    </message>
</context>
<context>
    <name>ExplainCommand</name>
    <message>
        <source>auto builds its tour without a search to explain: choose another --heuristic.</source>
        <translation>auto 直接构造巡游，没有可解释的搜索：请指定其他 --heuristic。</translation>
    </message>
    <message>
        <source>(%1, seed %2)</source>
        <translation>（%1，随机种子 %2）</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>The knight starts on %1.</source>
        <translation>马从 %1 出发。</translation>
    </message>
    <message>
        <source>%1 is the only free square that the knight can move to.</source>
        <translation>%1 是唯一能到达的空格子。</translation>
    </message>
    <message>
        <source>%1 is the only move not yet tried.</source>
        <translation>%1 是唯一尚未尝试的走法。</translation>
    </message>
    <message>
        <source>%1 is the first untried move in the move order.</source>
        <translation>按走法顺序，%1 是第一个未尝试的走法。</translation>
    </message>
    <message>
        <source>Of the untried moves, %1 is the farthest from the centre.</source>
        <translation>在未尝试的走法中，%1 离中心最远。</translation>
    </message>
    <message>
        <source>%1 and %2 are equally far from the centre; %1 comes first in the move order.</source>
        <translation>%1 和 %2 离中心一样远；%1 在走法顺序中靠前。</translation>
    </message>
    <message>
        <source>%1 has the fewest onward moves: %2, compared with %3 for %4.</source>
        <translation>%1 的后续走法最少：%2 种，而 %4 有 %3 种。</translation>
    </message>
    <message>
        <source>backtracking to %1</source>
        <translation>回溯到 %1</translation>
    </message>
    <message>
        <source>the search is over</source>
        <translation>搜索结束</translation>
    </message>
    <message>
        <source>Dead end at %1: %2.</source>
        <translation>%1 是死路：%2。</translation>
    </message>
    <message>
        <source>The board is full, but %1 is not a knight&apos;s move from the start: %2.</source>
        <translation>棋盘已走满，但从 %1 不能一步跳回起点：%2。</translation>
    </message>
    <message>
        <source>Pruning finds that %1 would be cut off from the other free squares: %2.</source>
        <translation>剪枝发现 %1 将与其他空格子隔绝：%2。</translation>
    </message>
    <message>
        <source>Pruning finds that no free square leads back to the start, %1: %2.</source>
        <translation>剪枝发现已没有空格子能回到起点 %1：%2。</translation>
    </message>
    <message>
        <source>Every move from %1 has been tried: %2.</source>
        <translation>从 %1 出发的走法都已试过：%2。</translation>
    </message>
    <message>
        <source>Onward</source>
        <comment>column: onward moves</comment>
        <translation>后续</translation>
    </message>
    <message>
        <source>Distance</source>
        <comment>column: distance from the centre</comment>
        <translation>距离</translation>
    </message>
    <message>
        <source>Beyond</source>
        <comment>column: onward moves of the squares after it</comment>
        <translation>再后续</translation>
    </message>
    <message>
        <source>From %1 no move is allowed, as move %2 must be on %3: %4.</source>
        <translation>第 %2 着必须在 %3，所以从 %1 无着可走：%4。</translation>
    </message>
    <message>
        <source>Pruning finds that %1 is too far away to be move %2: %3.</source>
        <translation>剪枝发现 %1 太远，不可能是第 %2 着：%3。</translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 is farthest from the centre.</source>
        <translation>
            <numerusform>%1 都有 %n 种后续走法；%2 离中心最远。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); the squares after %2 have the fewest in total.</source>
        <translation>
            <numerusform>%1 都有 %n 种后续走法；%2 之后各格的走法总数最少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 was chosen at random.</source>
        <translation>
            <numerusform>%1 都有 %n 种后续走法；随机选中了 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 comes first in the current move order.</source>
        <translation>
            <numerusform>%1 都有 %n 种后续走法；%2 在当前的走法顺序中靠前。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tie on both scores; %2 comes first in the move order.</source>
        <translation>%1 两项得分都相同；%2 在走法顺序中靠前。</translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 comes first in the move order.</source>
        <translation>
            <numerusform>%1 都有 %n 种后续走法；%2 在走法顺序中靠前。</numerusform>
        </translation>
    </message>
    <message>
        <source>A what-if makes the search try %1 now.</source>
        <translation>一个假设让搜索现在尝试 %1。</translation>
    </message>
    <message>
        <source>onward moves</source>
        <translation>后续走法数</translation>
    </message>
    <message>
        <source>distance from the centre</source>
        <translation>到中心的距离</translation>
    </message>
    <message>
        <source>moves after those</source>
        <translation>再往后的走法数</translation>
    </message>
    <message>
        <source>order in which they are tried</source>
        <translation>尝试顺序</translation>
    </message>
    <message>
        <source>%1; for ties, %2</source>
        <translation>%1；并列时看%2</translation>
    </message>
    <message>
        <source>%1 tie; %2 comes first in the move order.</source>
        <translation>%1 得分相同；%2 在走法顺序中靠前。</translation>
    </message>
    <message>
        <source>%1 has the lowest %2: %3, compared with %4 for %5.</source>
        <translation>按 %2，%1 最低：%3，而 %5 为 %4。</translation>
    </message>
    <message>
        <source>%1 tie on the first score.</source>
        <translation>%1 的第一项得分并列。</translation>
    </message>
    <message>
        <source>the walk stops</source>
        <translation>行走停止</translation>
    </message>
    <message>
        <source>Pruning finds that %1 would have to be next or last, which is impossible: %2.</source>
        <translation>剪枝发现 %1 必须是下一格或最后一格，而这不可能：%2。</translation>
    </message>
    <message>
        <source>Pruning finds that each of %1 would have to be next or last, which is impossible: %2.</source>
        <translation>剪枝发现 %1 都必须是下一格或最后一格，而这不可能：%2。</translation>
    </message>
    <message>
        <source>Backtrack: the knight leaves %1 and goes back to %2.</source>
        <translation>回溯：马离开 %1，退回 %2。</translation>
    </message>
    <message>
        <source>Dead end: the knight cannot go on from %1.</source>
        <translation>死路：马从 %1 无法继续走。</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>A GIF cannot have a transparent background. Choose numbered PNG frames for that.</source>
        <translation>GIF 不能使用透明背景。如有需要，请选择带编号的 PNG 帧。</translation>
    </message>
    <message>
        <source>SVG and PDF are limited to %1 squares, and this board has %2. Choose PNG instead.</source>
        <translation>SVG 和 PDF 最多支持 %1 格，而此棋盘有 %2 格。请改用 PNG。</translation>
    </message>
    <message>
        <source>Knight&apos;s tour, %1</source>
        <translation>骑士巡游，%1</translation>
    </message>
    <message>
        <source>This picture cannot be written to &quot;%1&quot;: use the extension png, svg or pdf.</source>
        <translation>无法将此图写入“%1”：文件名须以 png、svg 或 pdf 结尾。</translation>
    </message>
    <message>
        <source>No font is installed, so the picture can have no text. Install one, such as fonts-dejavu-core, or leave out the numbers and the coordinates.</source>
        <translation>未安装任何字体，图片中无法显示文字。请安装一种字体（如 fonts-dejavu-core），或去掉编号和坐标。</translation>
    </message>
    <message>
        <source>The plain line is limited to %1 squares, and this board has %2.</source>
        <translation>纯线条样式最多支持 %1 格，而这个棋盘有 %2 格。</translation>
    </message>
    <message>
        <source>The caption has %1 characters, and the limit is %2.</source>
        <translation>说明文字有 %1 个字符，上限是 %2。</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>An unexpected error occurred: %1.</source>
        <translation>发生意外错误：%1。</translation>
    </message>
    <message>
        <source>An unexpected error occurred.</source>
        <translation>发生意外错误。</translation>
    </message>
    <message>
        <source>it seems to be in use, so close it in the other program</source>
        <translation>它似乎正在被使用，请在另一个程序中关闭它</translation>
    </message>
    <message>
        <source>The name %1 is not valid Unicode, so it cannot be used.</source>
        <translation>名称 %1 不是有效的 Unicode，无法使用。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A file&apos;s name, then a sentence about why it cannot be opened.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The settings could not be stored in %1.</source>
        <translation>无法将设置保存到 %1。</translation>
    </message>
    <message>
        <source>There is no display for the window. Subcommands such as solve work without one; see knights-tour --help.</source>
        <translation>没有可用来显示窗口的显示器。solve 等子命令不需要显示器；请参阅 knights-tour --help。</translation>
    </message>
    <message>
        <source>The only display is Wayland&apos;s, and Qt&apos;s plug-in for it is missing: install qt6-wayland.</source>
        <translation>只有 Wayland 显示，而缺少 Qt 的相应插件：请安装 qt6-wayland。</translation>
    </message>
    <message>
        <source>It is a lesson. Open it in the window, or convert it with knights-tour lesson.</source>
        <translation>这是一个课程文件。请在窗口中打开，或用 knights-tour lesson 转换。</translation>
    </message>
</context>
<context>
    <name>FrameFiles</name>
    <message numerus="yes">
        <source>%n frame(s) of an earlier export, starting at %1, will not be replaced.</source>
        <translation>
            <numerusform>从 %1 起，先前导出的 %n 帧保持不变。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Board: %1. Start: %2. Heuristic: %3.</source>
        <translation>棋盘：%1。起点：%2。启发式：%3。</translation>
    </message>
    <message>
        <source>The tour must be closed.</source>
        <translation>巡游必须闭合。</translation>
    </message>
    <message>
        <source>Pruning is on.</source>
        <translation>已启用剪枝。</translation>
    </message>
    <message>
        <source>The knight never backtracks.</source>
        <translation>马从不回溯。</translation>
    </message>
    <message>
        <source>The diagram shows the move order.</source>
        <translation>图中显示的是走法顺序。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Find one tour.</source>
        <translation>寻找一条巡游。</translation>
    </message>
    <message>
        <source>Find a search&apos;s first mistake, and its cost.</source>
        <translation>找出搜索的第一个错误及其代价。</translation>
    </message>
    <message>
        <source>Run heuristics from every start square.</source>
        <translation>从每个起点运行各启发式。</translation>
    </message>
    <message>
        <source>Count tours.</source>
        <translation>统计巡游的数量。</translation>
    </message>
    <message>
        <source>Check a tour, or several files, or a folder.</source>
        <translation>检查一条巡游、多个文件或一个文件夹。</translation>
    </message>
    <message>
        <source>Find the bug in a program, from its call log or its result.</source>
        <translation>根据调用日志或结果找出程序中的错误。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1（默认：%2）</translation>
    </message>
    <message>
        <source>Heuristics:</source>
        <translation>启发式：</translation>
    </message>
    <message>
        <source>Variables for a rule, each about the candidate square:</source>
        <translation>规则中可用的变量（均指候选格）：</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>命令（各有自己的 --help）：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 no tour, proved; 2 bad input or output; 3 gave up, or a walk is stuck.</source>
        <translation>退出状态：0 完成；1 已证明没有巡游；2 输入或输出有误；3 已放弃，或行走被困住。</translation>
    </message>
    <message>
        <source>Qt&apos;s own options, such as -platform and -style, work too.</source>
        <translation>Qt 自己的选项（如 -platform 和 -style）也可使用。</translation>
    </message>
    <message>
        <source>Exit status: 0 passed; 1 did not pass; 2 bad input or output; 3 gave up, or cannot tell.</source>
        <translation>退出码：0 通过；1 未通过；2 输入或输出有误；3 已放弃，或无法判断。</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 2 bad input or output; 3 gave up.</source>
        <translation>退出码：0 完成；2 输入或输出有误；3 已放弃。</translation>
    </message>
    <message>
        <source>Turn a lesson file, or the built-in lesson, into slides, a handout or a web page.</source>
        <translation>把课程文件或内置课程转换成幻灯片、讲义或网页。</translation>
    </message>
    <message>
        <source>Open the window, with a saved board, a tour or a lesson. With --start, the search begins to play.</source>
        <translation>打开窗口，可同时打开已保存的棋盘、巡游或课程。给出 --start 时，搜索立即开始播放。</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>它超过了 %1 MiB 的上限</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>Its &quot;%1&quot; field is missing or has a value that is not allowed.</source>
        <translation>其“%1”字段缺失或取值不被允许。</translation>
    </message>
    <message>
        <source>It has an unknown field, %1.</source>
        <translation>它有一个未知字段：%1。</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; has an unknown field, %2.</source>
        <translation>它的“%1”中有一个未知字段：%2。</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>possible move</source>
        <translation>可走之处</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>选中</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>too few ways in and out</source>
        <translation>进出路线太少</translation>
    </message>
    <message>
        <source>their neighbours</source>
        <translation>它们的相邻格</translation>
    </message>
    <message>
        <source>backtracks from the square, %1 to %2</source>
        <translation>从该格回溯的次数，%1 到 %2</translation>
    </message>
    <message>
        <source>cause of the problem</source>
        <translation>问题的原因</translation>
    </message>
    <message>
        <source>first difference</source>
        <translation>第一处不同</translation>
    </message>
    <message>
        <source>tours that start on the square</source>
        <translation>从该格出发的巡游数</translation>
    </message>
    <message>
        <source>not visited</source>
        <translation>未访问</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>mistake: the search cannot succeed from here</source>
        <translation>错误：从这里搜索不可能成功</translation>
    </message>
</context>
<context>
    <name>LengthHistogram</name>
    <message>
        <source>%1: %2 full tours in %3 walks, mean length %4</source>
        <translation>%1：%3 次行走中完整巡游占 %2，平均长度 %4</translation>
    </message>
    <message>
        <source>Squares visited</source>
        <translation>已访问的格数</translation>
    </message>
    <message>
        <source>Lengths of the walks</source>
        <translation>行走的长度</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Part %1</source>
        <translation>第 %1 部分</translation>
    </message>
    <message>
        <source>Knight&apos;s Tour</source>
        <translation>骑士巡游</translation>
    </message>
    <message>
        <source>Part %1 (%2)</source>
        <translation>第 %1 部分（%2）</translation>
    </message>
    <message>
        <source>%1, stop %2: %3</source>
        <translation>%1，停顿点 %2：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A title is limited to %1 characters.</source>
        <translation>标题最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A lesson is limited to %1 parts.</source>
        <translation>一个课程最多 %1 个部分。</translation>
    </message>
    <message>
        <source>A lesson is limited to %1 stops.</source>
        <translation>一个课程最多 %1 个停顿点。</translation>
    </message>
    <message>
        <source>It has no stops.</source>
        <translation>它没有停顿点。</translation>
    </message>
    <message>
        <source>A lesson&apos;s board is limited to %1 squares.</source>
        <translation>课程的棋盘最多 %1 格。</translation>
    </message>
    <message>
        <source>A lesson cannot show a race.</source>
        <translation>课程不能显示赛跑。</translation>
    </message>
    <message>
        <source>A text or an answer is limited to %1 characters.</source>
        <translation>文字或答案最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A stop is limited to step %1.</source>
        <translation>停顿点不能超过第 %1 步。</translation>
    </message>
    <message>
        <source>A stop&apos;s tree is limited to %1 open branches.</source>
        <translation>一个停顿点的树最多展开 %1 个分支。</translation>
    </message>
</context>
<context>
    <name>LessonCommand</name>
    <message>
        <source>--handout needs -o with a name that ends in pdf.</source>
        <translation>--handout 需要 -o 指定以 pdf 结尾的文件名。</translation>
    </message>
    <message>
        <source>lesson needs -o with a name that ends in pdf, html or json.</source>
        <translation>lesson 需要 -o 指定以 pdf、html 或 json 结尾的文件名。</translation>
    </message>
</context>
<context>
    <name>LessonExport</name>
    <message>
        <source>The lesson has no stops.</source>
        <translation>课程没有停顿点。</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>Its &quot;%1&quot; field cannot have &quot;%2&quot;: expected one of %3.</source>
        <translation>“%1”字段不能有“%2”：应为 %3 之一。</translation>
    </message>
    <message>
        <source>It is not a lesson: its &quot;format&quot; field must be &quot;%1&quot;.</source>
        <translation>这不是课程文件：其“format”字段必须是“%1”。</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Knight&apos;s Tour (format %1; this one reads up to %2). Update the program to open it.</source>
        <translation>它由更新版本的骑士巡游保存（格式 %1；本版本最高支持 %2）。请更新程序后再打开。</translation>
    </message>
    <message>
        <source>It is not in UTF-8, so some of its letters cannot be read. Save it as UTF-8.</source>
        <translation>文件不是 UTF-8 编码，有些文字无法读取。请另存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>LineSteps</name>
    <message>
        <source>%1 is free again.</source>
        <translation>%1 又空出来了。</translation>
    </message>
    <message>
        <source>Nothing is left to try.</source>
        <translation>没有可试的了。</translation>
    </message>
    <message>
        <source>%1 gets the number %2.</source>
        <translation>%1 得到编号 %2。</translation>
    </message>
    <message>
        <source>Pruning finds no problem.</source>
        <translation>剪枝未发现问题。</translation>
    </message>
    <message>
        <source>Every square has its number.</source>
        <translation>每一格都有了编号。</translation>
    </message>
    <message>
        <source>The tour is found.</source>
        <translation>找到巡游了。</translation>
    </message>
    <message numerus="yes">
        <source>Not yet: %n square(s) to go.</source>
        <translation>
            <numerusform>还没有：尚余 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is full, but the tour is not closed.</source>
        <translation>棋盘已满，但巡游没有闭合。</translation>
    </message>
    <message>
        <source>Move %1 leaves the board.</source>
        <translation>走法 %1 出了棋盘。</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 已被封锁。</translation>
    </message>
    <message>
        <source>%1 has a number already: %2.</source>
        <translation>%1 已有编号：%2。</translation>
    </message>
    <message>
        <source>%1 is free.</source>
        <translation>%1 空着。</translation>
    </message>
    <message>
        <source>%1 is a candidate.</source>
        <translation>%1 是候选。</translation>
    </message>
    <message>
        <source>There is nothing to sort.</source>
        <translation>没有可排序的。</translation>
    </message>
    <message>
        <source>%1 comes first.</source>
        <translation>%1 排在最前。</translation>
    </message>
    <message>
        <source>%1 is free, but a what-if has changed the order.</source>
        <translation>%1 空着，但假设改变了顺序。</translation>
    </message>
    <message>
        <source>A move is left.</source>
        <translation>还有走法。</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>没有走法了。</translation>
    </message>
    <message>
        <source>%1 is next.</source>
        <translation>下一个是 %1。</translation>
    </message>
    <message>
        <source>%1 is pushed onto the stack.</source>
        <translation>%1 入栈。</translation>
    </message>
    <message>
        <source>This call waits, and a new one begins for %1.</source>
        <translation>本次调用等待，%1 的新调用开始。</translation>
    </message>
    <message>
        <source>A walk does not backtrack, so it stops here.</source>
        <translation>行走不回溯，因此在这里停止。</translation>
    </message>
    <message>
        <source>%1 is popped from the stack.</source>
        <translation>%1 出栈。</translation>
    </message>
    <message>
        <source>The call for %1 returns failure.</source>
        <translation>%1 的调用返回失败。</translation>
    </message>
    <message>
        <source>The call for %1 failed, so this one continues.</source>
        <translation>%1 的调用失败了，所以本次调用继续。</translation>
    </message>
    <message>
        <source>The call for %1 succeeded.</source>
        <translation>%1 的调用成功了。</translation>
    </message>
    <message>
        <source>The call for %1 failed, and so does this one.</source>
        <translation>%1 的调用失败了，本次调用也失败。</translation>
    </message>
    <message>
        <source>The call for %1 returns success.</source>
        <translation>%1 的调用返回成功。</translation>
    </message>
    <message>
        <source>First the moves from %1 are ranked.</source>
        <translation>先给从 %1 出发的走法排序。</translation>
    </message>
    <message>
        <source>The stack is not empty.</source>
        <translation>栈不为空。</translation>
    </message>
    <message>
        <source>The stack is empty.</source>
        <translation>栈为空。</translation>
    </message>
    <message>
        <source>%1 is on top of the stack.</source>
        <translation>%1 在栈顶。</translation>
    </message>
    <message>
        <source>No move has been tried yet.</source>
        <translation>还没有试过任何走法。</translation>
    </message>
    <message>
        <source>The moves are ranked already.</source>
        <translation>走法已经排好序。</translation>
    </message>
    <message>
        <source>The moves are stored with this level.</source>
        <translation>走法保存在这一层。</translation>
    </message>
    <message>
        <source>The tour cannot be completed from here.</source>
        <translation>从这里无法完成巡游。</translation>
    </message>
    <message>
        <source>No move will be tried.</source>
        <translation>不会尝试任何走法。</translation>
    </message>
    <message>
        <source>There is no candidate yet.</source>
        <translation>还没有候选格。</translation>
    </message>
    <message>
        <source>Move %1 is next.</source>
        <translation>接下来是走法 %1。</translation>
    </message>
    <message>
        <source>All eight moves have been tested.</source>
        <translation>八个走法都已检查。</translation>
    </message>
    <message>
        <source>Move %1 leads to %2.</source>
        <translation>走法 %1 通向 %2。</translation>
    </message>
    <message>
        <source>Move %1 is skipped.</source>
        <translation>跳过走法 %1。</translation>
    </message>
</context>
<context>
    <name>ListCommand</name>
    <message>
        <source>--tours needs a search, so it cannot be used with auto or --symmetry.</source>
        <translation>--tours 需要搜索，因此不能与 auto 或 --symmetry 同用。</translation>
    </message>
    <message numerus="yes">
        <source>Listed %1 tour(s).</source>
        <translation>
            <numerusform>已列出 %1 个巡游。</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for more gave up at its limit.</source>
        <translation>继续搜索时达到限制而放弃。</translation>
    </message>
    <message>
        <source>There are no more.</source>
        <translation>没有更多了。</translation>
    </message>
    <message>
        <source>--tours cannot be used with --no-backtrack or --search-anyway.</source>
        <translation>--tours 不能与 --no-backtrack 或 --search-anyway 同时使用。</translation>
    </message>
</context>
<context>
    <name>LogInput</name>
    <message>
        <source>A call log is limited to boards of %1 squares.</source>
        <translation>调用日志限于不超过 %1 格的棋盘。</translation>
    </message>
    <message>
        <source>The numbers in the log fall below its first one. The log must begin with the first call, and the number must grow with each move.</source>
        <translation>日志中的编号降到了第一个编号以下。日志必须从第一次调用开始，而且编号必须随每一着增大。</translation>
    </message>
    <message>
        <source>The first call in the log is cut short. Each line must be KT NUMBER ROW COLUMN.</source>
        <translation>日志中的第一次调用不完整。每行必须是 KT 编号 行 列。</translation>
    </message>
</context>
<context>
    <name>LogText</name>
    <message>
        <source>Add this line as the first line of your recursive function, or of your main loop. Use your own names for the move number, the row and the column.</source>
        <translation>把这一行加为递归函数或主循环的第一行。着数、行和列请换成你自己的变量名。</translation>
    </message>
    <message>
        <source>The program went from %1 to %2, which is not a knight&apos;s move.</source>
        <translation>程序从 %1 走到了 %2，这不是马步。</translation>
    </message>
    <message>
        <source>The program went on from %1, which is not a square of the %2 board.</source>
        <translation>程序从 %1 继续走，而它不是 %2 棋盘上的格子。</translation>
    </message>
    <message>
        <source>The program went back from %1 without trying %2, which is free.</source>
        <translation>程序没有尝试空格 %2，就从 %1 退了回去。</translation>
    </message>
    <message>
        <source>The program tried the move from %1 to %2 a second time.</source>
        <translation>程序第二次尝试了从 %1 到 %2 这一着。</translation>
    </message>
    <message>
        <source>The move number jumped, at %1.</source>
        <translation>着数在 %1 处跳号了。</translation>
    </message>
    <message>
        <source>The program filled the board at %1, and kept searching.</source>
        <translation>程序在 %1 走满了棋盘，却继续搜索。</translation>
    </message>
    <message>
        <source>The search ends in a tour.</source>
        <translation>搜索以一条巡游结束。</translation>
    </message>
    <message>
        <source>The search ends one move before a tour.</source>
        <translation>搜索在离巡游还差一着时结束。</translation>
    </message>
    <message>
        <source>The search ends on a full board, but the tour is not closed.</source>
        <translation>搜索在棋盘走满时结束，但巡游不闭合。</translation>
    </message>
    <message>
        <source>The log ends at the first dead end, %1.</source>
        <translation>日志在第一条死路 %1 处结束。</translation>
    </message>
    <message>
        <source>The search has tried every move.</source>
        <translation>搜索已经试过每一着。</translation>
    </message>
    <message>
        <source>The log ends before the search does.</source>
        <translation>日志在搜索结束之前就结束了。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Call %1: %2</source>
        <translation>第 %1 次调用：%2</translation>
    </message>
    <message numerus="yes">
        <source>No rule is broken in %1 step(s).</source>
        <translation>
            <numerusform>%1 步中没有违反任何规则。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No rule is broken in %1 call(s).</source>
        <translation>
            <numerusform>%1 次调用中没有违反任何规则。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 is cut short or malformed, so the check ends there.</source>
        <translation>第 %1 行不完整或格式有误，所以检查到此为止。</translation>
    </message>
    <message>
        <source>A square stays marked after the knight has left it. Mark it as free again when you go back.</source>
        <translation>马离开后，格子仍然带着标记。退回时请把它重新标为空格。</translation>
    </message>
    <message>
        <source>Nothing tests whether a square has been visited. Mark each square, and test that mark before each move.</source>
        <translation>没有检查格子是否已经走过。请标记每一格，并在每一着之前检查这个标记。</translation>
    </message>
    <message>
        <source>The start square looks free. Mark it before the search, and not with the value that means free.</source>
        <translation>起点看起来是空格。请在搜索前标记它，而且不要用表示空格的值。</translation>
    </message>
    <message>
        <source>Your move arrays have a wrong entry, %1 (rows, columns).</source>
        <translation>你的着法数组中有一项错了：%1（行，列）。</translation>
    </message>
    <message>
        <source>It should be %1.</source>
        <translation>它应该是 %1。</translation>
    </message>
    <message>
        <source>One move is never tried.</source>
        <translation>有一着从未被尝试。</translation>
    </message>
    <message>
        <source>The move %1 (rows, columns) is never tried.</source>
        <translation>%1（行，列）这一着从未被尝试。</translation>
    </message>
    <message>
        <source>Check that the arrays hold all eight moves, and that the loop tries all eight.</source>
        <translation>请检查数组是否包含全部八种走法，以及循环是否尝试了全部八种。</translation>
    </message>
    <message>
        <source>The program never enters %1. Check the comparisons in your bounds check, and the size of the board.</source>
        <translation>程序从不进入%1。请检查边界检查中的比较，以及棋盘的大小。</translation>
    </message>
    <message>
        <source>A negative row or column is accepted. Test that both are at least %1.</source>
        <translation>负的行或列被接受了。请检查两者都不小于 %1。</translation>
    </message>
    <message>
        <source>Unless the program counts tours or wants a closed one, check its goal test: it may be off by one, or its result may not be returned.</source>
        <translation>除非程序在数巡游或要找闭合巡游，否则请检查结束条件：它可能差一，或者它的结果没有被返回。</translation>
    </message>
    <message>
        <source>If the log was not cut there, the program never backtracks. Look for a return or an else inside the loop over the moves, or a loop variable or a list that all calls share.</source>
        <translation>如果日志不是在那里被截断的，那么程序从不回溯。请查找着法循环里的 return 或 else，或者所有调用共用的循环变量或列表。</translation>
    </message>
    <message>
        <source>The printed number is not the depth: it must go down again after a backtrack.</source>
        <translation>打印的编号不是深度：回溯之后它必须减小。</translation>
    </message>
    <message>
        <source>The move arrays have wrong entries.</source>
        <translation>着法数组中有错误的项。</translation>
    </message>
    <message>
        <source>The bounds check is missing or wrong.</source>
        <translation>边界检查缺失或有误。</translation>
    </message>
    <message>
        <source>The program&apos;s board has another size.</source>
        <translation>程序的棋盘是别的大小。</translation>
    </message>
    <message>
        <source>A square is unmarked too early, or the wrong square is unmarked.</source>
        <translation>格子的标记被过早清除，或者清除了错误的格子。</translation>
    </message>
    <message>
        <source>The test for a visited square looks at the wrong square.</source>
        <translation>检查是否走过时，看的是错误的格子。</translation>
    </message>
    <message>
        <source>A return, a break or an else ends the loop over the moves too early.</source>
        <translation>某个 return、break 或 else 过早结束了着法循环。</translation>
    </message>
    <message>
        <source>The wrong square is unmarked, or none is.</source>
        <translation>清除了错误格子的标记，或者根本没有清除。</translation>
    </message>
    <message>
        <source>Some of the eight moves are missing.</source>
        <translation>八种着法中缺了一些。</translation>
    </message>
    <message>
        <source>After a backtrack, the loop does not go on with the next move.</source>
        <translation>回溯之后，循环没有接着试下一着。</translation>
    </message>
    <message>
        <source>The move number is increased twice, or is not decreased after a backtrack.</source>
        <translation>着数被加了两次，或者回溯后没有减小。</translation>
    </message>
    <message>
        <source>The print line is not the first line of the function.</source>
        <translation>打印语句不是函数的第一行。</translation>
    </message>
    <message>
        <source>The goal test is off by one, or its result is not returned.</source>
        <translation>结束条件差一，或者它的结果没有被返回。</translation>
    </message>
    <message>
        <source>Each of these would explain the whole log:</source>
        <translation>以下每一项都能解释整个日志：</translation>
    </message>
    <message>
        <source>There may be several bugs. This one explains more of the log:</source>
        <translation>可能有多个错误。这一个能解释日志的更多部分：</translation>
    </message>
    <message>
        <source>That is right if the program places the last square without a call. Otherwise its goal test is off by one.</source>
        <translation>如果程序不经调用就放下最后一格，这是对的。否则它的结束条件差一。</translation>
    </message>
    <message>
        <source>For a closed tour, accept a full board only if its last square is a knight&apos;s move from the first.</source>
        <translation>对于闭合巡游，只有当最后一格与第一格相隔一着马步时，才接受走满的棋盘。</translation>
    </message>
    <message>
        <source>If the program stopped here by itself, look for a return or an else inside the loop over the moves, a goal test that is met too early, or an index that is out of range.</source>
        <translation>如果程序是自己停在这里的，请查找着法循环里的 return 或 else、过早满足的结束条件，或者越界的下标。</translation>
    </message>
    <message>
        <source>With that order, a correct program needs %1.</source>
        <translation>按这个顺序，正确的程序需要%1。</translation>
    </message>
    <message>
        <source>It finishes at about call %1.</source>
        <translation>它大约在第 %1 次调用时结束。</translation>
    </message>
    <message>
        <source>So your program may be correct, and only slow. Try another start or another move order.</source>
        <translation>所以你的程序可能是对的，只是很慢。请试试别的起点或别的着法顺序。</translation>
    </message>
    <message>
        <source>Warnsdorff&apos;s rule helps most: first try the square with the fewest onward moves.</source>
        <translation>Warnsdorff 规则最有帮助：先试后续着法最少的格子。</translation>
    </message>
    <message>
        <source>No %1 starts from %2, so a correct program finds none.</source>
        <translation>从 %2 出发没有%1，所以正确的程序也找不到。</translation>
    </message>
    <message>
        <source>A correct program takes the same steps.</source>
        <translation>有一个正确的程序会走同样的步骤。</translation>
    </message>
    <message>
        <source>The program moved to %1, which is already on its path, and went on from there.</source>
        <translation>程序走到了已经在路径上的 %1，并从那里继续走。</translation>
    </message>
    <message>
        <source>The log begins at number %1. If its first lines are missing, make a new one, since what follows may be wrong.</source>
        <translation>日志从编号 %1 开始。如果缺了开头几行，请重新生成，因为下面的结论可能不对。</translation>
    </message>
    <message>
        <source>Check that your board is %1: the log never reaches its last row or column.</source>
        <translation>请确认你的棋盘是 %1：日志从未到达最后一行或最后一列。</translation>
    </message>
    <message>
        <source>All rows of the board are the same list, as after [[0] * n] * n in Python.</source>
        <translation>棋盘的所有行是同一个列表，就像 Python 中写了 [[0] * n] * n 那样。</translation>
    </message>
    <message>
        <source>The log does not show the cause for certain. The usual causes, most likely first:</source>
        <translation>日志不能确定原因。常见原因如下，最可能的在前：</translation>
    </message>
    <message>
        <source>If your program prunes, that would explain the skipped square: no tour is possible after that move.</source>
        <translation>如果你的程序会剪枝，就能解释被跳过的格子：那一着之后不可能有巡游。</translation>
    </message>
    <message>
        <source>That is the limit, so the rest of the log was not checked.</source>
        <translation>已达到上限，所以日志的其余部分没有检查。</translation>
    </message>
    <message>
        <source>Your move arrays have the move %1 (rows, columns) twice. Check the minus signs.</source>
        <translation>你的着法数组中，着法 %1（行，列）出现了两次。请检查负号。</translation>
    </message>
    <message>
        <source>One of the two should be %1.</source>
        <translation>其中一个应该是 %1。</translation>
    </message>
    <message>
        <source>All calls share one loop variable, one next square or one list of moves, or the loop changes its own row and column.</source>
        <translation>所有调用共用一个循环变量、一个“下一格”变量或一个着法列表，或者循环改动了自己的行和列。</translation>
    </message>
    <message>
        <source>A loop with its own stack does not begin again with the first move on each new square.</source>
        <translation>自己维护栈的循环在每个新格子上没有从第一个着法重新开始。</translation>
    </message>
    <message>
        <source>The log ends with one square still empty. If the program stopped here by itself, its goal test may be off by one.</source>
        <translation>日志结束时还有一个格子是空的。如果程序是自己在这里停下的，它的结束条件可能差一。</translation>
    </message>
</context>
<context>
    <name>MoveText</name>
    <message>
        <source>The moves were read with the rows first.</source>
        <translation>走法按先行后列读取。</translation>
    </message>
    <message>
        <source>The moves were read with the columns first, as their names say.</source>
        <translation>根据名称，走法按先列后行读取。</translation>
    </message>
    <message>
        <source>Not a knight&apos;s move: %1.</source>
        <translation>不是马的走法：%1。</translation>
    </message>
    <message>
        <source>Repeated: %1.</source>
        <translation>重复：%1。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>缺少：%1。</translation>
    </message>
</context>
<context>
    <name>OptionTable</name>
    <message>
        <source>the last square must be a knight&apos;s move from the first</source>
        <translation>最后一格必须能一步跳回第一格</translation>
    </message>
    <message>
        <source>backtrack as soon as the tour cannot be completed</source>
        <translation>一旦确定无法完成巡游就回溯</translation>
    </message>
    <message>
        <source>the seed for all random choices</source>
        <translation>所有随机选择使用的随机种子</translation>
    </message>
    <message>
        <source>block a square; may be repeated</source>
        <translation>封锁一格；可重复使用</translation>
    </message>
    <message>
        <source>the picture&apos;s longer side; default 1600, or 600 if animated</source>
        <translation>图片的长边；默认 1600，动画为 600</translation>
    </message>
    <message>
        <source>leave the move numbers out of the picture</source>
        <translation>图片中不显示编号</translation>
    </message>
    <message>
        <source>leave the path out of the picture</source>
        <translation>图片中不显示路径</translation>
    </message>
    <message>
        <source>leave the coordinates out of the picture</source>
        <translation>图片中不显示坐标</translation>
    </message>
    <message>
        <source>give the picture a transparent background</source>
        <translation>图片使用透明背景</translation>
    </message>
    <message>
        <source>with -o NAME.png, write an animation as NAME-0001.png and so on</source>
        <translation>与 -o NAME.png 连用，把动画写成 NAME-0001.png 等</translation>
    </message>
    <message>
        <source>the range of steps to animate</source>
        <translation>制成动画的步数范围</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>the last square</source>
        <translation>最后一格</translation>
    </message>
    <message>
        <source>a grid of given move numbers, with _ for unknown ones and # for blocked squares</source>
        <translation>已知着数的表格，_ 表示未知，# 表示封锁的格子</translation>
    </message>
    <message>
        <source>half-turn or quarter-turn: a closed tour that looks the same after that rotation</source>
        <translation>half-turn 或 quarter-turn：经该旋转后不变的闭合巡游</translation>
    </message>
    <message>
        <source>a custom ranking of the moves, such as &quot;onward, -centre&quot;; see below</source>
        <translation>自定义的排序，如 &quot;onward, -centre&quot;；见下文</translation>
    </message>
    <message>
        <source>a heuristic with its own settings, such as &quot;warnsdorff; prune; order 12345678&quot;</source>
        <translation>带有自己设置的策略，如 &quot;warnsdorff; prune; order 12345678&quot;</translation>
    </message>
    <message>
        <source>0 counts rows, columns and moves from 0; JSON never changes</source>
        <translation>0 表示行、列和着数从 0 起算；JSON 不受影响</translation>
    </message>
    <message>
        <source>repeat for each size of 5-30, or of 5,6,8x10</source>
        <translation>对 5-30 或 5,6,8x10 中的每个尺寸重复</translation>
    </message>
    <message>
        <source>list N tours, or all, in the order in which the search finds them</source>
        <translation>按搜索找到的顺序列出 N 条巡游，或全部（all）</translation>
    </message>
    <message>
        <source>sample for --time-limit seconds (default 5), and give a 95% interval</source>
        <translation>抽样 --time-limit 秒（默认 5），并给出 95% 区间</translation>
    </message>
    <message>
        <source>rows of . (free) and # (blocked), or of any two symbols</source>
        <translation>由 .（空格子）和 #（封锁）或任意两种符号组成的行</translation>
    </message>
    <message>
        <source>choose another reading of an ambiguous tour, or of the --board</source>
        <translation>对有歧义的巡游或 --board 采用另一种读法</translation>
    </message>
    <message>
        <source>stop at the first dead end</source>
        <translation>在第一个死路停止</translation>
    </message>
    <message>
        <source>search even where a proof says that there is no tour</source>
        <translation>即使已证明没有巡游也进行搜索</translation>
    </message>
    <message>
        <source>give up after N steps; 0 is no limit</source>
        <translation>N 步后放弃；0 表示不限</translation>
    </message>
    <message>
        <source>run every start N times, with consecutive seeds</source>
        <translation>每个起点运行 N 次，使用连续的随机种子</translation>
    </message>
    <message>
        <source>make the PDF an A4 handout, and not slides</source>
        <translation>把 PDF 做成 A4 讲义，而不是幻灯片</translation>
    </message>
    <message>
        <source>how to choose the next move; see below</source>
        <translation>如何选择下一着；见下文</translation>
    </message>
    <message>
        <source>give up after this time; 0 is no limit</source>
        <translation>超过这个时间后放弃；0 表示不限</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>下列之一：%1</translation>
    </message>
    <message>
        <source>write to a file: %1</source>
        <translation>写入文件：%1</translation>
    </message>
    <message>
        <source>such as 8 or 5x8; each side is from 1 to 10000</source>
        <translation>例如 8 或 5x8；每边为 1 到 10000</translation>
    </message>
    <message>
        <source>the board that the program was asked for, such as 8 or 5x8</source>
        <translation>要求程序使用的棋盘，例如 8 或 5x8</translation>
    </message>
    <message>
        <source>such as e4, or ROW,COLUMN from the top left, or random</source>
        <translation>例如 e4，或从左上角数起的 ROW,COLUMN，或 random</translation>
    </message>
    <message>
        <source>use only this start square, and not all of them</source>
        <translation>只用这个起点，而不是所有起点</translation>
    </message>
    <message>
        <source>the start square that the program was asked for, such as e4</source>
        <translation>要求程序使用的起点，例如 e4</translation>
    </message>
    <message>
        <source>may be repeated; without it, all but auto and squirrel-cull are compared</source>
        <translation>可以重复；不给出时，比较除 auto 和 squirrel-cull 以外的全部</translation>
    </message>
    <message>
        <source>compare the tour with this heuristic, such as warnsdorff</source>
        <translation>把巡游与这个启发式比较，例如 warnsdorff</translation>
    </message>
    <message>
        <source>compare the tour with a custom rule, such as &quot;onward, -centre&quot;</source>
        <translation>把巡游与自定义规则比较，例如 &quot;onward, -centre&quot;</translation>
    </message>
    <message>
        <source>eight digits, or a program&apos;s dx and dy arrays</source>
        <translation>八个数字，或程序中的 dx 和 dy 数组</translation>
    </message>
    <message>
        <source>in that comparison, ties must be broken in this order</source>
        <translation>比较时，平局必须按这个顺序决定</translation>
    </message>
    <message>
        <source>the seed for random choices; without it, a random run gets a new one</source>
        <translation>随机选择的种子；不给出时，随机运行会使用新的种子</translation>
    </message>
    <message>
        <source>use at most N start squares; 0 is all; past 2500 squares the default is 400</source>
        <translation>最多使用 N 个起点；0 表示全部；超过 2500 格时默认为 400</translation>
    </message>
    <message>
        <source>the picture&apos;s longer side</source>
        <translation>图片较长的一边</translation>
    </message>
    <message>
        <source>tour, or search to show the backtracks too</source>
        <translation>tour，或用 search 同时显示回溯</translation>
    </message>
    <message>
        <source>use this to shorten a long animation</source>
        <translation>用于缩短较长的动画</translation>
    </message>
    <message>
        <source>frames per second, from 1 to 50</source>
        <translation>每秒帧数，1 到 50</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message>
        <source>A closed tour of the %1 board, from %2 to %3.</source>
        <translation>%1 棋盘上的一条闭合巡游，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>An open tour of the %1 board, from %2 to %3.</source>
        <translation>%1 棋盘上的一条开放巡游，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>A closed tour of this board is impossible.</source>
        <translation>此棋盘不可能有闭合巡游。</translation>
    </message>
    <message>
        <source>A tour from %1 is impossible.</source>
        <translation>从 %1 出发不可能有巡游。</translation>
    </message>
    <message>
        <source>The knight cannot reach %2 from %1 by any route.</source>
        <translation>马无论怎么走都不能从 %1 到达 %2。</translation>
    </message>
    <message>
        <source>With only one square there is no move to close it.</source>
        <translation>只有一格，没有可用来闭合的一着。</translation>
    </message>
    <message>
        <source>Every move changes colour, but the colours have %1 and %2 squares, so they cannot alternate.</source>
        <translation>每走一着都会换色，但两种颜色分别有 %1 格和 %2 格：相差太大，无法交替。</translation>
    </message>
    <message>
        <source>Every move changes colour, so a closed tour needs the same number of squares of each, but the colours have %1 and %2.</source>
        <translation>每走一着都会换色，所以回路要求两色格数相等，而这里分别是 %1 格和 %2 格。</translation>
    </message>
    <message>
        <source>Every move changes colour, and the colours have %1 and %2 squares, so a tour must start on the colour that has more.</source>
        <translation>每走一着都会换色，而两种颜色分别有 %1 格和 %2 格，所以巡游必须从格数较多的颜色出发。</translation>
    </message>
    <message>
        <source>On a board four squares wide, the outer lines hold half the squares and lead only to the inner lines. As colours alternate too, a tour must start and end on an outer line.</source>
        <translation>在四格宽的棋盘上，外侧两线占一半格子，且只能通向内侧两线。由于颜色也要交替，巡游必须起止于外侧线。</translation>
    </message>
    <message>
        <source>On a board four squares wide, a closed tour would alternate between outer and inner lines as well as between colours, so it would miss half the squares.</source>
        <translation>在四格宽的棋盘上，回路既要内外交替又要颜色交替，因而会漏掉一半格子。</translation>
    </message>
    <message>
        <source>%1 each have only one way in, and they cannot all be an end of the tour.</source>
        <translation>%1 各自只有一个入口，不可能都作为巡游的端点。</translation>
    </message>
    <message>
        <source>%1 has only one neighbour, but a closed tour needs a way in and a way out.</source>
        <translation>%1 只有一个相邻格，而回路需要一进一出。</translation>
    </message>
    <message>
        <source>%1 has only one way in, so it must come last, but it is the wrong colour to be last.</source>
        <translation>%1 只有一个入口，只能作为终点，但它的颜色不符合终点的要求。</translation>
    </message>
    <message>
        <source>No free square is left from which to return to %1.</source>
        <translation>已没有能回到 %1 的空格子。</translation>
    </message>
    <message>
        <source>This is one of the few small cases where exhaustive search shows that every path gets stuck.</source>
        <translation>这是少数几个小规模特例之一：穷举搜索表明每条路径都走不通。</translation>
    </message>
    <message>
        <source>The search tried every path, and none works.</source>
        <translation>搜索已试遍所有路径，没有一条可行。</translation>
    </message>
    <message>
        <source>The search gave up at the limit of %1; a tour may still exist.</source>
        <translation>搜索在达到 %1的限制时放弃；巡游仍可能存在。</translation>
    </message>
    <message>
        <source>It was stopped before a tour was complete; a tour may still exist.</source>
        <translation>在巡游完成前已停止；巡游仍可能存在。</translation>
    </message>
    <message>
        <source>%1 must start in the top left corner, and works only on square boards.</source>
        <translation>%1 必须从左上角出发，并且只适用于正方形棋盘。</translation>
    </message>
    <message>
        <source>A tour that fits these clues is impossible.</source>
        <translation>不可能有符合这些已知数的巡游。</translation>
    </message>
    <message>
        <source>A tour from %1 to %2 is impossible.</source>
        <translation>不可能有从 %1 到 %2 的巡游。</translation>
    </message>
    <message>
        <source>A tour of this board with that symmetry is impossible.</source>
        <translation>此棋盘不可能有这种对称的巡游。</translation>
    </message>
    <message numerus="yes">
        <source>%1 square(s)</source>
        <translation>
            <numerusform>%1 个格子</numerusform>
        </translation>
    </message>
    <message>
        <source>A tour enters and leaves every square except its two ends. So it needs %2 moves into or out of %1, but their neighbours (%3) allow only %4.</source>
        <extracomment>%1 and %3 are each a list of squares, or a number of them such as &quot;12 squares&quot;.</extracomment>
        <translation>除两端外，巡游对每个格子都要一进一出。因此进出 %1 共需 %2 着，但它们的相邻格（%3）只能提供 %4 着。</translation>
    </message>
    <message>
        <source>Every move changes colour, so with move %1 on %2, move %3 cannot be on the colour of %4.</source>
        <translation>每着都换颜色，所以第 %1 着在 %2 时，第 %3 着不可能落在 %4 的颜色上。</translation>
    </message>
    <message>
        <source>From move %1 on %2, the knight cannot get to %4 by move %3.</source>
        <translation>从 %2 上的第 %1 着出发，马无法在第 %3 着到达 %4。</translation>
    </message>
    <message>
        <source>It must be closed, and %1 is not a knight&apos;s move from the start.</source>
        <translation>它必须闭合，而 %1 与起点不是一步马的距离。</translation>
    </message>
    <message>
        <source>The rotation would shift the tour along itself by a multiple of %1 moves, which keeps the colours; but the rotation swaps them.</source>
        <translation>旋转会使巡游沿自身移动 %1 着的整数倍，颜色应当不变；但旋转却互换了颜色。</translation>
    </message>
    <message>
        <source>The rotation would shift the tour along itself by an odd multiple of %1 moves, which swaps the colours; but the rotation keeps them.</source>
        <translation>旋转会使巡游沿自身移动 %1 着的奇数倍，颜色应当互换；但旋转却保持了颜色。</translation>
    </message>
    <message>
        <source>The rotation would shift every square along the tour, but it leaves %1 where it is.</source>
        <translation>旋转应使每一格都沿巡游移动，但 %1 却留在原处。</translation>
    </message>
    <message>
        <source>The solver checked every possibility, and none works.</source>
        <translation>求解器检查了所有可能，没有一种可行。</translation>
    </message>
    <message>
        <source>%1 cannot look for a symmetric tour; only auto can.</source>
        <translation>%1 不能寻找对称巡游；只有 auto 可以。</translation>
    </message>
    <message>
        <source>Discs mark the squares with too few ways in and out, and rings mark their neighbours.</source>
        <translation>圆点标出进出路线太少的格子，圆环标出它们的相邻格。</translation>
    </message>
    <message>
        <source>A tour needs %2 moves into or out of %1, but the neighbours (%3) allow only %4.</source>
        <translation>进出 %1 共需 %2 着，但相邻格（%3）只能提供 %4 着。</translation>
    </message>
    <message>
        <source>The walk visits every square, but it ends on %1, so the tour is not closed.</source>
        <translation>行走经过了所有格子，但终点是 %1，因此巡游不闭合。</translation>
    </message>
    <message>
        <source>The walk is stuck on %1, after %2 of %3 squares.</source>
        <translation>行走被困在 %1，已走过 %3 格中的 %2 格。</translation>
    </message>
    <message>
        <source>closed tour that meets the conditions</source>
        <translation>满足条件的闭合巡游</translation>
    </message>
    <message>
        <source>tour that meets the conditions</source>
        <translation>满足条件的巡游</translation>
    </message>
    <message>
        <source>closed tour</source>
        <translation>闭合巡游</translation>
    </message>
    <message>
        <source>tour</source>
        <translation>巡游</translation>
    </message>
    <message>
        <source>No %1 starts from %2.</source>
        <extracomment>%1 is a kind of tour, such as &quot;closed tour&quot;.</extracomment>
        <translation>没有从 %2 出发的%1。</translation>
    </message>
    <message>
        <source>From %2, a %1 is impossible.</source>
        <translation>从 %2 出发不可能有%1。</translation>
    </message>
    <message>
        <source>A %1 is impossible.</source>
        <translation>不可能有%1。</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在文件夹不存在</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>该文件为只读</translation>
    </message>
    <message>
        <source>it holds a lesson, so choose another name</source>
        <translation>该文件里是一个课程，请另选一个名称</translation>
    </message>
</context>
<context>
    <name>PartRun</name>
    <message>
        <source>Step %1 is past the end of the search, which has %2.</source>
        <translation>第 %1 步超出了搜索的结尾，该搜索共 %2。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture&apos;s longer side must be from %1 to %2 pixels, not %3.</source>
        <translation>图片的长边必须在 %1 到 %2 像素之间，不能是 %3。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>PictureFormat</name>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>带编号的 PNG 帧</translation>
    </message>
</context>
<context>
    <name>Pseudocode</name>
    <message>
        <source>if next is free:</source>
        <extracomment>board, start, here, n, i, next, moves, extend, ranked and hopeless are names in the code, and are not translated.</extracomment>
        <translation>若 next 空着：</translation>
    </message>
    <message>
        <source>if next is free and fits the clues:</source>
        <translation>若 next 空着且符合已知数：</translation>
    </message>
    <message>
        <source>if the board is full and the tour is closed:</source>
        <translation>若棋盘已满且闭合：</translation>
    </message>
    <message>
        <source>if the board is full:</source>
        <translation>若棋盘已满：</translation>
    </message>
    <message>
        <source>return success</source>
        <translation>返回成功</translation>
    </message>
    <message>
        <source>if not hopeless(here):</source>
        <translation>若非 hopeless(here)：</translation>
    </message>
    <message>
        <source>next ← move i from here</source>
        <translation>next ← 从 here 走第 i 个走法</translation>
    </message>
    <message>
        <source>for each next in ranked(here):</source>
        <translation>对 ranked(here) 中的每个 next：</translation>
    </message>
    <message>
        <source>if extend(next, n + 1) succeeds:</source>
        <translation>若 extend(next, n + 1) 成功：</translation>
    </message>
    <message>
        <source>return failure</source>
        <translation>返回失败</translation>
    </message>
    <message>
        <source>push start; board[start] ← 1</source>
        <translation>start 入栈；board[start] ← 1</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>当栈非空：</translation>
    </message>
    <message>
        <source>here, i ← top of the stack; n ← its height</source>
        <translation>here, i ← 栈顶；n ← 栈高</translation>
    </message>
    <message>
        <source>if a move is left:</source>
        <translation>若还有走法：</translation>
    </message>
    <message>
        <source>next ← move i from here; i ← i + 1</source>
        <translation>next ← 从 here 走第 i 个走法；i ← i + 1</translation>
    </message>
    <message>
        <source>otherwise:</source>
        <translation>否则：</translation>
    </message>
    <message>
        <source>pop the stack</source>
        <translation>出栈</translation>
    </message>
    <message>
        <source>for each next a knight&apos;s move from here:</source>
        <translation>对与 here 相隔一步马步的每个 next：</translation>
    </message>
    <message>
        <source>add next to moves</source>
        <translation>把 next 加入 moves</translation>
    </message>
    <message>
        <source>return moves, sorted by</source>
        <translation>返回 moves，排序依据：</translation>
    </message>
    <message>
        <source>the move order</source>
        <translation>走法顺序</translation>
    </message>
    <message>
        <source>hopeless(here), if any of these is true:</source>
        <translation>hopeless(here)，若以下任一成立：</translation>
    </message>
    <message>
        <source>a free square is cut off from the rest</source>
        <translation>某个空格子与其余的隔绝</translation>
    </message>
    <message>
        <source>no free square leads back to the start</source>
        <translation>没有空格子能回到起点</translation>
    </message>
    <message>
        <source>the next clue is too far away</source>
        <translation>下一个已知数太远</translation>
    </message>
    <message>
        <source>fewest onward moves</source>
        <translation>后续走法最少</translation>
    </message>
    <message>
        <source>farthest from the centre</source>
        <translation>离中心最远</translation>
    </message>
    <message>
        <source>fewest moves after those</source>
        <translation>再往后的走法最少</translation>
    </message>
    <message>
        <source>a seeded random number</source>
        <translation>由随机种子生成的随机数</translation>
    </message>
    <message>
        <source>the current move order</source>
        <translation>当前的走法顺序</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>%1 最低</translation>
    </message>
    <message>
        <source>return extend(next, n + 1)</source>
        <translation>返回 extend(next, n + 1)</translation>
    </message>
    <message>
        <source>if i = 0:</source>
        <translation>若 i = 0：</translation>
    </message>
    <message>
        <source>if hopeless(here):</source>
        <translation>若 hopeless(here)：</translation>
    </message>
    <message>
        <source>moves ← an empty list</source>
        <translation>moves ← 空列表</translation>
    </message>
    <message>
        <source>return moves</source>
        <translation>返回 moves</translation>
    </message>
    <message>
        <source>too many squares must be next or last</source>
        <translation>必须是下一格或最后一格的格子太多</translation>
    </message>
    <message>
        <source>for each move i from 1 to 8:</source>
        <translation>对 1 到 8 的每个走法 i：</translation>
    </message>
    <message>
        <source>while i ≤ 8 and move i is not allowed:</source>
        <translation>当 i ≤ 8 且走法 i 不可走时：</translation>
    </message>
    <message>
        <source>push next, with its own i = %1</source>
        <translation>next 入栈，其 i = %1</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>减少</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>查找范围：</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>文件名：</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>文件类型：</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>上级目录</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>列表视图</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>详细视图</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 已存在。
要替换它吗？</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>修改日期</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>计算机</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close without Saving</source>
        <translation>关闭但不保存</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>要放弃已输入的内容吗？</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Done, with %1</source>
        <translation>完成，共 %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>目前 %1</translation>
    </message>
    <message>
        <source>%1 has won, in %2; the other is still searching.</source>
        <translation>%1 已获胜，用了 %2；另一方仍在搜索。</translation>
    </message>
    <message>
        <source>It is a tie: each takes %1.</source>
        <translation>平局：各用 %1。</translation>
    </message>
    <message>
        <source>%1 wins by %2: %3 compared with %4.</source>
        <translation>%1 以 %2 的优势获胜，%3 对 %4 次。</translation>
    </message>
    <message>
        <source>They take the same steps for at least the first million.</source>
        <translation>至少在前一百万步中，双方走法相同。</translation>
    </message>
    <message>
        <source>They take exactly the same steps.</source>
        <translation>双方的每一步都相同。</translation>
    </message>
    <message>
        <source>So far they have taken the same steps.</source>
        <translation>到目前为止双方走法相同。</translation>
    </message>
    <message>
        <source>a backtrack</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>The first difference is at move %1: %2 on the left, %3 on the right.</source>
        <translation>第一处不同在第 %1 着：左边是 %2，右边是 %3。</translation>
    </message>
    <message numerus="yes">
        <source>Stuck after %n square(s)</source>
        <translation>
            <numerusform>走过 %n 格后被困住</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is stuck after %n square(s).</source>
        <translation>
            <numerusform>%1 走过 %n 格后被困住。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 获胜。</translation>
    </message>
    <message>
        <source>They take the same steps up to the first dead end.</source>
        <translation>在第一个死路之前，双方的步骤相同。</translation>
    </message>
    <message>
        <source>Tried everything, with %1</source>
        <translation>已试遍所有走法，共 %1</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>A rule needs a formula, such as onward.</source>
        <translation>规则需要一个公式，例如 onward。</translation>
    </message>
    <message>
        <source>A rule is limited to %1 characters.</source>
        <translation>规则最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A rule is limited to %1 formulas.</source>
        <translation>规则最多包含 %1 个公式。</translation>
    </message>
    <message>
        <source>Unknown name &quot;%1&quot; at position %2.</source>
        <translation>位置 %2 处有未知的名称“%1”。</translation>
    </message>
    <message>
        <source>A rule cannot assign. To compare, write == instead of the %1 at position %2.</source>
        <translation>规则不能赋值：要比较，请把第 %2 个字符处的 %1 写成 ==。</translation>
    </message>
    <message>
        <source>The operator %1 at position %2 is not supported: write mod(a, b).</source>
        <translation>不支持位置 %2 处的运算符 %1：请写 mod(a, b)。</translation>
    </message>
    <message>
        <source>The formula is incomplete.</source>
        <translation>公式不完整。</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>有括号未闭合。</translation>
    </message>
    <message>
        <source>%1, at position %2, has the wrong number of arguments.</source>
        <translation>第 %2 个字符处的 %1 参数个数不对。</translation>
    </message>
    <message>
        <source>Unexpected &quot;%1&quot; at position %2.</source>
        <translation>位置 %2 处出现意外的“%1”。</translation>
    </message>
    <message>
        <source>The rule gives %1 a score that is not a number, as 0/0 or sqrt(-1) would be.</source>
        <translation>规则给 %1 的得分不是数，就像 0/0 或 sqrt(-1)。</translation>
    </message>
    <message>
        <source>free squares a knight&apos;s move from it</source>
        <translation>与它相距一着的空格子数</translation>
    </message>
    <message>
        <source>the sum of onward over those squares</source>
        <translation>那些格子的 onward 之和</translation>
    </message>
    <message>
        <source>its moves on the empty board</source>
        <translation>它在空棋盘上的走法数</translation>
    </message>
    <message>
        <source>its distance from the centre</source>
        <translation>它到中心的距离</translation>
    </message>
    <message>
        <source>its distance from the nearest corner</source>
        <translation>它到最近角的距离</translation>
    </message>
    <message>
        <source>its distance from the start</source>
        <translation>它到起点的距离</translation>
    </message>
    <message>
        <source>squares between it and the nearest edge</source>
        <translation>它与最近边之间的格数</translation>
    </message>
    <message>
        <source>its row, from 1 at the top</source>
        <translation>它的行号，最上为 1</translation>
    </message>
    <message>
        <source>its column, from 1 at the left</source>
        <translation>它的列号，最左为 1</translation>
    </message>
    <message>
        <source>the number of rows</source>
        <translation>棋盘的行数</translation>
    </message>
    <message>
        <source>the number of columns</source>
        <translation>棋盘的列数</translation>
    </message>
    <message>
        <source>the move number that it would get</source>
        <translation>它将得到的编号</translation>
    </message>
    <message>
        <source>a seeded random number from 0 up to 1</source>
        <translation>0 到 1 之间的随机数，由随机种子生成</translation>
    </message>
    <message>
        <source>The square with the lowest score is tried first. To break ties, add a comma and another formula. You can use %1</source>
        <translation>得分最低的格子先试。得分并列时，比较逗号后的下一个公式。可以使用 %1</translation>
    </message>
    <message>
        <source>The search for a move that %1 would not have made gave up.</source>
        <translation>寻找 %1 不会走的那一着时放弃了。</translation>
    </message>
    <message>
        <source>%1 could have made every move, if ties may be broken in any way.</source>
        <translation>如果并列时可以任选，每一着都可能是 %1 走的。</translation>
    </message>
    <message>
        <source>%1 (score %2)</source>
        <translation>%1（得分 %2）</translation>
    </message>
    <message>
        <source>Move %1 goes to %2, but %3 would have taken %4, from which a tour can still be finished.</source>
        <translation>第 %1 着走到 %2，但 %3 会选 %4，从那里仍能完成巡游。</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n square(s) could be compared, because the path is invalid or cannot be finished after that. Up to there it agrees with %1.</source>
        <translation>
            <numerusform>只能比较前 %n 格，因为此后的路径无效或无法完成。到那里为止，它与 %1 一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 goes to %2, but %3 would have taken %4.</source>
        <translation>第 %1 着走到 %2，但 %3 会选择 %4。</translation>
    </message>
    <message>
        <source>%1 would have made every move, with this move order.</source>
        <translation>按这个走法顺序，%1 会走出完全相同的每一着。</translation>
    </message>
    <message>
        <source>Only the move order decides that.</source>
        <translation>这只取决于走法顺序。</translation>
    </message>
</context>
<context>
    <name>SavedFile</name>
    <message>
        <source>Its JSON is damaged at line %1.</source>
        <translation>其 JSON 在第 %1 行损坏。</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Knight&apos;s Tour (format %1; this one reads up to %2). Update the program to open it.</source>
        <translation>它由更新版本的骑士巡游保存（格式 %1；本版本最高支持 %2）。请更新程序后再打开。</translation>
    </message>
</context>
<context>
    <name>SavedRequest</name>
    <message>
        <source>Its rule cannot be used. %1</source>
        <translation>其中的规则无法使用。%1</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; field must be one of %2.</source>
        <translation>“%1”字段必须是 %2 之一。</translation>
    </message>
</context>
<context>
    <name>SceneContent</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错着</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>两种颜色</translation>
    </message>
    <message>
        <source>The empty %1 board</source>
        <translation>空的 %1 棋盘</translation>
    </message>
    <message>
        <source>The %1 board after move %2, to %3</source>
        <translation>第 %2 着走到 %3 之后的 %1 棋盘</translation>
    </message>
    <message>
        <source>The tour is complete.</source>
        <translation>巡游已完成。</translation>
    </message>
    <message numerus="yes">
        <source>%n smaller branch(es) not shown</source>
        <translation>
            <numerusform>%n 个较小的分支未显示</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 行</translation>
    </message>
</context>
<context>
    <name>SlidePainter</name>
    <message>
        <source>Page Down returns to the lesson</source>
        <translation>按 Page Down 回到课程</translation>
    </message>
</context>
<context>
    <name>StackRows</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Level %1, on %2. Tried: %3. Current: %4. Untried: %5.</source>
        <translation>第 %1 层，位于 %2。已试：%3。当前：%4。未试：%5。</translation>
    </message>
    <message>
        <source>The moves already tried took %1.</source>
        <translation>已试的走法用了 %1。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着数</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>后续</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>回溯</translation>
    </message>
</context>
<context>
    <name>StrategyText</name>
    <message>
        <source>%1, pruned</source>
        <translation>%1，剪枝</translation>
    </message>
    <message>
        <source>%1, no backtracking</source>
        <translation>%1，不回溯</translation>
    </message>
    <message>
        <source>%1, move order %2</source>
        <translation>%1，走法顺序 %2</translation>
    </message>
    <message>
        <source>Move order %1, as (rows down, columns right): %2.</source>
        <translation>走法顺序 %1（向下行数，向右列数）：%2。</translation>
    </message>
    <message>
        <source>Move order, as (rows down, columns right): %1.</source>
        <translation>走法顺序（向下行数，向右列数）：%1。</translation>
    </message>
</context>
<context>
    <name>StudyChart</name>
    <message>
        <source>Side of the board</source>
        <translation>棋盘边长</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Starts with no backtrack, of those that may have a tour</source>
        <translation>无需回溯的起点，占可能有巡游的起点的比例</translation>
    </message>
    <message>
        <source>Mean backtracks (hollow: at least that, as some runs gave up)</source>
        <translation>平均回溯次数（空心：有运行放弃，至少为此数）</translation>
    </message>
    <message>
        <source>Backtracking against the size of the board</source>
        <translation>回溯与棋盘大小的关系</translation>
    </message>
    <message>
        <source>Walks that are full tours</source>
        <translation>成为完整巡游的行走</translation>
    </message>
    <message>
        <source>Mean length, as a share of the board</source>
        <translation>平均长度占棋盘的比例</translation>
    </message>
</context>
<context>
    <name>Subcommands</name>
    <message>
        <source>(%1, seed %2: advances %3, backtracks %4, %5)</source>
        <translation>（%1，随机种子 %2：前进 %3，回溯 %4，%5）</translation>
    </message>
    <message>
        <source>(%1, seed %2: %3)</source>
        <translation>（%1，随机种子 %2：%3）</translation>
    </message>
</context>
<context>
    <name>TourOutput</name>
    <message>
        <source>The format of &quot;%1&quot; is unknown: use the extension png, svg, pdf, gif, txt, csv, json or npy.</source>
        <translation>无法判断“%1”的格式：文件名应以 png、svg、pdf、gif、txt、csv、json 或 npy 结尾。</translation>
    </message>
    <message>
        <source>auto builds its tour without a search to animate: choose another --heuristic.</source>
        <translation>auto 直接构造巡游，没有可制成动画的搜索过程：请指定其他 --heuristic。</translation>
    </message>
    <message>
        <source>Several tours can be written only as grid, csv, moves or none.</source>
        <translation>多个巡游只能写成 grid、csv、moves 或 none。</translation>
    </message>
</context>
<context>
    <name>TreeDiagram</name>
    <message numerus="yes">
        <source>%n smaller one(s) are left out.</source>
        <translation>
            <numerusform>已略去 %n 个较小的分支。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tree of a search</source>
        <translation>搜索树</translation>
    </message>
</context>
<context>
    <name>TreePainter</name>
    <message>
        <source>Each triangle is a branch that fails, with its backtracks; its size grows with their logarithm.</source>
        <translation>每个三角形是一个失败的分支，标有回溯次数；大小随次数的对数增长。</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>This tour is invalid.</source>
        <translation>这条巡游无效。</translation>
    </message>
    <message>
        <source>A partial tour: every move is legal, but it visits %1 of the %2 squares.</source>
        <translation>未完成的巡游：每一着都合法，但只走过 %2 格中的 %1 格。</translation>
    </message>
    <message numerus="yes">
        <source>A valid closed tour of %1 square(s).</source>
        <translation>
            <numerusform>有效的闭合巡游，共 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A valid open tour of %1 square(s).</source>
        <translation>
            <numerusform>有效的开放巡游，共 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The jump from %1 to %2 (%3 to %4) is not a knight&apos;s move.</source>
        <translation>从 %1 到 %2（%3 到 %4）不是马的走法。</translation>
    </message>
    <message>
        <source>The number %1 is repeated, on %2 and %3.</source>
        <translation>数字 %1 重复出现在 %2 和 %3。</translation>
    </message>
    <message>
        <source>The number %1 is missing.</source>
        <translation>缺少数字 %1。</translation>
    </message>
    <message>
        <source>Move %1 repeats %2, which move %3 had visited.</source>
        <translation>第 %1 着重复了第 %3 着走过的 %2。</translation>
    </message>
    <message>
        <source>Move %1 is off the %2 board.</source>
        <translation>第 %1 着落在 %2 棋盘之外。</translation>
    </message>
    <message>
        <source>Move %1 lands on %2, which is blocked.</source>
        <translation>第 %1 着落在被封锁的 %2 上。</translation>
    </message>
    <message>
        <source>%1 grid, numbered from %2</source>
        <translation>%1 方格，从 %2 开始编号</translation>
    </message>
    <message>
        <source>chess names on %1</source>
        <translation>%1 棋盘上的棋格名称</translation>
    </message>
    <message>
        <source>(row, column) pairs on %1, counted from %2</source>
        <translation>%1 棋盘上的（行，列）坐标，从 %2 起算</translation>
    </message>
    <message>
        <source>square indices on %1, counted from %2</source>
        <translation>%1 棋盘上的格子序号，从 %2 起算</translation>
    </message>
    <message>
        <source>saved file, %1</source>
        <translation>已保存的文件，%1</translation>
    </message>
    <message>
        <source>%1, gaps as holes</source>
        <translation>%1，空缺视为封锁的格子</translation>
    </message>
    <message>
        <source>%1, gaps as unvisited squares</source>
        <translation>%1，空缺视为未走的格子</translation>
    </message>
    <message>
        <source>board %1 of %2, %3</source>
        <translation>第 %1 个棋盘（共 %2 个），%3</translation>
    </message>
    <message>
        <source>Read as: %1.</source>
        <translation>解读为：%1。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>它超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Its board is larger than the limit for reading: %1 squares, and %2 per side.</source>
        <translation>其棋盘超出了读取上限：共 %1 格，每边 %2 格。</translation>
    </message>
    <message>
        <source>Line %1 is not as long as the rows above it.</source>
        <translation>第 %1 行与上面各行长度不同。</translation>
    </message>
    <message>
        <source>Every square is blocked.</source>
        <translation>所有格子都被封锁了。</translation>
    </message>
    <message>
        <source>saved file, %1, numbered from 0</source>
        <translation>已保存的文件，%1，从 0 开始编号</translation>
    </message>
    <message>
        <source>It is magic: all its rows have the same sum, and so have all its columns.</source>
        <translation>它是幻方式的：各行之和相等，各列之和也相等。</translation>
    </message>
    <message>
        <source>No grid was found in it: expected rows of move numbers, with _ for unknown ones and # for blocked squares.</source>
        <translation>其中没有找到表格：应为若干行着数，_ 表示未知，# 表示封锁的格子。</translation>
    </message>
    <message>
        <source>Line %1 has something other than move numbers, _ (unknown) and # (blocked).</source>
        <translation>第 %1 行含有着数、_（未知）和 #（封锁）以外的内容。</translation>
    </message>
    <message>
        <source>Clues are limited to boards of %1 squares.</source>
        <translation>已知数仅限于不超过 %1 格的棋盘。</translation>
    </message>
    <message>
        <source>%1 board, with &quot;%2&quot; as a free square</source>
        <translation>%1 棋盘，以“%2”为空格子</translation>
    </message>
    <message>
        <source>It could not be read as a tour. Expected a grid of move numbers with one row per line, chess names such as a1 b3, or pairs such as (0,0) (1,2).</source>
        <translation>无法将其读作巡游。应为每行一排的编号网格、a1 b3 这样的格名，或 (0,0) (1,2) 这样的数对。</translation>
    </message>
    <message>
        <source>Line %1 has one symbol too many. A board uses two symbols, such as . (free) and # (blocked), and a third may mark the start.</source>
        <translation>第 %1 行多了一种符号。棋盘用两种符号绘制，如 .（空格子）和 #（封锁），第三种可用来标记起点。</translation>
    </message>
    <message>
        <source>%1, and its start on %2</source>
        <translation>%1，起点在 %2</translation>
    </message>
    <message>
        <source>Move %1 is on %2, but move %3 must be on %4.</source>
        <translation>第 %1 着在 %2，但第 %3 着必须在 %4。</translation>
    </message>
    <message>
        <source>trace on %1, counted from %2, with %3 including %4</source>
        <translation>%1 上的跟踪记录，从 %2 开始计数，共 %3，其中 %4</translation>
    </message>
    <message>
        <source>The knight is stuck on %1.</source>
        <translation>马被困在 %1。</translation>
    </message>
    <message>
        <source>A trace is limited to %1 steps. Give only its beginning.</source>
        <translation>跟踪记录最多 %1 步。请只提供开头部分。</translation>
    </message>
    <message>
        <source>Line %1 backtracks from a square that is not the last one of the path. In a trace, a minus sign marks the square that is removed.</source>
        <translation>第 %1 行撤回的不是路径的最后一格。在跟踪记录中，减号后面是离开的格子。</translation>
    </message>
    <message>
        <source>Repeated: %1.</source>
        <translation>重复：%1。</translation>
    </message>
    <message>
        <source>It is binary data, or UTF-16 without a byte order mark. If it is text, save it as UTF-8.</source>
        <translation>它是二进制数据，或是没有字节顺序标记的 UTF-16。如果是文本，请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Line %1 has a symbol that cannot be read. Save the file as UTF-8.</source>
        <translation>第 %1 行有无法读取的符号。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The board is empty, as after a search that found no tour of %1.</source>
        <translation>棋盘是空的，就像搜索没有找到 %1 的巡游之后那样。</translation>
    </message>
    <message>
        <source>a partial tour of %1 of the %2 squares</source>
        <translation>一条走过 %2 格中 %1 格的不完整巡游</translation>
    </message>
    <message>
        <source>an invalid tour</source>
        <translation>一条无效的巡游</translation>
    </message>
    <message>
        <source>a valid closed tour</source>
        <translation>一条有效的闭合巡游</translation>
    </message>
    <message>
        <source>a valid open tour</source>
        <translation>一条有效的开放巡游</translation>
    </message>
    <message>
        <source>This is %1 if it is numbered from 0, or %2 if the 0 is an unvisited square.</source>
        <translation>如果从 0 开始编号，这是%1；如果 0 是未走过的格子，这是%2。</translation>
    </message>
    <message>
        <source>This is %1 if the gaps are unvisited squares, or %2 if they are holes.</source>
        <translation>如果空缺是未走过的格子，这是%1；如果是封锁的格子，这是%2。</translation>
    </message>
    <message>
        <source>The text does not give the size of the board, so %1 is assumed.</source>
        <translation>文本没有给出棋盘大小，因此假定为 %1。</translation>
    </message>
    <message>
        <source>It has empty rows or columns at its edge, so the size of its board is uncertain. Choose one with --size: %1.</source>
        <translation>它的边缘有空行或空列，所以棋盘大小不确定。请用 --size 选择一个：%1。</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Next and Back go from stop to stop, and so do the arrow keys, Page Down, Page Up and a swipe. Shift with an arrow key takes one step.</source>
        <translation>“下一页”和“上一页”在停顿点之间切换，方向键、Page Down、Page Up 和滑动也可以。Shift 加方向键走一步。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s) since the last stop are left out.</source>
        <translation>
            <numerusform>省略了上一个停顿点以来的 %1 步。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message numerus="yes">
        <source>%1 backtrack(s)</source>
        <translation>
            <numerusform>%1 次回溯</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s)</source>
        <translation>
            <numerusform>%1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Plain backtracking</source>
        <translation>朴素回溯</translation>
    </message>
    <message>
        <source>Edge first</source>
        <translation>边缘优先</translation>
    </message>
    <message>
        <source>Warnsdorff</source>
        <translation>Warnsdorff</translation>
    </message>
    <message>
        <source>Warnsdorff + edge</source>
        <translation>Warnsdorff + 边缘</translation>
    </message>
    <message>
        <source>Pohl</source>
        <translation>Pohl</translation>
    </message>
    <message>
        <source>Warnsdorff + random</source>
        <translation>Warnsdorff + 随机</translation>
    </message>
    <message>
        <source>Squirrel–Cull</source>
        <translation>Squirrel–Cull</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Tries the moves in a fixed order.</source>
        <translation>按固定顺序尝试各走法。</translation>
    </message>
    <message>
        <source>Prefers the square farthest from the centre.</source>
        <translation>优先选择离中心最远的格子。</translation>
    </message>
    <message>
        <source>Prefers the square with the fewest onward moves.</source>
        <translation>优先选择后续走法最少的格子。</translation>
    </message>
    <message>
        <source>Prefers the fewest onward moves, then the edge.</source>
        <translation>优先选后续走法最少的格子，其次选靠边的。</translation>
    </message>
    <message>
        <source>Like Warnsdorff; ties are broken by looking ahead.</source>
        <translation>同 Warnsdorff；并列时多看一步。</translation>
    </message>
    <message>
        <source>Like Warnsdorff; ties are broken at random.</source>
        <translation>同 Warnsdorff；并列时随机选择。</translation>
    </message>
    <message>
        <source>Like Warnsdorff, for square boards from the top left.</source>
        <translation>同 Warnsdorff，限正方形棋盘，从左上角出发。</translation>
    </message>
    <message>
        <source>Builds a tour at once, on any board.</source>
        <translation>在任意棋盘上立即构造巡游。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Step %1 · %2</source>
        <translation>第 %1 步 · %2</translation>
    </message>
    <message>
        <source>Prefers the lowest score: %1</source>
        <translation>优先选择得分最低的：%1</translation>
    </message>
</context>
<context>
    <name>kt::BoardEditor</name>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 已被封锁。</translation>
    </message>
    <message>
        <source>At least one square must stay free.</source>
        <translation>至少要保留一个空格子。</translation>
    </message>
    <message>
        <source>Tours by hand are limited to %1 squares.</source>
        <translation>手动巡游最多支持 %1 格。</translation>
    </message>
    <message>
        <source>%1 has already been visited. Use Undo to go back.</source>
        <translation>%1 已经走过。可用“撤销”悔棋。</translation>
    </message>
    <message>
        <source>%1 is not a knight&apos;s move from %2.</source>
        <translation>马不能从 %2 一步跳到 %1。</translation>
    </message>
    <message>
        <source>A race is limited to %1 squares.</source>
        <translation>赛跑最多限 %1 格。</translation>
    </message>
    <message>
        <source>Place the knight first: click a square.</source>
        <translation>请先放下马：点击一格。</translation>
    </message>
    <message>
        <source>From %1, move %2 would leave the board.</source>
        <translation>从 %1 出发，走法 %2 会走出棋盘。</translation>
    </message>
</context>
<context>
    <name>kt::BoardPresenter</name>
    <message>
        <source>blocked</source>
        <translation>已封锁</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 着</translation>
    </message>
    <message numerus="yes">
        <source>%1 backtrack(s) from here</source>
        <translation>
            <numerusform>从此格回溯 %1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>must be move %1</source>
        <translation>必须是第 %1 着</translation>
    </message>
    <message>
        <source>must be the end</source>
        <translation>必须是终点</translation>
    </message>
    <message>
        <source>tours from here: %1</source>
        <translation>从此出发的巡游：%1</translation>
    </message>
    <message>
        <source>no %1 starts here</source>
        <translation>没有从这里出发的%1</translation>
    </message>
    <message>
        <source>%1 (row %2 from the top, column %3)</source>
        <translation>%1（从上数第 %2 行，第 %3 列）</translation>
    </message>
</context>
<context>
    <name>kt::BoardView</name>
    <message>
        <source>Shift and the arrow keys choose a square; Enter acts on it as a click would.</source>
        <translation>按 Shift 和方向键选择格子；按回车键相当于点击。</translation>
    </message>
    <message>
        <source>Board, at %1</source>
        <translation>棋盘，位于 %1</translation>
    </message>
</context>
<context>
    <name>kt::CodePanel</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Copy the whole listing</source>
        <translation>复制全部代码</translation>
    </message>
    <message>
        <source>Form of the code</source>
        <translation>代码的写法</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>代码的语言</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>The code is shown for boards of up to %1 squares.</source>
        <translation>仅对不超过 %1 格的棋盘显示代码。</translation>
    </message>
    <message>
        <source>Auto does not search. Choose a heuristic to see its code.</source>
        <translation>“自动”不做搜索。请选择一种启发式以查看其代码。</translation>
    </message>
</context>
<context>
    <name>kt::CountDialog</name>
    <message>
        <source>Count the Tours of %1</source>
        <translation>统计 %1 的巡游数</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>统计对象</translation>
    </message>
    <message>
        <source>All tours, from every square</source>
        <translation>从每一格出发的所有巡游</translation>
    </message>
    <message>
        <source>Closed tours, each cycle once</source>
        <translation>闭合巡游，每个回路计一次</translation>
    </message>
    <message>
        <source>All tours from %1</source>
        <translation>从 %1 出发的所有巡游</translation>
    </message>
    <message>
        <source>Only tours that can end on %1 are counted.</source>
        <translation>只计可以终于 %1 的巡游。</translation>
    </message>
    <message>
        <source>The count ignores clues and symmetry.</source>
        <translation>计数不考虑已知数和对称。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Each Square&apos;s Count</source>
        <translation>每格的数量</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在计数…</translation>
    </message>
    <message>
        <source>This count is exact.</source>
        <translation>这是精确的数量。</translation>
    </message>
    <message>
        <source>It can be estimated.</source>
        <translation>可以估计。</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>正在抽样…</translation>
    </message>
    <message>
        <source>Write on each square how many tours start there</source>
        <translation>在每个格子上写出从它出发的巡游数</translation>
    </message>
</context>
<context>
    <name>kt::DebugDialog</name>
    <message>
        <source>Closed &amp;tour</source>
        <translation>闭合巡游(&amp;T)</translation>
    </message>
    <message>
        <source>Chec&amp;k the Log</source>
        <translation>检查日志(&amp;K)</translation>
    </message>
    <message>
        <source>Debug My Program</source>
        <translation>调试我的程序</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>If your program hangs, crashes or finds nothing, let it print its search.</source>
        <translation>如果你的程序卡住、崩溃或什么也找不到，就让它打印搜索过程。</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>编程语言</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>复制(&amp;Y)</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>2. Run your program for a moment, and copy what it printed, from the first line. Set the size of its board, and paste.</source>
        <translation>2. 让程序运行一会儿，从第一行起复制它打印的内容。设好它的棋盘大小，然后粘贴。</translation>
    </message>
    <message>
        <source>2. Your call log is here. Set the size of your program&apos;s board, and check the log.</source>
        <translation>2. 已收到你的调用日志。请设好程序的棋盘大小，然后检查日志。</translation>
    </message>
</context>
<context>
    <name>kt::DepartureFinder</name>
    <message>
        <source>Auto does not rank moves. Choose a heuristic or a rule to compare the tour with.</source>
        <translation>“自动”不给走法排序。请选择一种策略或规则来对照。</translation>
    </message>
</context>
<context>
    <name>kt::DiagnosisPanel</name>
    <message>
        <source>Watch It</source>
        <translation>观看运行</translation>
    </message>
    <message>
        <source>Watch It Fixed</source>
        <translation>观看修正后的运行</translation>
    </message>
    <message>
        <source>Go to First Difference</source>
        <translation>转到第一处差异</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Programs that print this output</source>
        <translation>输出这个结果的程序</translation>
    </message>
    <message>
        <source>The start square that you asked for</source>
        <translation>你指定的起点</translation>
    </message>
    <message>
        <source>A square, such as e4 or row,column. The output&apos;s start is checked against it.</source>
        <translation>一个格子，例如 e4 或“行,列”。输出的起点将与它核对。</translation>
    </message>
    <message>
        <source>Watch It stops at the first dead end. There such a program goes back, but leaves the number on the board.</source>
        <translation>观看会停在第一个死路。这样的程序在那里后退，却把编号留在棋盘上。</translation>
    </message>
    <message>
        <source>Watch It pauses where the next step is the move that such a program never tries.</source>
        <translation>当下一步正是这样的程序从不尝试的走法时，观看会暂停。</translation>
    </message>
    <message>
        <source>Watch It shows the skipped squares as blocked.</source>
        <translation>观看时，被跳过的格子显示为已封锁。</translation>
    </message>
    <message>
        <source>Other move orders may fit too.</source>
        <translation>其他走法顺序也可能符合。</translation>
    </message>
    <message>
        <source>That start is not a square of this board. Type a name such as a1, or row,column counted from %1.</source>
        <translation>该起点不是这个棋盘上的格子。请输入 a1 这样的名称，或从 %1 开始计数的“行,列”。</translation>
    </message>
    <message>
        <source>A program that fits</source>
        <translation>一个符合的程序</translation>
    </message>
</context>
<context>
    <name>kt::EditController</name>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做</translation>
    </message>
</context>
<context>
    <name>kt::ExportController</name>
    <message>
        <source>There is no tour to copy yet.</source>
        <translation>还没有可复制的巡游。</translation>
    </message>
    <message>
        <source>The clipboard is limited to grids of %1 squares. For more, use knights-tour solve -o FILE.</source>
        <translation>剪贴板最多容纳 %1 格的方格。更大的请使用 knights-tour solve -o FILE。</translation>
    </message>
    <message>
        <source>The numbered grid is on the clipboard.</source>
        <translation>编号方格已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>%1, from %2 of the %3 board</source>
        <translation>%1，从 %3 棋盘的 %2 出发</translation>
    </message>
    <message>
        <source>The puzzle is on the clipboard.</source>
        <translation>谜题已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Export the Tree</source>
        <translation>导出搜索树</translation>
    </message>
</context>
<context>
    <name>kt::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n frame(s)</source>
        <translation>
            <numerusform>%1，%n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>请给文件起个名字。</translation>
    </message>
    <message numerus="yes">
        <source>From %1 on, %n existing frame(s) will be replaced.</source>
        <translation>
            <numerusform>从 %1 起，已有的 %n 帧将被替换。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export anyway?</source>
        <translation>仍要导出吗？</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 毫米</translation>
    </message>
</context>
<context>
    <name>kt::ExportForm</name>
    <message>
        <source>Numbers</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>长边</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The tour only</source>
        <translation>仅巡游</translation>
    </message>
    <message>
        <source>The search, with backtracks</source>
        <translation>搜索过程（含回溯）</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>动画内容</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>结束步</translation>
    </message>
    <message>
        <source>Steps per frame</source>
        <translation>每帧步数</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错着</translation>
    </message>
    <message>
        <source>Step counter</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Board and path</source>
        <translation>棋盘和路径</translation>
    </message>
    <message>
        <source>Plain line</source>
        <translation>纯线条</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>The last step that can be animated is %1.</source>
        <translation>动画最多只能到第 %1 步。</translation>
    </message>
    <message>
        <source>The board as it is now</source>
        <translation>当前的棋盘</translation>
    </message>
    <message>
        <source>The finished tour</source>
        <translation>完成后的巡游</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>kt::FiguresPanel</name>
    <message>
        <source>Backtracks</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Solver time</source>
        <translation>求解用时</translation>
    </message>
    <message>
        <source>The time spent searching, without the animation</source>
        <translation>求解器自身的用时，不含动画的等待</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已走</translation>
    </message>
    <message>
        <source>Visited, of %1</source>
        <translation>已走（共 %1）</translation>
    </message>
</context>
<context>
    <name>kt::FileController</name>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>该文本</translation>
    </message>
    <message>
        <source>Knight&apos;s Tour ended last time before your work was saved. Open the recovery copy?</source>
        <translation>上次程序退出时，你的内容尚未保存。要打开恢复副本吗？</translation>
    </message>
    <message>
        <source>Open a Tour, a Board or a Lesson</source>
        <translation>打开巡游、棋盘或课程</translation>
    </message>
    <message>
        <source>This board has no tour whichever symbol is a free square. Which one is meant?</source>
        <translation>无论哪个符号表示空格，这个棋盘都没有巡游。你指的是哪一个？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is free</source>
        <translation>“%1”是空格</translation>
    </message>
    <message>
        <source>This grid has empty rows or columns at its edge. How large is the board?</source>
        <translation>这个网格的边缘有空行或空列。棋盘有多大？</translation>
    </message>
</context>
<context>
    <name>kt::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>选择格子</translation>
    </message>
    <message>
        <source>Shift+arrows; add Ctrl for larger steps</source>
        <translation>Shift+方向键；加 Ctrl 可大步移动</translation>
    </message>
    <message>
        <source>Click the chosen square</source>
        <translation>点击选中的格子</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>By hand: make that move, clockwise from two up and one right</source>
        <translation>手动：走该着，从“上二右一”起顺时针编号</translation>
    </message>
    <message>
        <source>1 to 8</source>
        <translation>1 到 8</translation>
    </message>
    <message>
        <source>The chosen square&apos;s menu</source>
        <translation>所选格子的菜单</translation>
    </message>
    <message>
        <source>In the tree: move, go to a step, open a branch, zoom</source>
        <translation>在树中：移动、转到某一步、展开分支、缩放</translation>
    </message>
    <message>
        <source>Arrows, Enter, Space, + and -</source>
        <translation>方向键、Enter、空格键、+ 和 -</translation>
    </message>
    <message>
        <source>In a presentation: next stop, previous stop, list of parts, leave</source>
        <translation>演示中：下一个停顿点、上一个停顿点、目录、退出</translation>
    </message>
    <message>
        <source>Page Down, Page Up, Home, Esc</source>
        <translation>Page Down、Page Up、Home、Esc</translation>
    </message>
    <message>
        <source>In a presentation: one step, blank the screen</source>
        <translation>演示时：走一步，黑屏</translation>
    </message>
    <message>
        <source>Shift with the arrows, B</source>
        <translation>Shift 加方向键，B</translation>
    </message>
</context>
<context>
    <name>kt::LegendBar</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>kt::LessonController</name>
    <message>
        <source>Knight&apos;s Tour ended last time before your lesson was saved. Open the recovery copy?</source>
        <translation>上次程序结束时，你的课程还没有保存。要打开恢复副本吗？</translation>
    </message>
    <message>
        <source>Added as stop %1 of part %2. Ctrl+S saves the lesson. To see it, choose Lesson &gt; Edit the Lesson.</source>
        <translation>已添加为第 %2 部分的停顿点 %1。按 Ctrl+S 保存课程。要查看它，请选择“课程 &gt; 编辑课程”。</translation>
    </message>
    <message>
        <source>&amp;Save Lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>&amp;Save Board</source>
        <translation>保存棋盘</translation>
    </message>
</context>
<context>
    <name>kt::LessonDocument</name>
    <message>
        <source>The lesson has changes that have not been saved. Save them first?</source>
        <translation>课程有未保存的更改。要先保存吗？</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>保存课程</translation>
    </message>
</context>
<context>
    <name>kt::LessonList</name>
    <message>
        <source>Parts and stops</source>
        <translation>部分和停顿点</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>问题：%1</translation>
    </message>
</context>
<context>
    <name>kt::LessonWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Lesson</source>
        <translation>新建课程(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Slides as PDF…</source>
        <translation>PDF 幻灯片(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Handout as PDF…</source>
        <translation>PDF 讲义(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Web Page…</source>
        <translation>网页(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>E&amp;dit</source>
        <translation>编辑(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上移(&amp;P)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Show on the &amp;Board</source>
        <translation>在棋盘上显示(&amp;B)</translation>
    </message>
    <message>
        <source>Present from &amp;Here</source>
        <translation>从这里开始演示(&amp;H)</translation>
    </message>
    <message>
        <source>Rename the Part</source>
        <translation>重命名部分</translation>
    </message>
    <message>
        <source>The title of the part:</source>
        <translation>部分的标题：</translation>
    </message>
    <message>
        <source>Exporting the lesson…</source>
        <translation>正在导出课程…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export the Lesson</source>
        <translation>导出课程</translation>
    </message>
</context>
<context>
    <name>kt::LiveTree</name>
    <message>
        <source>The tree is shown for boards of up to %1 squares.</source>
        <translation>仅对不超过 %1 格的棋盘显示搜索树。</translation>
    </message>
    <message>
        <source>A search&apos;s tree will be shown here.</source>
        <translation>搜索树将显示在这里。</translation>
    </message>
    <message>
        <source>%2 has not been tried yet as move %1.</source>
        <translation>%2 尚未作为第 %1 着尝试。</translation>
    </message>
    <message>
        <source>Move %1, to %2, at step %3.</source>
        <translation>第 %1 着，到 %2，在第 %3 步。</translation>
    </message>
    <message>
        <source>Its branch took %1.</source>
        <translation>它的分支用了 %1。</translation>
    </message>
    <message>
        <source>It contains a tour.</source>
        <translation>其中有一条巡游。</translation>
    </message>
    <message>
        <source>No %1 can follow it.</source>
        <translation>它之后不可能有%1。</translation>
    </message>
</context>
<context>
    <name>kt::LogPanel</name>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>可能的原因</translation>
    </message>
    <message>
        <source>Continue Its Search</source>
        <translation>继续它的搜索</translation>
    </message>
</context>
<context>
    <name>kt::MainWindow</name>
    <message>
        <source>Go to Square or Move</source>
        <translation>转到某格或某着</translation>
    </message>
    <message>
        <source>A square (e4, or row,column) or the number of a move:</source>
        <translation>一格（e4，或 行,列）或某一着的编号：</translation>
    </message>
    <message>
        <source>Knight&apos;s Tour %1

Shows the real search for a knight&apos;s tour, on any board.
The translations are model-translated.</source>
        <translation>骑士巡游 %1

在任意棋盘上展示骑士巡游的真实搜索过程。
译文由模型翻译。</translation>
    </message>
    <message>
        <source>That is neither a square of the %1 board nor the number of a move.</source>
        <translation>这既不是 %1 棋盘上的一格，也不是其中某一着的编号。</translation>
    </message>
    <message>
        <source>Knight&apos;s Tour</source>
        <translation>骑士巡游</translation>
    </message>
    <message>
        <source>It uses Qt %1 and GMP (LGPL 3), CaDiCaL and giflib (MIT licence), and muparser (BSD licence).</source>
        <translation>本程序使用 Qt %1 和 GMP（LGPL 3）、CaDiCaL 和 giflib（MIT 许可证）以及 muparser（BSD 许可证）。</translation>
    </message>
    <message>
        <source>F11 leaves the full screen.</source>
        <translation>按 F11 退出全屏。</translation>
    </message>
</context>
<context>
    <name>kt::Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Start Paused</source>
        <translation>开始时暂停</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Candidates&apos; &amp;Scores</source>
        <translation>候选格的得分</translation>
    </message>
    <message>
        <source>&amp;Heat Map of Backtracks</source>
        <translation>回溯热力图</translation>
    </message>
    <message>
        <source>On&amp;ward Counts, by Hand</source>
        <translation>手动时显示后续走法数</translation>
    </message>
    <message>
        <source>&amp;Follow the Knight</source>
        <translation>跟随马</translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>System Default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>W&amp;arn of Mistakes</source>
        <translation>提示错着</translation>
    </message>
    <message>
        <source>Lesson La&amp;yout</source>
        <translation>授课布局</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>Names of S&amp;quares</source>
        <translation>格子名称</translation>
    </message>
    <message>
        <source>Chess Notation</source>
        <translation>国际象棋记法</translation>
    </message>
    <message>
        <source>(Row, Column) from 1</source>
        <translation>（行，列），从 1 起</translation>
    </message>
    <message>
        <source>(Row, Column) from 0</source>
        <translation>（行，列），从 0 起</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>模式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Pla&amp;yback</source>
        <translation>播放设置(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;etup</source>
        <translation>设置(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>原因(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Stack</source>
        <translation>栈(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>走法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation>搜索树(&amp;T)</translation>
    </message>
    <message>
        <source>Show on the &amp;Board</source>
        <translation>在棋盘上显示(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;More Examples</source>
        <translation>更多示例(&amp;M)</translation>
    </message>
</context>
<context>
    <name>kt::MethodBox</name>
    <message>
        <source>Heuristic</source>
        <translation>启发式</translation>
    </message>
    <message>
        <source>Custom Rule…</source>
        <translation>自定义规则…</translation>
    </message>
    <message>
        <source>More Heuristics…</source>
        <translation>更多启发式…</translation>
    </message>
</context>
<context>
    <name>kt::MoveOrderDiagram</name>
    <message>
        <source>Move order</source>
        <translation>走法顺序</translation>
    </message>
    <message>
        <source>The order in which the moves are tried. Drag one onto another to swap them, or choose one with the arrow keys and type its position.</source>
        <translation>尝试各走法的顺序。把一个拖到另一个上即可交换，或用方向键选中后键入它的次序。</translation>
    </message>
    <message>
        <source>The move (%1, %2) has position %3.</source>
        <translation>走法 (%1, %2) 排第 %3。</translation>
    </message>
</context>
<context>
    <name>kt::MoveOrderEdit</name>
    <message>
        <source>Swap Them</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Exchange the rows and columns of every move</source>
        <translation>交换每种走法的行和列</translation>
    </message>
    <message>
        <source>Drag the numbers, or paste your program&apos;s move arrays.</source>
        <translation>拖动数字，或粘贴你程序中的走法数组。</translation>
    </message>
    <message>
        <source>Rows and columns are now swapped.</source>
        <translation>行和列已交换。</translation>
    </message>
    <message>
        <source>The move order has not changed.</source>
        <translation>走法顺序没有改变。</translation>
    </message>
    <message>
        <source>Paste dx and dy here</source>
        <translation>在此粘贴 dx 和 dy</translation>
    </message>
    <message>
        <source>That is not a list of the knight&apos;s eight moves.</source>
        <translation>这不是马的八种走法的列表。</translation>
    </message>
</context>
<context>
    <name>kt::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>The knight&apos;s moves will be listed here.</source>
        <translation>马的走法将列在这里。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 着：%2</translation>
    </message>
</context>
<context>
    <name>kt::NoticeBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Other Readings</source>
        <translation>其他解读</translation>
    </message>
</context>
<context>
    <name>kt::Notices</name>
    <message>
        <source>Looking for a way to finish…</source>
        <translation>正在寻找走完的方法…</translation>
    </message>
    <message>
        <source>The board has not changed.</source>
        <translation>棋盘保持原样。</translation>
    </message>
    <message>
        <source>Restoring the position: the search is being run again up to step %1.</source>
        <translation>正在恢复位置：重新运行搜索至第 %1 步。</translation>
    </message>
    <message>
        <source>Working on it…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Click any square, and the knight will search for a tour from there.</source>
        <translation>点击任意一格，马就会从那里开始搜索巡游。</translation>
    </message>
    <message>
        <source>Click or drag to block squares, and again to free them.</source>
        <translation>点击或拖动可封锁格子，再做一次即可解封。</translation>
    </message>
    <message>
        <source>The knight has no move left.</source>
        <translation>马已无路可走。</translation>
    </message>
    <message>
        <source>This tour cannot be finished.</source>
        <translation>这条巡游无法走完。</translation>
    </message>
    <message>
        <source>Click a square to place the knight, then visit every square once.</source>
        <translation>点击一格放下马，然后把每一格恰好走一遍。</translation>
    </message>
    <message>
        <source>It is not closed.</source>
        <translation>它没有闭合。</translation>
    </message>
    <message>
        <source>Try %1: from there the tour can still be finished.</source>
        <translation>试试 %1：从那里仍然可以完成巡游。</translation>
    </message>
    <message>
        <source>%1 has the fewest onward moves.</source>
        <translation>%1 的后续走法最少。</translation>
    </message>
    <message>
        <source>A tour made by hand. Choose By Hand to continue it.</source>
        <translation>这是手动走出的巡游。选择“手动”即可继续。</translation>
    </message>
    <message>
        <source>Click one of the marked squares to move there.</source>
        <translation>点击带标记的一格即可走到那里。</translation>
    </message>
    <message>
        <source>Step back, and try from an earlier move.</source>
        <translation>请后退，从更早的一着再试。</translation>
    </message>
    <message>
        <source>It does not have the symmetry.</source>
        <translation>它没有所要求的对称。</translation>
    </message>
    <message numerus="yes">
        <source>This grid gives %n number(s), with gaps between them.</source>
        <translation>
            <numerusform>此表给出了 %n 个数，其间有空缺。</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing the tour move by move.</source>
        <translation>正在逐着播放巡游。</translation>
    </message>
    <message>
        <source>Click any square, and both knights will search from there.</source>
        <translation>点击任意一格，两匹马都会从那里开始搜索。</translation>
    </message>
    <message>
        <source>Read as: %1.</source>
        <translation>解读为：%1。</translation>
    </message>
    <message>
        <source>The last text could not be read. The board still shows the previous tour.</source>
        <translation>无法读取刚才的文本。棋盘上仍是之前的巡游。</translation>
    </message>
    <message>
        <source>Play starts from there.</source>
        <translation>播放将从那里开始。</translation>
    </message>
    <message>
        <source>Choose another heuristic, rule or move order to compare the tour with that. Esc ends this.</source>
        <translation>选择其他启发式、规则或走法顺序来与巡游比较。按 Esc 结束。</translation>
    </message>
    <message>
        <source>In a knight&apos;s tour, the knight visits every square exactly once. Click any square to search for one.</source>
        <translation>在骑士巡游中，马恰好经过每个格子一次。点击任意格子即可开始搜索。</translation>
    </message>
    <message>
        <source>Each square shows how many tours start there.</source>
        <translation>每个格子显示从该格出发的巡游数量。</translation>
    </message>
    <message>
        <source>Click the square of move 1 to begin.</source>
        <translation>点击第 1 着所在的格子即可开始。</translation>
    </message>
    <message>
        <source>Choose By Hand to solve it, or press Play to watch a search.</source>
        <translation>选择“手动”来解题，或按“播放”观看搜索。</translation>
    </message>
    <message numerus="yes">
        <source>A puzzle with %n clue(s): the knight must reach each numbered square on that move.</source>
        <translation>
            <numerusform>这是一个有 %n 个已知数的谜题：每个数字表示第几着必须落在该格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go back %n move(s), to %1.</source>
        <translation>
            <numerusform>请后退 %n 着，回到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>You did it with no hints and no undos!</source>
        <translation>你没有用提示，也没有撤销！</translation>
    </message>
    <message>
        <source>You used %1 and %2.</source>
        <translation>你用了 %1和 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n 次提示</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>%n 次撤销</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done! You visited every square.</source>
        <translation>太棒了！你走遍了所有格子。</translation>
    </message>
    <message>
        <source>Each square shows how many tours go from there to %1.</source>
        <translation>每一格显示从该格到 %1 的巡游数。</translation>
    </message>
    <message>
        <source>This board has no %1.</source>
        <translation>此棋盘没有%1。</translation>
    </message>
    <message>
        <source>No %1 starts from the marked squares; click one to see why.</source>
        <translation>带标记的格子没有%1；点击可查看原因。</translation>
    </message>
    <message>
        <source>Begin on another square.</source>
        <translation>请换一个格子开始。</translation>
    </message>
    <message>
        <source>This path cannot become a %1.</source>
        <translation>这条路径不可能成为%1。</translation>
    </message>
    <message numerus="yes">
        <source>The path could not be finished, so the knight went back %n move(s), to %1.</source>
        <translation>
            <numerusform>这条路径无法完成，所以马后退了 %n 着，回到 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made the first %n move(s), and the program found the rest.</source>
        <translation>
            <numerusform>你走了前 %n 着，其余的由程序找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one under Other Readings.</source>
        <translation>请在“其他解读”中选择一种。</translation>
    </message>
    <message>
        <source>The last text could not be read. The board still shows the previous log.</source>
        <translation>无法读取上一段文本。棋盘仍显示之前的日志。</translation>
    </message>
    <message>
        <source>This is the search of your own program.</source>
        <translation>这是你自己的程序的搜索过程。</translation>
    </message>
    <message>
        <source>A trace does not give the size of its board, so %1 is assumed.</source>
        <translation>跟踪记录没有给出棋盘大小，因此假定为 %1。</translation>
    </message>
</context>
<context>
    <name>kt::PanelArea</name>
    <message>
        <source>Setup</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>kt::PresentationView</name>
    <message>
        <source>Presentation</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Click a part to see it again. Esc leaves.</source>
        <translation>点击某个部分可以再看一遍。按 Esc 退出。</translation>
    </message>
    <message>
        <source>The arrows, Page Down and Page Up go from stop to stop. Shift with an arrow takes one step. B blanks the screen, Home shows this list, and Esc leaves.</source>
        <translation>方向键、Page Down 和 Page Up 在停顿点之间切换。Shift 加方向键走一步。B 黑屏，Home 显示本列表，Esc 退出。</translation>
    </message>
</context>
<context>
    <name>kt::Quiz</name>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>不是 %1。</translation>
    </message>
    <message>
        <source>Last step: %1</source>
        <translation>上一步：%1</translation>
    </message>
    <message>
        <source>Where does the search go next? Click the square, or click the knight if it has to backtrack.</source>
        <translation>搜索下一步去哪里？点击那一格；若须后退，则点击马。</translation>
    </message>
    <message>
        <source>You have %1 of %2 right.</source>
        <translation>%2 题中你答对了 %1 题。</translation>
    </message>
</context>
<context>
    <name>kt::RacePanel</name>
    <message>
        <source>Closed tour</source>
        <translation>闭合巡游</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>kt::RuleDialog</name>
    <message>
        <source>Custom Rule</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>Variables for the candidate square</source>
        <translation>候选格的变量</translation>
    </message>
    <message>
        <source>Delete This Rule</source>
        <translation>删除此规则</translation>
    </message>
    <message>
        <source>%1 of %2 starts solved, %3 with no backtrack.</source>
        <translation>%2 个起点中解出 %1 个，%3 个无需回溯。</translation>
    </message>
</context>
<context>
    <name>kt::RunController</name>
    <message>
        <source>Go to Step</source>
        <translation>转到某一步</translation>
    </message>
    <message>
        <source>The number of a step (advances and backtracks both count):</source>
        <translation>步骤的编号（前进和回溯都计入）：</translation>
    </message>
    <message>
        <source>Enter a whole number, 0 or more.</source>
        <translation>请输入不小于 0 的整数。</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>kt::SaveController</name>
    <message>
        <source>%1 has been changed by another program. Replace it anyway?</source>
        <translation>%1 已被其他程序修改。仍要替换吗？</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>kt::SearchNotices</name>
    <message>
        <source>Next step: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>This is tour number %1 from this square.</source>
        <translation>这是从该格出发的第 %1 条。</translation>
    </message>
    <message>
        <source>Found with no backtracks.</source>
        <translation>没有回溯就找到了。</translation>
    </message>
    <message>
        <source>Found after %1.</source>
        <translation>经过 %1后找到。</translation>
    </message>
    <message>
        <source>%1 needs many backtracks from %2. Auto can build a tour at once.</source>
        <translation>%1 从 %2 出发需要大量回溯。“自动”可以立即构造一条巡游。</translation>
    </message>
    <message>
        <source>Auto has built a tour from %1, and plays it move by move.</source>
        <translation>“自动”已构造出从 %1 出发的巡游，并逐着播放。</translation>
    </message>
    <message>
        <source>Searching from %1. Click another square to start again there.</source>
        <translation>正在从 %1 搜索。点击另一格可从那里重新开始。</translation>
    </message>
    <message>
        <source>Both take their steps at the same time. The first to finish wins.</source>
        <translation>时钟每走一下，双方各走一步。先完成者获胜。</translation>
    </message>
    <message>
        <source>The search for another tour gave up.</source>
        <translation>寻找另一条巡游的搜索已放弃。</translation>
    </message>
    <message numerus="yes">
        <source>There is no other %1 from %2: you have seen all %n.</source>
        <translation>
            <numerusform>没有其他从 %2 出发的%1了：全部 %n 个你都已看过。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no other %1 from %2: the search tried everything, and found %3.</source>
        <translation>没有其他从 %2 出发的%1了：搜索已试遍所有走法，共找到 %3 个。</translation>
    </message>
    <message>
        <source>The search does not know that, so it has to try everything.</source>
        <translation>搜索并不知道这一点，所以必须试遍所有走法。</translation>
    </message>
    <message>
        <source>An example: this search meets dead ends, and backtracks.</source>
        <translation>示例：这次搜索会遇到死路，然后回溯。</translation>
    </message>
    <message>
        <source>Paused. Press Space to play, or the right arrow to take one step. Click a diamond to try that move.</source>
        <translation>已暂停。按空格键播放，或按右方向键走一步。点击菱形可试走那一着。</translation>
    </message>
</context>
<context>
    <name>kt::SetupPanel</name>
    <message>
        <source>Closed tour</source>
        <translation>闭合巡游</translation>
    </message>
    <message>
        <source>The last square must be a knight&apos;s move from the first</source>
        <translation>最后一格必须能一步跳回第一格</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Backtrack as soon as the tour cannot be completed</source>
        <translation>一旦确定无法完成巡游就回溯</translation>
    </message>
    <message>
        <source>The same seed gives the same tour</source>
        <translation>相同的随机种子得到相同的巡游</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>No backtracking</source>
        <translation>不回溯</translation>
    </message>
    <message>
        <source>Stop at the first dead end</source>
        <translation>在第一个死路停止</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Custom move order</source>
        <translation>自定义走法顺序</translation>
    </message>
    <message>
        <source>Half-turn symmetry</source>
        <translation>180° 旋转对称</translation>
    </message>
    <message>
        <source>Quarter-turn symmetry</source>
        <translation>90° 旋转对称</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Give these options their default values</source>
        <translation>将这些选项恢复为默认值</translation>
    </message>
</context>
<context>
    <name>kt::SizeEdit</name>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
</context>
<context>
    <name>kt::SlidePreview</name>
    <message>
        <source>The lesson has no stops yet. In the main window, start a search, go to a step, and choose Lesson &gt; Add Stop.</source>
        <translation>课程还没有停顿点。请在主窗口中开始搜索，走到某一步，然后选择“课程 &gt; 添加停顿点”。</translation>
    </message>
</context>
<context>
    <name>kt::SquareMenu</name>
    <message>
        <source>&amp;Start Here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>&amp;End Here</source>
        <translation>在这里结束</translation>
    </message>
    <message>
        <source>Enter a whole number, 1 or more.</source>
        <translation>请输入不小于 1 的整数。</translation>
    </message>
    <message>
        <source>The number that %1 must get (leave it empty to remove the clue):</source>
        <translation>%1 必须得到的着数；留空则去掉已知数：</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>封锁</translation>
    </message>
    <message>
        <source>&amp;Free</source>
        <translation>解封</translation>
    </message>
    <message>
        <source>The tour starts on %1. Make it the end instead, and choose another start?</source>
        <translation>巡游从 %1 开始。要把它改为终点，并另选起点吗？</translation>
    </message>
    <message>
        <source>Set &amp;Move Number…</source>
        <translation>指定着数…</translation>
    </message>
    <message>
        <source>Set Move Number</source>
        <translation>指定着数</translation>
    </message>
</context>
<context>
    <name>kt::StackPanel</name>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Each level&apos;s moves, in order: tried ones are struck out, and the current one is boxed.</source>
        <translation>每层的走法按顺序排列：已试过的划掉，当前的加框。</translation>
    </message>
    <message>
        <source>A search&apos;s stack will be shown here.</source>
        <translation>搜索的栈将显示在这里。</translation>
    </message>
</context>
<context>
    <name>kt::StatusBar</name>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>No recovery copy: save your work</source>
        <translation>没有恢复副本：请保存</translation>
    </message>
</context>
<context>
    <name>kt::StopDialog</name>
    <message>
        <source>Begin a &amp;new part</source>
        <translation>开始新的部分(&amp;N)</translation>
    </message>
    <message>
        <source>Edit the Stop at Step %1</source>
        <translation>编辑第 %1 步的停顿点</translation>
    </message>
    <message>
        <source>Add a Stop at Step %1</source>
        <translation>在第 %1 步添加停顿点</translation>
    </message>
    <message>
        <source>Only for a question. It stays hidden until you continue.</source>
        <translation>仅用于提问。在你继续之前，答案保持隐藏。</translation>
    </message>
    <message>
        <source>Title of the &amp;part:</source>
        <translation>部分的标题(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Sentence:</source>
        <translation>文字(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Answer:</source>
        <translation>答案(&amp;A)：</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>显示：</translation>
    </message>
    <message>
        <source>The text has %1 characters, and the limit is %2.</source>
        <translation>文字有 %1 个字符，上限是 %2。</translation>
    </message>
    <message>
        <source>S&amp;tep:</source>
        <translation>步(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>kt::StrategyBar</name>
    <message>
        <source>Prune</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Move order</source>
        <translation>走法顺序</translation>
    </message>
    <message>
        <source>No backtracking</source>
        <translation>不回溯</translation>
    </message>
</context>
<context>
    <name>kt::StudyExporter</name>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>表格已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Export the Comparison</source>
        <translation>导出比较结果</translation>
    </message>
</context>
<context>
    <name>kt::StudyForm</name>
    <message>
        <source>Closed tours</source>
        <translation>闭合巡游</translation>
    </message>
    <message>
        <source>Give a range or a list of up to %1 sizes, like 5-30 or 5,6,8x10.</source>
        <translation>请给出一个范围或最多 %1 个尺寸的列表，如 5-30 或 5,6,8x10。</translation>
    </message>
    <message>
        <source>Sizes, such as 5-30</source>
        <translation>尺寸，如 5-30</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>步数上限</translation>
    </message>
    <message>
        <source>Run every start N times, with consecutive seeds</source>
        <translation>每个起点运行 N 次，使用连续的随机种子</translation>
    </message>
    <message>
        <source>Maximum start squares</source>
        <translation>最多起点数</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
</context>
<context>
    <name>kt::StudyPanel</name>
    <message>
        <source>Maps</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The size that the maps and the table show</source>
        <translation>分布图和表格所显示的尺寸</translation>
    </message>
    <message>
        <source>Add a Strategy…</source>
        <translation>添加策略…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The &amp;Chart, as PNG, SVG or PDF…</source>
        <translation>图表，存为 PNG、SVG 或 PDF…</translation>
    </message>
    <message>
        <source>The &amp;Maps, as PNG, SVG or PDF…</source>
        <translation>分布图，存为 PNG、SVG 或 PDF…</translation>
    </message>
    <message>
        <source>The &amp;Summary, as CSV…</source>
        <translation>汇总，存为 CSV…</translation>
    </message>
    <message>
        <source>Every &amp;Run, as CSV…</source>
        <translation>每次运行，存为 CSV…</translation>
    </message>
    <message>
        <source>Add a Strategy</source>
        <translation>添加策略</translation>
    </message>
    <message>
        <source>Click a square of a map to play that run.</source>
        <translation>点击分布图中的一格即可播放该次运行。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Export ▾</source>
        <translation>导出 ▾</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The &amp;Lengths, as PNG, SVG or PDF…</source>
        <translation>长度(&amp;L)，PNG、SVG 或 PDF…</translation>
    </message>
</context>
<context>
    <name>kt::StudyTable</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>kt::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>The depth of the search at each step. Drag to go back and forth; the wheel zooms. A wedge marks the first mistake, and a diamond a what-if.</source>
        <translation>搜索在每一步的深度。拖动可前后移动，滚轮可缩放。楔形标出第一个错着，菱形标出假设。</translation>
    </message>
</context>
<context>
    <name>kt::TourFile</name>
    <message>
        <source>This would discard moves, blocked squares, clues or what-ifs that have not been saved. Save them first?</source>
        <translation>这会丢弃尚未保存的走法、封锁的格子、已知数或假设。要先保存吗？</translation>
    </message>
    <message>
        <source>Save the Board</source>
        <translation>保存棋盘</translation>
    </message>
</context>
<context>
    <name>kt::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed: no limit</source>
        <translation>速度：不限</translation>
    </message>
    <message>
        <source>Steps per second: %1</source>
        <translation>每秒步数：%1</translation>
    </message>
</context>
<context>
    <name>kt::TreeView</name>
    <message>
        <source>Tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Zoom Out of the Tree</source>
        <translation>缩小搜索树</translation>
    </message>
    <message>
        <source>Zoom into the Tree</source>
        <translation>放大搜索树</translation>
    </message>
    <message>
        <source>Fit the Tree</source>
        <translation>显示整棵树</translation>
    </message>
    <message>
        <source>A triangle is a failed branch, with its backtracks: click to open it. × is a dead end, and ○ untried.</source>
        <translation>三角形是失败的分支及其回溯次数：点击可展开。× 是死路，○ 是未试。</translation>
    </message>
    <message>
        <source>Open All</source>
        <translation>全部展开</translation>
    </message>
</context>
<context>
    <name>kt::WhatIfEditor</name>
    <message>
        <source>A search is limited to %1 what-ifs.</source>
        <translation>一次搜索最多 %1 个假设。</translation>
    </message>
    <message>
        <source>What if move %1 goes to %2?</source>
        <translation>假如第 %1 着走 %2 呢？</translation>
    </message>
    <message>
        <source>too many backtracks to estimate</source>
        <translation>多得无法估计的回溯</translation>
    </message>
    <message>
        <source>Then the search takes %1; without the what-if, it takes %2.</source>
        <translation>那么搜索需要 %1；不加干预则需要 %2。</translation>
    </message>
</context>
<context>
    <name>kt::WhyPanel</name>
    <message>
        <source>Candidate squares</source>
        <translation>候选格</translation>
    </message>
    <message>
        <source>Auto builds the whole tour before the first move, so there is no choice to explain.</source>
        <translation>“自动”在第一着之前就构造好整条巡游，因此没有可解释的选择。</translation>
    </message>
    <message>
        <source>Start a search to see why it takes each step.</source>
        <translation>开始搜索即可看到每一步的原因。</translation>
    </message>
    <message>
        <source>Pause or slow down to see the reasons.</source>
        <translation>暂停或减速即可看到原因。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>There is nothing to decide.</source>
        <translation>没有需要决定的。</translation>
    </message>
    <message>
        <source>The ranking is hidden during a quiz.</source>
        <translation>测验期间不显示排序。</translation>
    </message>
    <message>
        <source>No move is tried from %1.</source>
        <translation>不从 %1 尝试任何走法。</translation>
    </message>
    <message>
        <source>The moves from %1, best first:</source>
        <translation>从 %1 出发的走法，最好的在前：</translation>
    </message>
    <message>
        <source>The moves from %1, in the move order:</source>
        <translation>从 %1 出发的走法，按走法顺序排列：</translation>
    </message>
    <message>
        <source>A log does not show why its program chose a move.</source>
        <translation>日志不能说明程序为什么选择某一着。</translation>
    </message>
</context>
</TS>
