<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Mở…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Xuất…</translation>
    </message>
    <message>
        <source>Export a picture or an animation</source>
        <translation>Xuất hình ảnh hoặc hoạt hình</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>T&amp;hoát</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>Copy &amp;Picture</source>
        <translation>Chép hình ả&amp;nh</translation>
    </message>
    <message>
        <source>&amp;Copy Numbered Grid</source>
        <translation>&amp;Chép lưới số</translation>
    </message>
    <message>
        <source>Paste and Check a &amp;Tour</source>
        <translation>&amp;Dán và kiểm tra hành trình</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Tìm kiếm</translation>
    </message>
    <message>
        <source>A click starts the search</source>
        <translation>Nhấp để bắt đầu tìm kiếm</translation>
    </message>
    <message>
        <source>By &amp;Hand</source>
        <translation>Tự đ&amp;i</translation>
    </message>
    <message>
        <source>A click moves the knight</source>
        <translation>Nhấp để đi quân mã</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>Chặn ô</translation>
    </message>
    <message>
        <source>A click blocks or frees a square</source>
        <translation>Nhấp để chặn hoặc mở một ô</translation>
    </message>
    <message>
        <source>Hi&amp;nt</source>
        <translation>&amp;Gợi ý</translation>
    </message>
    <message>
        <source>&amp;Finish It for Me</source>
        <translation>Đi nốt giú&amp;p tôi</translation>
    </message>
    <message>
        <source>C&amp;lear the Path</source>
        <translation>&amp;Xóa đường đi</translation>
    </message>
    <message>
        <source>Free &amp;All Squares</source>
        <translation>&amp;Mở mọi ô</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Không</translation>
    </message>
    <message>
        <source>&amp;Half Turn (180°)</source>
        <translation>&amp;Xoay 180°</translation>
    </message>
    <message>
        <source>&amp;Quarter Turn (90°)</source>
        <translation>X&amp;oay 90°</translation>
    </message>
    <message>
        <source>Clear the Con&amp;ditions</source>
        <translation>Xóa các điều &amp;kiện</translation>
    </message>
    <message>
        <source>Remove the end square, the clues and the symmetry</source>
        <translation>Bỏ ô kết thúc, các số cho trước và đối xứng</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Chạy</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Chạy hoặc tạm dừng</translation>
    </message>
    <message>
        <source>Play Back&amp;wards</source>
        <translation>Chạy &amp;ngược</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>&amp;Tiến một bước</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>&amp;Lùi một bước</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Bắt đầu lại</translation>
    </message>
    <message>
        <source>Skip to the &amp;End</source>
        <translation>Nhảy đến c&amp;uối</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>Nh&amp;anh hơn</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Chậ&amp;m hơn</translation>
    </message>
    <message>
        <source>Next &amp;Dead End</source>
        <translation>Ngõ cụt &amp;kế tiếp</translation>
    </message>
    <message>
        <source>Pre&amp;vious Dead End</source>
        <translation>Ngõ cụt t&amp;rước</translation>
    </message>
    <message>
        <source>&amp;Go to Step…</source>
        <translation>Đến bước…</translation>
    </message>
    <message>
        <source>Rando&amp;m Start</source>
        <translation>Ô ngẫu nh&amp;iên</translation>
    </message>
    <message>
        <source>Start from a random square, with a new seed</source>
        <translation>Bắt đầu từ một ô ngẫu nhiên, với seed mới</translation>
    </message>
    <message>
        <source>&amp;Next Tour</source>
        <translation>&amp;Hành trình khác</translation>
    </message>
    <message>
        <source>Continue the search to find another tour</source>
        <translation>Tìm tiếp một hành trình khác</translation>
    </message>
    <message>
        <source>Count &amp;Tours…</source>
        <translation>Đếm hành trình…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Phóng to</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Thu nhỏ</translation>
    </message>
    <message>
        <source>Fit the &amp;Board</source>
        <translation>&amp;Vừa bàn cờ</translation>
    </message>
    <message>
        <source>&amp;Go to Square or Move…</source>
        <translation>Đến ô hoặc nước đ&amp;i…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Hướng dẫn</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Phím tắt</translation>
    </message>
    <message>
        <source>&amp;About Knight&apos;s Tour</source>
        <translation>&amp;Giới thiệu Mã đi tuần</translation>
    </message>
    <message>
        <source>Search Anyway</source>
        <translation>Vẫn tìm</translation>
    </message>
    <message>
        <source>Watch the search try everything and fail</source>
        <translation>Xem thuật toán thử hết và thất bại</translation>
    </message>
    <message>
        <source>Use Auto</source>
        <translation>Dùng Tự động</translation>
    </message>
    <message>
        <source>Build a tour from this square at once</source>
        <translation>Dựng ngay một hành trình từ ô này</translation>
    </message>
    <message>
        <source>Start in the Corner</source>
        <translation>Bắt đầu ở góc</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Go to the F&amp;irst Mistake</source>
        <translation>Đến sai lầ&amp;m đầu tiên</translation>
    </message>
    <message>
        <source>S&amp;kip This Branch</source>
        <translation>Bỏ &amp;qua nhánh này</translation>
    </message>
    <message>
        <source>First Mistake</source>
        <translation>Sai lầm đầu</translation>
    </message>
    <message>
        <source>Export the &amp;Tree…</source>
        <translation>Xuất &amp;cây…</translation>
    </message>
    <message>
        <source>Export the tree as PNG, SVG or PDF</source>
        <translation>Xuất cây thành PNG, SVG hoặc PDF</translation>
    </message>
    <message>
        <source>Step b&amp;y Line</source>
        <translation>Chạy từn&amp;g dòng</translation>
    </message>
    <message>
        <source>Run one line of the code</source>
        <translation>Chạy một dòng mã nguồn</translation>
    </message>
    <message>
        <source>Go to the step that undoes this move. If that is too far ahead, try a better move first</source>
        <translation>Đến bước rút lại nước này; nếu quá xa thì thử một nước tốt hơn trước</translation>
    </message>
    <message>
        <source>Clear the W&amp;hat-Ifs</source>
        <translation>&amp;Xóa các giả định</translation>
    </message>
    <message>
        <source>Return to the search without any what-ifs</source>
        <translation>Trở lại quá trình tìm kiếm không có giả định</translation>
    </message>
    <message>
        <source>&amp;Quiz Me</source>
        <translation>Đố &amp;tôi</translation>
    </message>
    <message>
        <source>Hide the search&apos;s choice, and guess it</source>
        <translation>Ẩn lựa chọn của cuộc tìm kiếm để bạn đoán</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>End the Quiz</source>
        <translation>Thôi đố</translation>
    </message>
    <message>
        <source>Find the first move that the chosen heuristic would not have made</source>
        <translation>Tìm nước đầu tiên mà heuristic đã chọn sẽ không đi</translation>
    </message>
    <message>
        <source>Race Tw&amp;o Strategies</source>
        <translation>&amp;Cho hai chiến lược đua</translation>
    </message>
    <message>
        <source>Go to First Difference</source>
        <translation>Đến chỗ khác nhau đầu tiên</translation>
    </message>
    <message>
        <source>&amp;Compare Strategies</source>
        <translation>&amp;So sánh các chiến lược</translation>
    </message>
    <message>
        <source>End the Race</source>
        <translation>Kết thúc cuộc đua</translation>
    </message>
    <message>
        <source>First Difference</source>
        <translation>Chỗ khác nhau đầu tiên</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Compare &amp;with the Chosen Strategy</source>
        <translation>So sánh &amp;với chiến lược đã chọn</translation>
    </message>
    <message>
        <source>Backtrack from Here</source>
        <translation>Quay lui từ đây</translation>
    </message>
    <message>
        <source>Turn backtracking on, and continue from this dead end</source>
        <translation>Bật quay lui và tiếp tục từ ngõ cụt này</translation>
    </message>
    <message>
        <source>Step Ba&amp;ck by Line</source>
        <translation>Lùi một &amp;dòng</translation>
    </message>
    <message>
        <source>Full Scr&amp;een</source>
        <translation>Toàn màn &amp;hình</translation>
    </message>
    <message>
        <source>Present the &amp;Built-in Lesson</source>
        <translation>Trình chiếu bài giảng có &amp;sẵn</translation>
    </message>
    <message>
        <source>Open a &amp;Copy of the Built-in Lesson</source>
        <translation>Mở &amp;bản sao của bài giảng có sẵn</translation>
    </message>
    <message>
        <source>&amp;Add Stop…</source>
        <translation>Thêm điểm &amp;dừng…</translation>
    </message>
    <message>
        <source>&amp;Edit the Lesson</source>
        <translation>Sử&amp;a bài giảng</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Trình chiếu</translation>
    </message>
    <message>
        <source>Reset the Lay&amp;out</source>
        <translation>Đặ&amp;t lại bố cục</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Hiện đáp án</translation>
    </message>
    <message>
        <source>Find a tour that fits the clues</source>
        <translation>Tìm một hành trình khớp với các số cho trước</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Hide the Counts</source>
        <translation>Ẩn các số đếm</translation>
    </message>
    <message>
        <source>Start the Lesson</source>
        <translation>Bắt đầu bài giảng</translation>
    </message>
    <message>
        <source>&amp;Save Board</source>
        <translation>&amp;Lưu bàn cờ</translation>
    </message>
    <message>
        <source>Save Board &amp;As…</source>
        <translation>Lưu bàn cờ &amp;thành…</translation>
    </message>
    <message>
        <source>Show &amp;Backtracking</source>
        <translation>Xem &amp;quay lui</translation>
    </message>
    <message>
        <source>Skip to the Dead End</source>
        <translation>Nhảy đến ngõ cụt</translation>
    </message>
    <message>
        <source>Watch a short search that meets dead ends</source>
        <translation>Xem một lần tìm kiếm ngắn có gặp ngõ cụt</translation>
    </message>
    <message>
        <source>Back to My Board</source>
        <translation>Về bàn cờ của tôi</translation>
    </message>
    <message>
        <source>&amp;Debug My Program…</source>
        <translation>&amp;Gỡ lỗi chương trình của tôi…</translation>
    </message>
    <message>
        <source>Find the step at which your own program goes wrong</source>
        <translation>Tìm bước mà chương trình của bạn đi sai</translation>
    </message>
    <message>
        <source>Co&amp;ntinue Presenting</source>
        <translation>Tiếp tục trình ch&amp;iếu</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>There are no steps to animate.</source>
        <translation>Không có bước nào để tạo hoạt hình.</translation>
    </message>
    <message>
        <source>The first step, %1, comes after the last, %2.</source>
        <translation>Bước đầu (%1) nằm sau bước cuối (%2).</translation>
    </message>
    <message>
        <source>That is %1 frames, and the limit is %2. Choose a shorter range of steps, or %3 steps per frame.</source>
        <translation>Như vậy là %1 khung hình, trong khi giới hạn là %2. Hãy chọn ít bước hơn, hoặc %3 bước mỗi khung.</translation>
    </message>
    <message>
        <source>An animation is limited to %1 pixels per side. Choose a smaller size, or a still picture.</source>
        <translation>Hoạt hình giới hạn ở %1 điểm ảnh mỗi cạnh. Hãy chọn cỡ nhỏ hơn, hoặc ảnh tĩnh.</translation>
    </message>
    <message>
        <source>The first step and the steps per frame must be at least 1.</source>
        <translation>Bước đầu tiên và số bước mỗi khung hình phải ít nhất là 1.</translation>
    </message>
    <message>
        <source>An animation must have from 1 to %1 frames per second.</source>
        <translation>Ảnh động phải có từ 1 đến %1 khung hình mỗi giây.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 does not apply here; it is for: %2.</source>
        <translation>--%1 không dùng được ở đây; nó dành cho: %2.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Thừa đối số &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected %3.</source>
        <translation>--%1 không thể là &quot;%2&quot;: cần %3.</translation>
    </message>
    <message>
        <source>a whole number from 1, or all</source>
        <translation>một số nguyên từ 1, hoặc all</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>một số nguyên từ %1 đến %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>một trong %1</translation>
    </message>
    <message>
        <source>N or ROWSxCOLUMNS, each from 1 to %1</source>
        <translation>N hoặc HÀNGxCỘT, mỗi số từ 1 đến %1</translation>
    </message>
    <message>
        <source>%1, the size of the board in %2</source>
        <translation>%1, tức cỡ bàn cờ trong %2</translation>
    </message>
    <message>
        <source>a number of seconds, or 0 for no limit</source>
        <translation>một số giây, hoặc 0 nếu không giới hạn</translation>
    </message>
    <message>
        <source>FIRST-LAST, like 1-200</source>
        <translation>ĐẦU-CUỐI, như 1-200</translation>
    </message>
    <message>
        <source>--frames needs -o with a name that ends in .png.</source>
        <translation>--frames cần -o với tên kết thúc bằng .png.</translation>
    </message>
    <message>
        <source>--%1 is for animations: use -o with a name that ends in .gif, or --frames.</source>
        <translation>--%1 dành cho hoạt hình: hãy dùng -o với tên kết thúc bằng .gif, hoặc --frames.</translation>
    </message>
    <message>
        <source>a square of the %1 board, from a1 to %2 or from %5,%5 to %3,%4</source>
        <translation>một ô của bàn cờ %1, từ a1 đến %2 hoặc từ %5,%5 đến %3,%4</translation>
    </message>
    <message>
        <source>a range or a list of up to %1 sizes, like 5-30 or 5,6,8x10</source>
        <translation>một khoảng hoặc danh sách tối đa %1 kích thước, như 5-30 hoặc 5,6,8x10</translation>
    </message>
    <message>
        <source>--sizes cannot be used with --size or --board.</source>
        <translation>--sizes không thể dùng cùng --size hoặc --board.</translation>
    </message>
    <message>
        <source>--rule cannot be &quot;%1&quot;. %2</source>
        <translation>--rule không thể là &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>the digits 1 to 8, each once, like 81726354; or the eight knight&apos;s moves, as pairs or as two arrays</source>
        <translation>các chữ số 1 đến 8, mỗi số một lần, như 81726354; hoặc tám nước đi của mã, dạng cặp hoặc hai mảng</translation>
    </message>
    <message>
        <source>something like &quot;%1&quot;</source>
        <translation>dạng như &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Give either --heuristic or --rule, not both.</source>
        <translation>Hãy dùng --heuristic hoặc --rule, không dùng cả hai.</translation>
    </message>
    <message>
        <source>With --reading %1 it is read as: %2.</source>
        <translation>Với --reading %1, văn bản được hiểu là: %2.</translation>
    </message>
    <message>
        <source>Read as: %1.</source>
        <translation>Được hiểu là: %1.</translation>
    </message>
    <message>
        <source>--reading needs --board here.</source>
        <translation>Ở đây --reading cần --board.</translation>
    </message>
    <message>
        <source>%1 needs a file, or - for standard input.</source>
        <translation>%1 cần một tệp, hoặc - để đọc đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>--%1 needs the knight&apos;s eight moves, each once.</source>
        <translation>--%1 cần đủ tám nước đi của quân mã, mỗi nước một lần.</translation>
    </message>
    <message>
        <source>That is the order %1. To swap rows and columns, give %2.</source>
        <translation>Đó là thứ tự %1. Để đổi chỗ hàng và cột, hãy dùng %2.</translation>
    </message>
    <message>
        <source>auto does not search, so it cannot stop at a dead end or search anyway: choose another --heuristic.</source>
        <translation>auto không tìm kiếm nên không thể dừng ở ngõ cụt hay cứ tìm tiếp: hãy chọn --heuristic khác.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file nor a command (solve, explain, compare, count, check, diagnose, lesson).</source>
        <translation>&quot;%1&quot; không phải là tệp, cũng không phải là lệnh (solve, explain, compare, count, check, diagnose, lesson).</translation>
    </message>
    <message>
        <source>it is also an input, so choose another name</source>
        <translation>nó cũng là tệp đầu vào, hãy chọn tên khác</translation>
    </message>
    <message>
        <source>No --start was given, so %1 is used instead.</source>
        <translation>Không có --start, nên %1 được dùng thay.</translation>
    </message>
    <message>
        <source>The board in %1 has no tour whichever symbol is a free square, so say which one is meant. With --reading 1 it is read as: %2. With --reading 2 it is read as: %3.</source>
        <translation>Bàn cờ trong %1 không có hành trình dù ký hiệu nào là ô trống, vì vậy hãy cho biết ý bạn là ký hiệu nào. Với --reading 1, nó được đọc là: %2. Với --reading 2, nó được đọc là: %3.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Xem %1.</translation>
    </message>
</context>
<context>
    <name>Assessment</name>
    <message>
        <source>%1 contains a board, but no tour to check.</source>
        <translation>%1 chứa một bàn cờ nhưng không có hành trình để kiểm tra.</translation>
    </message>
    <message>
        <source>The board is %1, but %2 was asked for.</source>
        <translation>Bàn cờ là %1, nhưng yêu cầu là %2.</translation>
    </message>
    <message>
        <source>It starts on %1, but %2 was asked for.</source>
        <translation>Nó bắt đầu ở %1, nhưng yêu cầu là %2.</translation>
    </message>
    <message>
        <source>The tour is not closed, but a closed tour was asked for.</source>
        <translation>Hành trình không khép kín, nhưng yêu cầu là hành trình khép kín.</translation>
    </message>
    <message>
        <source>If they are holes, give --reading 2.</source>
        <translation>Nếu đó là các ô bị chặn, hãy dùng --reading 2.</translation>
    </message>
    <message>
        <source>If it has another size, give --size.</source>
        <translation>Nếu bàn cờ có kích thước khác, hãy dùng --size.</translation>
    </message>
    <message>
        <source>With --reading %1 it is read as: %2.</source>
        <translation>Với --reading %1, văn bản được hiểu là: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n more reading(s).</source>
        <translation>
            <numerusform>Còn %n cách đọc khác.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a call log. Give it to knights-tour diagnose.</source>
        <translation>Đây là nhật ký lời gọi. Hãy đưa nó cho knights-tour diagnose.</translation>
    </message>
    <message>
        <source>To choose one, give --start, or --origin 0 or 1.</source>
        <translation>Để chọn một, hãy dùng --start, hoặc --origin 0 hay 1.</translation>
    </message>
</context>
<context>
    <name>CandidateRows</name>
    <message>
        <source>next</source>
        <translation>kế tiếp</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>đã thử</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>With check, --%1 needs --heuristic or --rule.</source>
        <translation>Với check, --%1 cần --heuristic hoặc --rule.</translation>
    </message>
    <message>
        <source>auto does not rank moves, so a tour cannot be compared with it: choose another --heuristic.</source>
        <translation>auto không xếp hạng nước đi nên không thể so sánh với hành trình: hãy chọn --heuristic khác.</translation>
    </message>
    <message>
        <source>The diagnosis gave up at the limit of %1.</source>
        <translation>Việc chẩn đoán đã bỏ cuộc ở giới hạn %1.</translation>
    </message>
</context>
<context>
    <name>CheckManyCommand</name>
    <message>
        <source>File</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Kết luận</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số hàng</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Số cột</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Đã đi</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Đạt</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Vấn đề</translation>
    </message>
    <message>
        <source>The results for several files can be written only as CSV.</source>
        <translation>Kết quả của nhiều tệp chỉ có thể ghi dưới dạng CSV.</translation>
    </message>
    <message>
        <source>Only one file at a time can be compared with a heuristic or a rule.</source>
        <translation>Mỗi lần chỉ có thể so sánh một tệp với một heuristic hoặc một quy tắc.</translation>
    </message>
    <message>
        <source>The folder has no files.</source>
        <translation>Thư mục không có tệp nào.</translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>A comparison cannot be written to &quot;%1&quot;: use the extension csv, txt, png, svg or pdf.</source>
        <translation>Không thể ghi bảng so sánh vào &quot;%1&quot;: tên phải kết thúc bằng csv, txt, png, svg hoặc pdf.</translation>
    </message>
</context>
<context>
    <name>ComparisonMap</name>
    <message>
        <source>Backtracks:</source>
        <translation>Quay lui:</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>bỏ cuộc</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>không thể</translation>
    </message>
    <message>
        <source>%1 solved, %2 with no backtrack</source>
        <translation>giải được %1, %2 không quay lui</translation>
    </message>
    <message>
        <source>Backtracks from each start</source>
        <translation>Số lần quay lui từ mỗi ô xuất phát</translation>
    </message>
    <message>
        <source>full tour</source>
        <translation>hành trình đầy đủ</translation>
    </message>
    <message>
        <source>stuck, with the walk&apos;s length</source>
        <translation>bị kẹt, kèm độ dài lượt đi</translation>
    </message>
    <message>
        <source>%1 full tours</source>
        <translation>%1 hành trình đầy đủ</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>With pruning.</source>
        <translation>Có cắt tỉa.</translation>
    </message>
    <message>
        <source>A run gives up after %1.</source>
        <translation>Mỗi lượt bỏ cuộc sau %1.</translation>
    </message>
    <message>
        <source>A sample of %1 evenly spaced starts out of %2.</source>
        <translation>Mẫu gồm %1 ô xuất phát cách đều trong số %2.</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heuristic</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Giải được</translation>
    </message>
    <message>
        <source>No backtrack</source>
        <translation>Không quay lui</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Bỏ cuộc</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Không thể</translation>
    </message>
    <message>
        <source>Median backtracks</source>
        <translation>Quay lui trung vị</translation>
    </message>
    <message>
        <source>Worst backtracks</source>
        <translation>Quay lui tối đa</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>%1: a tour after %2</source>
        <translation>%1: có hành trình sau %2</translation>
    </message>
    <message>
        <source>%1: impossible</source>
        <translation>%1: không thể</translation>
    </message>
    <message>
        <source>%1: gave up after %2</source>
        <translation>%1: bỏ cuộc sau %2</translation>
    </message>
    <message numerus="yes">
        <source>%n size(s) from %1 to %2</source>
        <translation>
            <numerusform>%n kích thước từ %1 đến %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Closed tours of %1.</source>
        <translation>Hành trình khép kín trên %1.</translation>
    </message>
    <message>
        <source>Open tours of %1.</source>
        <translation>Hành trình mở trên %1.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>Ô bị chặn: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) are blocked.</source>
        <translation>
            <numerusform>Có %n ô bị chặn.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the rule %2.</source>
        <translation>%1 là quy tắc %2.</translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>Seed %1.</translation>
    </message>
    <message>
        <source>The larger boards are sampled, with at most %1 evenly spaced starts.</source>
        <translation>Các bàn cờ lớn được lấy mẫu, với tối đa %1 ô xuất phát cách đều.</translation>
    </message>
    <message>
        <source>For a run that gave up, the backtracks so far are counted, so ≥ marks a lower bound.</source>
        <translation>Lần chạy bỏ cuộc được tính bằng số lần đã quay lui, nên ≥ chỉ cận dưới.</translation>
    </message>
    <message>
        <source>Without backtracking.</source>
        <translation>Không quay lui.</translation>
    </message>
    <message>
        <source>Starts with no tour are searched too.</source>
        <translation>Các ô xuất phát không có hành trình cũng được tìm.</translation>
    </message>
    <message>
        <source>%1 trials from each start, with seeds %2 to %3.</source>
        <translation>%1 lần thử từ mỗi ô xuất phát, với seed từ %2 đến %3.</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Lượt đi</translation>
    </message>
    <message>
        <source>Full tours</source>
        <translation>Hành trình đầy đủ</translation>
    </message>
    <message>
        <source>Shortest walk</source>
        <translation>Ngắn nhất</translation>
    </message>
    <message>
        <source>Mean length</source>
        <translation>Độ dài trung bình</translation>
    </message>
    <message>
        <source>Longest walk</source>
        <translation>Dài nhất</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>With repeated trials, a comparison is limited to %1 runs in all. Use fewer trials, starts or strategies.</source>
        <translation>Khi thử nhiều lần, một phép so sánh chỉ được có tối đa %1 lần chạy. Hãy giảm số lần thử, số ô xuất phát hoặc số chiến lược.</translation>
    </message>
    <message numerus="yes">
        <source>%1: stopped after %n square(s)</source>
        <translation>
            <numerusform>%1: dừng sau %n ô</numerusform>
        </translation>
    </message>
    <message>
        <source>All sizes</source>
        <translation>Mọi kích thước</translation>
    </message>
</context>
<context>
    <name>ConditionText</name>
    <message>
        <source>Clues are limited to boards of %1 squares, and this one has %2.</source>
        <translation>Số cho trước chỉ dùng được với bàn cờ tối đa %1 ô, mà bàn này có %2 ô.</translation>
    </message>
    <message>
        <source>Symmetry is limited to boards of %1 squares, and this one has %2.</source>
        <translation>Đối xứng chỉ dùng được với bàn cờ tối đa %1 ô, mà bàn này có %2 ô.</translation>
    </message>
    <message>
        <source>A quarter turn needs a square board, and this one is %1.</source>
        <translation>Phép quay một phần tư vòng cần bàn cờ vuông, mà bàn này là %1.</translation>
    </message>
    <message>
        <source>The board does not have that symmetry: the rotation moves %1, which is blocked, to %2, which is not.</source>
        <translation>Bàn cờ không có đối xứng đó: phép quay đưa ô bị chặn %1 đến ô không bị chặn %2.</translation>
    </message>
    <message>
        <source>The tour cannot end on %1, which is blocked.</source>
        <translation>Hành trình không thể kết thúc ở %1 vì ô này bị chặn.</translation>
    </message>
    <message>
        <source>The tour cannot end on %1, where it starts.</source>
        <translation>Hành trình không thể kết thúc ở %1, nơi nó bắt đầu.</translation>
    </message>
    <message>
        <source>Move %1 cannot be on %2, which is blocked.</source>
        <translation>Nước %1 không thể ở %2 vì ô này bị chặn.</translation>
    </message>
    <message>
        <source>Move %1 cannot be on both %2 and %3.</source>
        <translation>Nước %1 không thể vừa ở %2 vừa ở %3.</translation>
    </message>
    <message>
        <source>%1 cannot be both move %2 and move %3.</source>
        <translation>%1 không thể vừa là nước %2 vừa là nước %3.</translation>
    </message>
    <message>
        <source>Move %1 must be on %2.</source>
        <translation>Nước %1 phải ở %2.</translation>
    </message>
    <message>
        <source>It is the only tour that fits the clues.</source>
        <translation>Đây là hành trình duy nhất khớp với các số cho trước.</translation>
    </message>
    <message>
        <source>Other tours fit the clues too.</source>
        <translation>Còn những hành trình khác cũng khớp với các số cho trước.</translation>
    </message>
    <message>
        <source>The search for a second tour that fits the clues gave up.</source>
        <translation>Việc tìm hành trình thứ hai khớp với các số cho trước đã bỏ cuộc.</translation>
    </message>
    <message>
        <source>It is symmetric: a half turn leaves it unchanged.</source>
        <translation>Hành trình này đối xứng: quay nửa vòng vẫn không đổi.</translation>
    </message>
    <message>
        <source>It is symmetric: a quarter turn leaves it unchanged.</source>
        <translation>Hành trình này đối xứng: quay một phần tư vòng vẫn không đổi.</translation>
    </message>
    <message>
        <source>%1 cannot be move %2: the moves on this board are %4 to %3.</source>
        <translation>%1 không thể là nước %2: các nước trên bàn cờ này là từ %4 đến %3.</translation>
    </message>
    <message>
        <source>The tour cannot start on %1, which is blocked.</source>
        <translation>Hành trình không thể bắt đầu ở %1 vì ô này bị chặn.</translation>
    </message>
</context>
<context>
    <name>CostText</name>
    <message>
        <source>an estimated %1 backtracks</source>
        <translation>ước tính %1 lần quay lui</translation>
    </message>
    <message>
        <source>about %1 minutes</source>
        <translation>khoảng %1 phút</translation>
    </message>
    <message>
        <source>about %1 hours</source>
        <translation>khoảng %1 giờ</translation>
    </message>
    <message>
        <source>about %1 days</source>
        <translation>khoảng %1 ngày</translation>
    </message>
    <message>
        <source>about %1 years</source>
        <translation>khoảng %1 năm</translation>
    </message>
    <message>
        <source>From %1 the search makes no mistake: it finds a tour with no backtrack.</source>
        <translation>Từ %1, phép tìm kiếm không mắc sai lầm nào: nó tìm ra hành trình mà không quay lui.</translation>
    </message>
    <message>
        <source>From %1 the search finds a tour after %2.</source>
        <translation>Từ %1, phép tìm kiếm tìm ra hành trình sau %2.</translation>
    </message>
    <message>
        <source>The 95% interval is %1 to %2.</source>
        <translation>Khoảng tin cậy 95% là từ %1 đến %2.</translation>
    </message>
    <message>
        <source>Its first mistake is move %1, to %2, which costs %3.</source>
        <translation>Sai lầm đầu tiên là nước %1, đến %2, làm mất %3.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Nước</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Ô</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>Quay lui</translation>
    </message>
    <message>
        <source>This search is too large to find its first mistake, or to estimate how long it will take.</source>
        <translation>Phép tìm kiếm này quá lớn nên không thể biết nó sai ở đâu hay sẽ mất bao lâu.</translation>
    </message>
    <message>
        <source>under two minutes</source>
        <translation>chưa đến hai phút</translation>
    </message>
    <message>
        <source>At this speed: %1 to go.</source>
        <translation>Với tốc độ này: còn %1.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>ít nhất %1</translation>
    </message>
    <message>
        <source>No %1 can follow move %2, to %3.</source>
        <translation>Sau nước %2, đến %3, không thể có %1.</translation>
    </message>
    <message>
        <source>The first mistake is move %1, to %2: no %3 can follow it.</source>
        <translation>Sai lầm đầu tiên là nước %1, đến %2: sau nó không thể có %3.</translation>
    </message>
    <message>
        <source>No %1 starts from %2, and the search takes %3 to try everything.</source>
        <translation>Không có %1 nào bắt đầu từ %2, và phép tìm kiếm mất %3 để thử hết.</translation>
    </message>
    <message>
        <source>It will cost %1.</source>
        <translation>Nước này sẽ làm mất %1.</translation>
    </message>
    <message>
        <source>The whole search takes %1.</source>
        <translation>Toàn bộ phép tìm kiếm cần %1.</translation>
    </message>
</context>
<context>
    <name>CountCommand</name>
    <message>
        <source>--estimate gives an estimate, on up to %1 squares.</source>
        <translation>--estimate cho một ước lượng, trên tối đa %1 ô.</translation>
    </message>
    <message>
        <source>The count gave up at the limit of %1.</source>
        <translation>Việc đếm đã bỏ cuộc ở giới hạn %1.</translation>
    </message>
    <message>
        <source>An estimate never ends by itself, so its --time-limit cannot be 0.</source>
        <translation>Việc ước lượng không tự kết thúc, nên --time-limit không thể là 0.</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message>
        <source>This board is too large to count exactly within the limit of %1 of memory.</source>
        <translation>Bàn cờ này quá lớn để đếm chính xác trong giới hạn %1 bộ nhớ.</translation>
    </message>
    <message>
        <source>This board has %1 free squares, and an estimate is limited to %2.</source>
        <translation>Bàn cờ này có %1 ô trống, còn ước lượng chỉ giới hạn ở %2.</translation>
    </message>
    <message>
        <source>The tours are too rare to estimate in this time, so their number is unknown.</source>
        <translation>Hành trình quá hiếm để ước lượng trong thời gian này. Không có kết luận gì về số lượng.</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>khoảng %1</translation>
    </message>
    <message>
        <source>This is an estimate. Its 95% interval is %1 to %2, or ±%3%.</source>
        <translation>Đây là ước lượng. Khoảng tin cậy 95% là từ %1 đến %2, tức ±%3%.</translation>
    </message>
</context>
<context>
    <name>DiagnoseCommand</name>
    <message>
        <source>This is a call log. Give the size of its board, such as --size 8.</source>
        <translation>Đây là nhật ký lời gọi. Hãy cho biết kích thước bàn cờ, chẳng hạn --size 8.</translation>
    </message>
    <message>
        <source>A call log cannot be written to a file.</source>
        <translation>Không thể ghi nhật ký lời gọi ra tệp.</translation>
    </message>
    <message>
        <source>It starts on %1, but %2 was asked for.</source>
        <translation>Nó bắt đầu ở %1, nhưng yêu cầu là %2.</translation>
    </message>
    <message>
        <source>To find the bug, let your program print a call log.</source>
        <translation>Để tìm lỗi, hãy cho chương trình của bạn in nhật ký lời gọi.</translation>
    </message>
    <message>
        <source>Then run this, with the size of your board:</source>
        <translation>Sau đó chạy lệnh này, với kích thước bàn cờ của bạn:</translation>
    </message>
    <message>
        <source>A call log is checked against the rules of backtracking only, and not against a strategy.</source>
        <translation>Nhật ký lời gọi chỉ được kiểm tra theo các quy tắc quay lui, không theo một chiến lược.</translation>
    </message>
</context>
<context>
    <name>DiagnosisText</name>
    <message>
        <source>a square off the board</source>
        <translation>một ô ngoài bàn cờ</translation>
    </message>
    <message>
        <source>the top row</source>
        <translation>hàng trên cùng</translation>
    </message>
    <message>
        <source>the left column</source>
        <translation>cột ngoài cùng bên trái</translation>
    </message>
    <message>
        <source>the bottom row</source>
        <translation>hàng dưới cùng</translation>
    </message>
    <message>
        <source>the right column</source>
        <translation>cột ngoài cùng bên phải</translation>
    </message>
    <message>
        <source>No program was tried, because diagnosis is limited to boards of %1 squares.</source>
        <translation>Chưa thử chương trình nào, vì chỉ chẩn đoán được bàn cờ có tối đa %1 ô.</translation>
    </message>
    <message>
        <source>The search for a program that prints this gave up.</source>
        <translation>Việc tìm chương trình in ra kết quả này đã bỏ cuộc.</translation>
    </message>
    <message>
        <source>None of the programs that were tried prints exactly this.</source>
        <translation>Không chương trình nào đã thử in ra đúng kết quả này.</translation>
    </message>
    <message>
        <source>It takes the first free square in its move order.</source>
        <translation>Nó chọn ô trống đầu tiên theo thứ tự nước đi.</translation>
    </message>
    <message>
        <source>It prefers the square with the fewest onward moves (Warnsdorff&apos;s rule).</source>
        <translation>Nó ưu tiên ô có ít nước đi tiếp nhất (quy tắc Warnsdorff).</translation>
    </message>
    <message>
        <source>It prefers the square with the fewest moves on the empty board, visited or not.</source>
        <translation>Nó ưu tiên ô có ít nước đi nhất trên bàn cờ trống, kể cả nước đến ô đã đi qua.</translation>
    </message>
    <message>
        <source>It prefers the square with the most onward moves.</source>
        <translation>Nó ưu tiên ô có nhiều nước đi tiếp nhất.</translation>
    </message>
    <message>
        <source>It prefers the square that is farthest from the centre.</source>
        <translation>Nó ưu tiên ô xa tâm nhất.</translation>
    </message>
    <message>
        <source>It prefers the square with the fewest onward moves, and then the one farthest from the centre.</source>
        <translation>Nó ưu tiên ô có ít nước đi tiếp nhất, rồi đến ô xa tâm nhất.</translation>
    </message>
    <message>
        <source>It prefers the square with the fewest onward moves, and then the one with the fewest moves after those.</source>
        <translation>Nó ưu tiên ô có ít nước đi tiếp nhất, rồi đến ô có ít nước đi nhất ở lượt sau đó.</translation>
    </message>
    <message>
        <source>It breaks ties at random, or by a rule that was not tried.</source>
        <translation>Khi ngang điểm, nó chọn ngẫu nhiên hoặc theo một quy tắc chưa được thử.</translation>
    </message>
    <message>
        <source>It numbers the squares with a running counter.</source>
        <translation>Nó đánh số các ô bằng một biến đếm luôn tăng.</translation>
    </message>
    <message>
        <source>First free move</source>
        <translation>Nước hợp lệ đầu tiên</translation>
    </message>
    <message>
        <source>%1, closed</source>
        <translation>%1, khép kín</translation>
    </message>
    <message>
        <source>%1, any ties</source>
        <translation>%1, tùy ý khi ngang điểm</translation>
    </message>
    <message>
        <source>%1, no backtracking</source>
        <translation>%1, không quay lui</translation>
    </message>
    <message>
        <source>%1, never erases</source>
        <translation>%1, không xóa số</translation>
    </message>
    <message>
        <source>%1, skips %2</source>
        <translation>%1, bỏ qua %2</translation>
    </message>
    <message>
        <source>%1, misses %2</source>
        <translation>%1, thiếu %2</translation>
    </message>
    <message>
        <source>In the bounds check, allow the first row and column: write &gt;= 0, not &gt; 0.</source>
        <translation>Khi kiểm tra biên, hãy cho phép hàng và cột đầu tiên: viết &gt;= 0 thay cho &gt; 0.</translation>
    </message>
    <message>
        <source>In the bounds check, allow the last row and column: write &lt; N, not &lt; N - 1.</source>
        <translation>Khi kiểm tra biên, hãy cho phép hàng và cột cuối cùng: viết &lt; N thay cho &lt; N - 1.</translation>
    </message>
    <message>
        <source>Check that the arrays hold all eight moves, and that the loop tries all eight.</source>
        <translation>Hãy kiểm tra xem các mảng có đủ tám nước đi, và vòng lặp có thử cả tám nước không.</translation>
    </message>
    <message>
        <source>When no move from a square works, mark that square as free again before going back.</source>
        <translation>Khi mọi nước đi từ một ô đều thất bại, hãy đánh dấu lại ô đó là trống trước khi quay lui.</translation>
    </message>
    <message>
        <source>Decrease the counter there too.</source>
        <translation>Đồng thời giảm biến đếm ở đó.</translation>
    </message>
    <message>
        <source>Add backtracking: at a dead end, erase the last number, go back one square and try its next move.</source>
        <translation>Hãy thêm quay lui: ở ngõ cụt, xóa số cuối cùng, lùi lại một ô và thử nước tiếp theo của ô đó.</translation>
    </message>
    <message>
        <source>If you meant Warnsdorff&apos;s rule, count only unvisited squares as onward moves.</source>
        <translation>Nếu bạn định dùng quy tắc Warnsdorff, chỉ đếm các ô chưa đi qua là nước đi tiếp.</translation>
    </message>
    <message>
        <source>If you meant Warnsdorff&apos;s rule, reverse the comparison: choose the fewest onward moves.</source>
        <translation>Nếu bạn định dùng quy tắc Warnsdorff, hãy đảo chiều phép so sánh: chọn ô có ít nước đi tiếp nhất.</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>dừng</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>đi đến %1</translation>
    </message>
    <message>
        <source>The closest program is &quot;%1&quot;.</source>
        <translation>Chương trình gần giống nhất là &quot;%1&quot;.</translation>
    </message>
    <message numerus="yes">
        <source>It agrees with the first %n square(s). The rest is invalid, and was not compared.</source>
        <translation>
            <numerusform>Nó khớp với %n ô đầu tiên. Phần còn lại không hợp lệ nên không được so sánh.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first difference is at move %1.</source>
        <translation>Khác biệt đầu tiên ở nước %1.</translation>
    </message>
    <message>
        <source>Your output: %1. That program: %2.</source>
        <extracomment>%1 and %2 are each &quot;stop&quot; or &quot;go to e4&quot;.</extracomment>
        <translation>Kết quả của bạn: %1. Chương trình đó: %2.</translation>
    </message>
    <message>
        <source>It starts on %1, not on %2.</source>
        <translation>Nó xuất phát từ %1, không phải %2.</translation>
    </message>
    <message>
        <source>The usual cause is that rows and columns are swapped.</source>
        <translation>Nguyên nhân thường gặp là hàng và cột bị đổi chỗ.</translation>
    </message>
    <message>
        <source>The usual cause is counting from 1 in one place and from 0 in another.</source>
        <translation>Nguyên nhân thường gặp là chỗ thì đếm từ 1, chỗ lại đếm từ 0.</translation>
    </message>
    <message>
        <source>The usual cause is counting rows from the bottom in one place and from the top in another.</source>
        <translation>Nguyên nhân thường gặp là chỗ thì đếm hàng từ dưới lên, chỗ lại đếm từ trên xuống.</translation>
    </message>
    <message>
        <source>Every illegal jump is %1 (rows down, columns right). The usual cause is a wrong entry in the dx or dy array.</source>
        <translation>Mọi nước nhảy sai luật đều là %1 (hàng tính xuống dưới, cột tính sang phải). Nguyên nhân thường gặp là một phần tử sai trong mảng dx hoặc dy.</translation>
    </message>
    <message>
        <source>The move %1 is never made.</source>
        <translation>Nước %1 không được đi lần nào.</translation>
    </message>
    <message>
        <source>A move order that fits is %1, which is %2 (rows down, columns right).</source>
        <translation>Một thứ tự nước đi phù hợp là %1, tức là %2 (hàng tính xuống dưới, cột tính sang phải).</translation>
    </message>
    <message numerus="yes">
        <source>%n other program(s) can print this too; --format json lists them.</source>
        <translation>
            <numerusform>Còn %n chương trình khác cũng có thể in ra kết quả này; --format json sẽ liệt kê chúng.</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not break ties in a fixed order.</source>
        <translation>Khi ngang điểm, nó không chọn theo một thứ tự cố định.</translation>
    </message>
    <message>
        <source>Only the start has a number, as after a search that found no tour.</source>
        <translation>Chỉ ô xuất phát có số, giống như sau một phép tìm kiếm không tìm được hành trình.</translation>
    </message>
    <message>
        <source>From this start that is the right answer.</source>
        <translation>Với ô xuất phát này, đó là câu trả lời đúng.</translation>
    </message>
    <message>
        <source>But a tour does start here. The usual causes are a goal test that is off by one, and a missing move.</source>
        <translation>Nhưng từ đây có hành trình. Nguyên nhân thường gặp là điều kiện kết thúc bị lệch một đơn vị, hoặc thiếu một nước đi.</translation>
    </message>
    <message>
        <source>This may come from a program that never backtracks.</source>
        <translation>Kết quả này có thể đến từ một chương trình không bao giờ quay lui.</translation>
    </message>
    <message>
        <source>This may come from a program that does not erase its numbers when it backtracks.</source>
        <translation>Kết quả này có thể đến từ một chương trình không xóa số khi quay lui.</translation>
    </message>
    <message>
        <source>This may come from a program that skips %1.</source>
        <translation>Kết quả này có thể đến từ một chương trình bỏ qua %1.</translation>
    </message>
    <message>
        <source>This may come from a program that never tries the move %1 (rows down, columns right).</source>
        <translation>Kết quả này có thể đến từ một chương trình không bao giờ thử nước %1 (số hàng xuống, số cột sang phải).</translation>
    </message>
    <message>
        <source>This may come from a program that backtracks until its tour is closed.</source>
        <translation>Kết quả này có thể đến từ một chương trình quay lui cho đến khi hành trình khép kín.</translation>
    </message>
    <message>
        <source>This may come from a program that backtracks.</source>
        <translation>Kết quả này có thể đến từ một chương trình có quay lui.</translation>
    </message>
    <message>
        <source>That is the right answer: this board has no %1.</source>
        <translation>Đó là câu trả lời đúng: bàn cờ này không có %1.</translation>
    </message>
    <message>
        <source>But a %1 starts from every square of this board.</source>
        <translation>Nhưng từ mọi ô của bàn cờ này đều có %1.</translation>
    </message>
    <message>
        <source>A %1 starts from %2 of its squares, such as %3. From the others, no tour is the right answer.</source>
        <translation>Có %1 bắt đầu từ %2 ô của nó, chẳng hạn %3. Từ các ô khác, không có hành trình là câu trả lời đúng.</translation>
    </message>
    <message>
        <source>This tour can be found with no backtrack, so it does not show whether the program can backtrack.</source>
        <translation>Hành trình này có thể tìm được mà không cần quay lui, nên nó không cho biết chương trình có biết quay lui hay không.</translation>
    </message>
    <message>
        <source>Exactly one square is left, %1, and the knight can reach it. The usual cause is a goal test that is off by one.</source>
        <translation>Chỉ còn đúng một ô là %1, và quân mã đi tới được. Nguyên nhân thường gặp là điều kiện kết thúc bị lệch một.</translation>
    </message>
    <message>
        <source>One program that fits is &quot;%1&quot;.</source>
        <translation>Một chương trình khớp là &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>As the next test, start on %1. From there, that program has to backtrack.</source>
        <translation>Lần thử tiếp theo, hãy bắt đầu ở %1. Từ đó, chương trình ấy buộc phải quay lui.</translation>
    </message>
    <message>
        <source>For a closed tour, accept a full board only if its last square is a knight&apos;s move from the first.</source>
        <translation>Với hành trình khép kín, chỉ chấp nhận bàn cờ đã đầy khi ô cuối cách ô đầu một nước mã.</translation>
    </message>
</context>
<context>
    <name>DocumentCommand</name>
    <message>
        <source>Start Search</source>
        <translation>Bắt đầu tìm</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>Đổi cỡ bàn cờ</translation>
    </message>
    <message>
        <source>Ask for a Closed Tour</source>
        <translation>Yêu cầu hành trình khép kín</translation>
    </message>
    <message>
        <source>Ask for Any Tour</source>
        <translation>Yêu cầu hành trình bất kỳ</translation>
    </message>
    <message>
        <source>Change Strategy</source>
        <translation>Đổi chiến lược</translation>
    </message>
    <message>
        <source>Switch Tool</source>
        <translation>Đổi công cụ</translation>
    </message>
    <message>
        <source>Clear the Path</source>
        <translation>Xóa đường đi</translation>
    </message>
    <message>
        <source>Move the Knight</source>
        <translation>Đi quân mã</translation>
    </message>
    <message>
        <source>Finish the Tour</source>
        <translation>Hoàn tất hành trình</translation>
    </message>
    <message>
        <source>Block Squares</source>
        <translation>Chặn ô</translation>
    </message>
    <message>
        <source>Free Squares</source>
        <translation>Mở ô</translation>
    </message>
    <message>
        <source>Free All Squares</source>
        <translation>Mở mọi ô</translation>
    </message>
    <message>
        <source>Change the Reading</source>
        <translation>Đổi cách đọc</translation>
    </message>
    <message>
        <source>Open a File</source>
        <translation>Mở tệp</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Dán</translation>
    </message>
    <message>
        <source>Open an Example</source>
        <translation>Mở ví dụ</translation>
    </message>
    <message>
        <source>Change the End</source>
        <translation>Đổi ô kết thúc</translation>
    </message>
    <message>
        <source>Change a Clue</source>
        <translation>Đổi số cho trước</translation>
    </message>
    <message>
        <source>Change the Symmetry</source>
        <translation>Đổi đối xứng</translation>
    </message>
    <message>
        <source>Clear the Conditions</source>
        <translation>Xóa các điều kiện</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Giả định</translation>
    </message>
    <message>
        <source>Clear the What-Ifs</source>
        <translation>Xóa các giả định</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Đua</translation>
    </message>
    <message>
        <source>End the Race</source>
        <translation>Kết thúc cuộc đua</translation>
    </message>
    <message>
        <source>Backtrack from Here</source>
        <translation>Quay lui từ đây</translation>
    </message>
    <message>
        <source>Watch a Program</source>
        <translation>Xem một chương trình</translation>
    </message>
    <message>
        <source>Next Tour</source>
        <translation>Hành trình tiếp theo</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Hiện đáp án</translation>
    </message>
    <message>
        <source>Check a Call Log</source>
        <translation>Kiểm tra nhật ký lời gọi</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>A Closed Tour</source>
        <translation>Một hành trình khép kín</translation>
    </message>
    <message>
        <source>A Narrow Board that Defeats the Heuristics</source>
        <translation>Bàn cờ hẹp làm khó các heuristic</translation>
    </message>
    <message>
        <source>A Cross-Shaped Board</source>
        <translation>Bàn cờ hình chữ thập</translation>
    </message>
    <message>
        <source>A Ring-Shaped Board</source>
        <translation>Bàn cờ hình vành khuyên</translation>
    </message>
    <message>
        <source>A Hundred Million Squares</source>
        <translation>Một trăm triệu ô</translation>
    </message>
    <message>
        <source>From Corner to Corner</source>
        <translation>Từ góc này đến góc kia</translation>
    </message>
    <message>
        <source>A Puzzle with Given Numbers</source>
        <translation>Câu đố có số cho trước</translation>
    </message>
    <message>
        <source>A Tour with Half-Turn Symmetry</source>
        <translation>Hành trình đối xứng nửa vòng</translation>
    </message>
    <message>
        <source>A Tour with Quarter-Turn Symmetry</source>
        <translation>Hành trình đối xứng một phần tư vòng</translation>
    </message>
</context>
<context>
    <name>ExplainCommand</name>
    <message>
        <source>auto builds its tour without a search to explain: choose another --heuristic.</source>
        <translation>auto dựng hành trình mà không có phép tìm kiếm nào để giải thích: hãy chọn --heuristic khác.</translation>
    </message>
    <message>
        <source>(%1, seed %2)</source>
        <translation>(%1, seed %2)</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>The knight starts on %1.</source>
        <translation>Quân mã xuất phát ở %1.</translation>
    </message>
    <message>
        <source>%1 is the only free square that the knight can move to.</source>
        <translation>%1 là ô trống duy nhất có thể đến.</translation>
    </message>
    <message>
        <source>%1 is the only move not yet tried.</source>
        <translation>%1 là nước duy nhất chưa thử.</translation>
    </message>
    <message>
        <source>%1 is the first untried move in the move order.</source>
        <translation>%1 là nước chưa thử đầu tiên theo thứ tự nước đi.</translation>
    </message>
    <message>
        <source>Of the untried moves, %1 is the farthest from the centre.</source>
        <translation>Trong các nước chưa thử, %1 xa tâm nhất.</translation>
    </message>
    <message>
        <source>%1 and %2 are equally far from the centre; %1 comes first in the move order.</source>
        <translation>%1 và %2 cách tâm bằng nhau; %1 đứng trước trong thứ tự nước đi.</translation>
    </message>
    <message>
        <source>%1 has the fewest onward moves: %2, compared with %3 for %4.</source>
        <translation>%1 có ít nước đi tiếp nhất: %2, so với %3 của %4.</translation>
    </message>
    <message>
        <source>backtracking to %1</source>
        <translation>quay lui về %1</translation>
    </message>
    <message>
        <source>the search is over</source>
        <translation>tìm kiếm kết thúc</translation>
    </message>
    <message>
        <source>Dead end at %1: %2.</source>
        <translation>Ngõ cụt ở %1: %2.</translation>
    </message>
    <message>
        <source>The board is full, but %1 is not a knight&apos;s move from the start: %2.</source>
        <translation>Bàn cờ đã kín, nhưng %1 không cách ô xuất phát một nước mã: %2.</translation>
    </message>
    <message>
        <source>Pruning finds that %1 would be cut off from the other free squares: %2.</source>
        <translation>Cắt tỉa nhận thấy %1 sẽ bị tách khỏi các ô trống khác: %2.</translation>
    </message>
    <message>
        <source>Pruning finds that no free square leads back to the start, %1: %2.</source>
        <translation>Phép cắt tỉa phát hiện không còn ô trống nào dẫn về ô xuất phát %1: %2.</translation>
    </message>
    <message>
        <source>Every move from %1 has been tried: %2.</source>
        <translation>Đã thử mọi nước từ %1: %2.</translation>
    </message>
    <message>
        <source>Onward</source>
        <comment>column: onward moves</comment>
        <translation>Đi tiếp</translation>
    </message>
    <message>
        <source>Distance</source>
        <comment>column: distance from the centre</comment>
        <translation>Cách tâm</translation>
    </message>
    <message>
        <source>Beyond</source>
        <comment>column: onward moves of the squares after it</comment>
        <translation>Xa hơn</translation>
    </message>
    <message>
        <source>From %1 no move is allowed, as move %2 must be on %3: %4.</source>
        <translation>Từ %1 không có nước nào được phép, vì nước %2 phải ở %3: %4.</translation>
    </message>
    <message>
        <source>Pruning finds that %1 is too far away to be move %2: %3.</source>
        <translation>Cắt tỉa thấy %1 quá xa để là nước %2: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 is farthest from the centre.</source>
        <translation>
            <numerusform>%1 đều có %n nước đi tiếp; %2 xa tâm nhất.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); the squares after %2 have the fewest in total.</source>
        <translation>
            <numerusform>%1 đều có %n nước đi tiếp; các ô sau %2 có tổng số nước ít nhất.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 was chosen at random.</source>
        <translation>
            <numerusform>%1 đều có %n nước đi tiếp; %2 được chọn ngẫu nhiên.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 comes first in the current move order.</source>
        <translation>
            <numerusform>%1 đều có %n nước đi tiếp; %2 đứng trước trong thứ tự nước đi hiện tại.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tie on both scores; %2 comes first in the move order.</source>
        <translation>%1 bằng nhau ở cả hai tiêu chí; %2 đứng trước trong thứ tự nước đi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 each have %n onward move(s); %2 comes first in the move order.</source>
        <translation>
            <numerusform>%1 đều có %n nước đi tiếp; %2 đứng trước trong thứ tự nước đi.</numerusform>
        </translation>
    </message>
    <message>
        <source>A what-if makes the search try %1 now.</source>
        <translation>Một giả định khiến cuộc tìm kiếm thử %1 lúc này.</translation>
    </message>
    <message>
        <source>onward moves</source>
        <translation>số nước đi tiếp</translation>
    </message>
    <message>
        <source>distance from the centre</source>
        <translation>khoảng cách tới tâm</translation>
    </message>
    <message>
        <source>moves after those</source>
        <translation>số nước sau đó nữa</translation>
    </message>
    <message>
        <source>order in which they are tried</source>
        <translation>thứ tự thử</translation>
    </message>
    <message>
        <source>%1; for ties, %2</source>
        <translation>%1; khi ngang điểm, %2</translation>
    </message>
    <message>
        <source>%1 tie; %2 comes first in the move order.</source>
        <translation>%1 bằng điểm; %2 đứng trước trong thứ tự nước đi.</translation>
    </message>
    <message>
        <source>%1 has the lowest %2: %3, compared with %4 for %5.</source>
        <translation>%1 thấp nhất theo %2: %3, so với %4 của %5.</translation>
    </message>
    <message>
        <source>%1 tie on the first score.</source>
        <translation>%1 ngang nhau ở điểm thứ nhất.</translation>
    </message>
    <message>
        <source>the walk stops</source>
        <translation>lượt đi dừng lại</translation>
    </message>
    <message>
        <source>Pruning finds that %1 would have to be next or last, which is impossible: %2.</source>
        <translation>Cắt tỉa thấy rằng %1 phải là ô kế tiếp hoặc ô cuối, điều đó là không thể: %2.</translation>
    </message>
    <message>
        <source>Pruning finds that each of %1 would have to be next or last, which is impossible: %2.</source>
        <translation>Cắt tỉa thấy rằng mỗi ô trong %1 đều phải là ô kế tiếp hoặc ô cuối, điều đó là không thể: %2.</translation>
    </message>
    <message>
        <source>Backtrack: the knight leaves %1 and goes back to %2.</source>
        <translation>Quay lui: quân mã rời %1 và trở về %2.</translation>
    </message>
    <message>
        <source>Dead end: the knight cannot go on from %1.</source>
        <translation>Ngõ cụt: từ %1 quân mã không thể đi tiếp.</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>A GIF cannot have a transparent background. Choose numbered PNG frames for that.</source>
        <translation>GIF không thể có nền trong suốt. Hãy chọn các khung PNG đánh số.</translation>
    </message>
    <message>
        <source>SVG and PDF are limited to %1 squares, and this board has %2. Choose PNG instead.</source>
        <translation>SVG và PDF giới hạn ở %1 ô, còn bàn cờ này có %2. Hãy chọn PNG.</translation>
    </message>
    <message>
        <source>Knight&apos;s tour, %1</source>
        <translation>Mã đi tuần, %1</translation>
    </message>
    <message>
        <source>This picture cannot be written to &quot;%1&quot;: use the extension png, svg or pdf.</source>
        <translation>Không thể ghi hình này vào &quot;%1&quot;: tên phải kết thúc bằng png, svg hoặc pdf.</translation>
    </message>
    <message>
        <source>No font is installed, so the picture can have no text. Install one, such as fonts-dejavu-core, or leave out the numbers and the coordinates.</source>
        <translation>Chưa cài phông chữ nào, nên hình không thể có chữ. Hãy cài một phông, như fonts-dejavu-core, hoặc bỏ số và tọa độ.</translation>
    </message>
    <message>
        <source>The plain line is limited to %1 squares, and this board has %2.</source>
        <translation>Kiểu chỉ có đường đi hỗ trợ tối đa %1 ô, mà bàn cờ này có %2.</translation>
    </message>
    <message>
        <source>The caption has %1 characters, and the limit is %2.</source>
        <translation>Chú thích có %1 ký tự, trong khi giới hạn là %2.</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>Không đủ bộ nhớ cho việc này.</translation>
    </message>
    <message>
        <source>An unexpected error occurred: %1.</source>
        <translation>Đã xảy ra lỗi không mong muốn: %1.</translation>
    </message>
    <message>
        <source>An unexpected error occurred.</source>
        <translation>Đã xảy ra lỗi không mong muốn.</translation>
    </message>
    <message>
        <source>it seems to be in use, so close it in the other program</source>
        <translation>có vẻ tệp đang được dùng, hãy đóng nó trong chương trình kia</translation>
    </message>
    <message>
        <source>The name %1 is not valid Unicode, so it cannot be used.</source>
        <translation>Tên %1 không phải Unicode hợp lệ nên không dùng được.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>Không thể ghi ra đầu ra chuẩn: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A file&apos;s name, then a sentence about why it cannot be opened.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>The settings could not be stored in %1.</source>
        <translation>Không lưu được thiết lập vào %1.</translation>
    </message>
    <message>
        <source>There is no display for the window. Subcommands such as solve work without one; see knights-tour --help.</source>
        <translation>Không có màn hình để mở cửa sổ. Các lệnh con như solve không cần màn hình; xem knights-tour --help.</translation>
    </message>
    <message>
        <source>The only display is Wayland&apos;s, and Qt&apos;s plug-in for it is missing: install qt6-wayland.</source>
        <translation>Chỉ có màn hình Wayland, mà thiếu phần bổ trợ của Qt cho nó: hãy cài qt6-wayland.</translation>
    </message>
    <message>
        <source>It is a lesson. Open it in the window, or convert it with knights-tour lesson.</source>
        <translation>Đây là một bài giảng. Hãy mở nó trong cửa sổ, hoặc chuyển đổi bằng knights-tour lesson.</translation>
    </message>
</context>
<context>
    <name>FrameFiles</name>
    <message numerus="yes">
        <source>%n frame(s) of an earlier export, starting at %1, will not be replaced.</source>
        <translation>
            <numerusform>Từ %1 trở đi, %n khung hình của lần xuất trước vẫn còn nguyên.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Board: %1. Start: %2. Heuristic: %3.</source>
        <translation>Bàn cờ: %1. Ô xuất phát: %2. Heuristic: %3.</translation>
    </message>
    <message>
        <source>The tour must be closed.</source>
        <translation>Hành trình phải khép kín.</translation>
    </message>
    <message>
        <source>Pruning is on.</source>
        <translation>Có dùng cắt tỉa.</translation>
    </message>
    <message>
        <source>The knight never backtracks.</source>
        <translation>Quân mã không bao giờ quay lui.</translation>
    </message>
    <message>
        <source>The diagram shows the move order.</source>
        <translation>Sơ đồ cho biết thứ tự nước đi.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Đáp án</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Find one tour.</source>
        <translation>Tìm một hành trình.</translation>
    </message>
    <message>
        <source>Find a search&apos;s first mistake, and its cost.</source>
        <translation>Tìm sai lầm đầu tiên của một phép tìm kiếm và cái giá của nó.</translation>
    </message>
    <message>
        <source>Run heuristics from every start square.</source>
        <translation>Chạy các heuristic từ mọi ô xuất phát.</translation>
    </message>
    <message>
        <source>Count tours.</source>
        <translation>Đếm số hành trình.</translation>
    </message>
    <message>
        <source>Check a tour, or several files, or a folder.</source>
        <translation>Kiểm tra một hành trình, nhiều tệp hoặc một thư mục.</translation>
    </message>
    <message>
        <source>Find the bug in a program, from its call log or its result.</source>
        <translation>Tìm lỗi trong chương trình từ nhật ký lời gọi hoặc kết quả của nó.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Tùy chọn:</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1 (mặc định: %2)</translation>
    </message>
    <message>
        <source>Heuristics:</source>
        <translation>Heuristic:</translation>
    </message>
    <message>
        <source>Variables for a rule, each about the candidate square:</source>
        <translation>Các biến dùng trong quy tắc, đều nói về ô ứng viên:</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Cách dùng:</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Các lệnh, mỗi lệnh có --help riêng:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Ví dụ:</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 no tour, proved; 2 bad input or output; 3 gave up, or a walk is stuck.</source>
        <translation>Mã thoát: 0 xong; 1 đã chứng minh không có hành trình; 2 lỗi đầu vào hoặc đầu ra; 3 bỏ cuộc, hoặc lượt đi bị kẹt.</translation>
    </message>
    <message>
        <source>Qt&apos;s own options, such as -platform and -style, work too.</source>
        <translation>Các tùy chọn riêng của Qt, như -platform và -style, cũng dùng được.</translation>
    </message>
    <message>
        <source>Exit status: 0 passed; 1 did not pass; 2 bad input or output; 3 gave up, or cannot tell.</source>
        <translation>Mã thoát: 0 đạt; 1 không đạt; 2 lỗi đầu vào hoặc đầu ra; 3 bỏ cuộc, hoặc chưa thể kết luận.</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 2 bad input or output; 3 gave up.</source>
        <translation>Mã thoát: 0 xong; 2 lỗi đầu vào hoặc đầu ra; 3 bỏ cuộc.</translation>
    </message>
    <message>
        <source>Turn a lesson file, or the built-in lesson, into slides, a handout or a web page.</source>
        <translation>Chuyển một tệp bài giảng, hoặc bài giảng có sẵn, thành trang chiếu, tài liệu phát tay hoặc trang web.</translation>
    </message>
    <message>
        <source>Open the window, with a saved board, a tour or a lesson. With --start, the search begins to play.</source>
        <translation>Mở cửa sổ, với một bàn cờ đã lưu, một hành trình hoặc một bài giảng. Với --start, phép tìm kiếm bắt đầu chạy ngay.</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>it is a folder</source>
        <translation>đó là một thư mục</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Không thể đọc %1: %2.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>nó lớn hơn giới hạn %1 MiB</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>Its &quot;%1&quot; field is missing or has a value that is not allowed.</source>
        <translation>Trường &quot;%1&quot; bị thiếu hoặc có giá trị không hợp lệ.</translation>
    </message>
    <message>
        <source>It has an unknown field, %1.</source>
        <translation>Nó có một trường không xác định: %1.</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; has an unknown field, %2.</source>
        <translation>Trường &quot;%1&quot; của nó có một trường không xác định: %2.</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>possible move</source>
        <translation>nước có thể đi</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>được chọn</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>được phép</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>bị loại</translation>
    </message>
    <message>
        <source>too few ways in and out</source>
        <translation>quá ít lối vào và ra</translation>
    </message>
    <message>
        <source>their neighbours</source>
        <translation>các ô kề với chúng</translation>
    </message>
    <message>
        <source>backtracks from the square, %1 to %2</source>
        <translation>số lần quay lui khỏi ô, từ %1 đến %2</translation>
    </message>
    <message>
        <source>cause of the problem</source>
        <translation>nguyên nhân của vấn đề</translation>
    </message>
    <message>
        <source>first difference</source>
        <translation>chỗ khác nhau đầu tiên</translation>
    </message>
    <message>
        <source>tours that start on the square</source>
        <translation>số hành trình xuất phát từ ô đó</translation>
    </message>
    <message>
        <source>not visited</source>
        <translation>chưa đi qua</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n ô</numerusform>
        </translation>
    </message>
    <message>
        <source>start</source>
        <translation>ô xuất phát</translation>
    </message>
    <message>
        <source>mistake: the search cannot succeed from here</source>
        <translation>sai lầm: từ đây phép tìm kiếm không thể thành công</translation>
    </message>
</context>
<context>
    <name>LengthHistogram</name>
    <message>
        <source>%1: %2 full tours in %3 walks, mean length %4</source>
        <translation>%1: %2 hành trình đầy đủ trong %3 lượt đi, độ dài trung bình %4</translation>
    </message>
    <message>
        <source>Squares visited</source>
        <translation>Số ô đã đi qua</translation>
    </message>
    <message>
        <source>Lengths of the walks</source>
        <translation>Độ dài các lượt đi</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Part %1</source>
        <translation>Phần %1</translation>
    </message>
    <message>
        <source>Knight&apos;s Tour</source>
        <translation>Mã đi tuần</translation>
    </message>
    <message>
        <source>Part %1 (%2)</source>
        <translation>Phần %1 (%2)</translation>
    </message>
    <message>
        <source>%1, stop %2: %3</source>
        <translation>%1, điểm dừng %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A title is limited to %1 characters.</source>
        <translation>Tiêu đề có tối đa %1 ký tự.</translation>
    </message>
    <message>
        <source>A lesson is limited to %1 parts.</source>
        <translation>Một bài giảng có tối đa %1 phần.</translation>
    </message>
    <message>
        <source>A lesson is limited to %1 stops.</source>
        <translation>Một bài giảng có tối đa %1 điểm dừng.</translation>
    </message>
    <message>
        <source>It has no stops.</source>
        <translation>Phần này không có điểm dừng nào.</translation>
    </message>
    <message>
        <source>A lesson&apos;s board is limited to %1 squares.</source>
        <translation>Bàn cờ của bài giảng có tối đa %1 ô.</translation>
    </message>
    <message>
        <source>A lesson cannot show a race.</source>
        <translation>Bài giảng không thể hiển thị cuộc đua.</translation>
    </message>
    <message>
        <source>A text or an answer is limited to %1 characters.</source>
        <translation>Lời giảng hoặc đáp án có tối đa %1 ký tự.</translation>
    </message>
    <message>
        <source>A stop is limited to step %1.</source>
        <translation>Điểm dừng không được vượt quá bước %1.</translation>
    </message>
    <message>
        <source>A stop&apos;s tree is limited to %1 open branches.</source>
        <translation>Cây của một điểm dừng có tối đa %1 nhánh đang mở.</translation>
    </message>
</context>
<context>
    <name>LessonCommand</name>
    <message>
        <source>--handout needs -o with a name that ends in pdf.</source>
        <translation>--handout cần -o với tên tệp kết thúc bằng pdf.</translation>
    </message>
    <message>
        <source>lesson needs -o with a name that ends in pdf, html or json.</source>
        <translation>lesson cần -o với tên tệp kết thúc bằng pdf, html hoặc json.</translation>
    </message>
</context>
<context>
    <name>LessonExport</name>
    <message>
        <source>The lesson has no stops.</source>
        <translation>Bài giảng không có điểm dừng nào.</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>Its &quot;%1&quot; field cannot have &quot;%2&quot;: expected one of %3.</source>
        <translation>Trường &quot;%1&quot; không thể có &quot;%2&quot;: cần một trong các giá trị %3.</translation>
    </message>
    <message>
        <source>It is not a lesson: its &quot;format&quot; field must be &quot;%1&quot;.</source>
        <translation>Đây không phải là bài giảng: trường &quot;format&quot; phải là &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Knight&apos;s Tour (format %1; this one reads up to %2). Update the program to open it.</source>
        <translation>Tệp được lưu bởi phiên bản Mã đi tuần mới hơn (định dạng %1; bản này đọc được đến %2). Hãy cập nhật chương trình để mở.</translation>
    </message>
    <message>
        <source>It is not in UTF-8, so some of its letters cannot be read. Save it as UTF-8.</source>
        <translation>Tệp không ở dạng UTF-8, nên một số chữ không đọc được. Hãy lưu lại dưới dạng UTF-8.</translation>
    </message>
</context>
<context>
    <name>LineSteps</name>
    <message>
        <source>%1 is free again.</source>
        <translation>%1 lại trống.</translation>
    </message>
    <message>
        <source>Nothing is left to try.</source>
        <translation>Không còn gì để thử.</translation>
    </message>
    <message>
        <source>%1 gets the number %2.</source>
        <translation>%1 nhận số %2.</translation>
    </message>
    <message>
        <source>Pruning finds no problem.</source>
        <translation>Cắt tỉa không thấy trở ngại.</translation>
    </message>
    <message>
        <source>Every square has its number.</source>
        <translation>Mọi ô đều đã có số.</translation>
    </message>
    <message>
        <source>The tour is found.</source>
        <translation>Đã tìm thấy hành trình.</translation>
    </message>
    <message numerus="yes">
        <source>Not yet: %n square(s) to go.</source>
        <translation>
            <numerusform>Chưa: còn %n ô.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is full, but the tour is not closed.</source>
        <translation>Bàn cờ đã kín, nhưng hành trình không khép kín.</translation>
    </message>
    <message>
        <source>Move %1 leaves the board.</source>
        <translation>Nước %1 ra ngoài bàn.</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 đang bị chặn.</translation>
    </message>
    <message>
        <source>%1 has a number already: %2.</source>
        <translation>%1 đã có số: %2.</translation>
    </message>
    <message>
        <source>%1 is free.</source>
        <translation>%1 còn trống.</translation>
    </message>
    <message>
        <source>%1 is a candidate.</source>
        <translation>%1 là một ứng viên.</translation>
    </message>
    <message>
        <source>There is nothing to sort.</source>
        <translation>Không có gì để sắp xếp.</translation>
    </message>
    <message>
        <source>%1 comes first.</source>
        <translation>%1 đứng đầu.</translation>
    </message>
    <message>
        <source>%1 is free, but a what-if has changed the order.</source>
        <translation>%1 còn trống, nhưng một giả định đã đổi thứ tự.</translation>
    </message>
    <message>
        <source>A move is left.</source>
        <translation>Vẫn còn nước đi.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Không còn nước nào.</translation>
    </message>
    <message>
        <source>%1 is next.</source>
        <translation>Tiếp theo là %1.</translation>
    </message>
    <message>
        <source>%1 is pushed onto the stack.</source>
        <translation>%1 được đẩy vào ngăn xếp.</translation>
    </message>
    <message>
        <source>This call waits, and a new one begins for %1.</source>
        <translation>Lời gọi này chờ; lời gọi mới cho %1 bắt đầu.</translation>
    </message>
    <message>
        <source>A walk does not backtrack, so it stops here.</source>
        <translation>Lượt đi này không quay lui nên dừng ở đây.</translation>
    </message>
    <message>
        <source>%1 is popped from the stack.</source>
        <translation>%1 được lấy ra khỏi ngăn xếp.</translation>
    </message>
    <message>
        <source>The call for %1 returns failure.</source>
        <translation>Lời gọi cho %1 trả về thất bại.</translation>
    </message>
    <message>
        <source>The call for %1 failed, so this one continues.</source>
        <translation>Lời gọi cho %1 đã thất bại, nên lời gọi này chạy tiếp.</translation>
    </message>
    <message>
        <source>The call for %1 succeeded.</source>
        <translation>Lời gọi cho %1 đã thành công.</translation>
    </message>
    <message>
        <source>The call for %1 failed, and so does this one.</source>
        <translation>Lời gọi cho %1 đã thất bại, và lời gọi này cũng vậy.</translation>
    </message>
    <message>
        <source>The call for %1 returns success.</source>
        <translation>Lời gọi cho %1 trả về thành công.</translation>
    </message>
    <message>
        <source>First the moves from %1 are ranked.</source>
        <translation>Trước hết, các nước đi từ %1 được xếp hạng.</translation>
    </message>
    <message>
        <source>The stack is not empty.</source>
        <translation>Ngăn xếp không rỗng.</translation>
    </message>
    <message>
        <source>The stack is empty.</source>
        <translation>Ngăn xếp rỗng.</translation>
    </message>
    <message>
        <source>%1 is on top of the stack.</source>
        <translation>%1 ở đỉnh ngăn xếp.</translation>
    </message>
    <message>
        <source>No move has been tried yet.</source>
        <translation>Chưa thử nước nào.</translation>
    </message>
    <message>
        <source>The moves are ranked already.</source>
        <translation>Các nước đi đã được xếp hạng.</translation>
    </message>
    <message>
        <source>The moves are stored with this level.</source>
        <translation>Các nước đi được lưu cùng mức này.</translation>
    </message>
    <message>
        <source>The tour cannot be completed from here.</source>
        <translation>Từ đây không thể hoàn thành hành trình.</translation>
    </message>
    <message>
        <source>No move will be tried.</source>
        <translation>Sẽ không thử nước nào.</translation>
    </message>
    <message>
        <source>There is no candidate yet.</source>
        <translation>Chưa có ứng viên nào.</translation>
    </message>
    <message>
        <source>Move %1 is next.</source>
        <translation>Tiếp theo là nước %1.</translation>
    </message>
    <message>
        <source>All eight moves have been tested.</source>
        <translation>Đã kiểm tra cả tám nước.</translation>
    </message>
    <message>
        <source>Move %1 leads to %2.</source>
        <translation>Nước %1 dẫn đến %2.</translation>
    </message>
    <message>
        <source>Move %1 is skipped.</source>
        <translation>Bỏ qua nước %1.</translation>
    </message>
</context>
<context>
    <name>ListCommand</name>
    <message>
        <source>--tours needs a search, so it cannot be used with auto or --symmetry.</source>
        <translation>--tours cần một phép tìm kiếm, nên không thể dùng cùng auto hoặc --symmetry.</translation>
    </message>
    <message numerus="yes">
        <source>Listed %1 tour(s).</source>
        <translation>
            <numerusform>Đã liệt kê %1 hành trình.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for more gave up at its limit.</source>
        <translation>Việc tìm thêm đã bỏ cuộc khi chạm giới hạn.</translation>
    </message>
    <message>
        <source>There are no more.</source>
        <translation>Không còn hành trình nào nữa.</translation>
    </message>
    <message>
        <source>--tours cannot be used with --no-backtrack or --search-anyway.</source>
        <translation>Không thể dùng --tours cùng với --no-backtrack hoặc --search-anyway.</translation>
    </message>
</context>
<context>
    <name>LogInput</name>
    <message>
        <source>A call log is limited to boards of %1 squares.</source>
        <translation>Nhật ký lời gọi chỉ dùng được cho bàn cờ tối đa %1 ô.</translation>
    </message>
    <message>
        <source>The numbers in the log fall below its first one. The log must begin with the first call, and the number must grow with each move.</source>
        <translation>Các số trong nhật ký xuống thấp hơn số đầu tiên. Nhật ký phải bắt đầu từ lời gọi đầu tiên, và số phải tăng sau mỗi nước.</translation>
    </message>
    <message>
        <source>The first call in the log is cut short. Each line must be KT NUMBER ROW COLUMN.</source>
        <translation>Lời gọi đầu tiên trong nhật ký bị cắt ngắn. Mỗi dòng phải có dạng KT SỐ HÀNG CỘT.</translation>
    </message>
</context>
<context>
    <name>LogText</name>
    <message>
        <source>Add this line as the first line of your recursive function, or of your main loop. Use your own names for the move number, the row and the column.</source>
        <translation>Thêm dòng này làm dòng đầu tiên của hàm đệ quy hoặc của vòng lặp chính. Dùng tên biến của bạn cho số thứ tự nước, hàng và cột.</translation>
    </message>
    <message>
        <source>The program went from %1 to %2, which is not a knight&apos;s move.</source>
        <translation>Chương trình đi từ %1 đến %2, đó không phải là một nước mã.</translation>
    </message>
    <message>
        <source>The program went on from %1, which is not a square of the %2 board.</source>
        <translation>Chương trình đi tiếp từ %1, đó không phải là một ô của bàn cờ %2.</translation>
    </message>
    <message>
        <source>The program went back from %1 without trying %2, which is free.</source>
        <translation>Chương trình quay lui khỏi %1 mà không thử ô trống %2.</translation>
    </message>
    <message>
        <source>The program tried the move from %1 to %2 a second time.</source>
        <translation>Chương trình thử nước từ %1 đến %2 lần thứ hai.</translation>
    </message>
    <message>
        <source>The move number jumped, at %1.</source>
        <translation>Số thứ tự nước bị nhảy cóc, tại %1.</translation>
    </message>
    <message>
        <source>The program filled the board at %1, and kept searching.</source>
        <translation>Chương trình đã đi hết bàn cờ tại %1, nhưng vẫn tìm tiếp.</translation>
    </message>
    <message>
        <source>The search ends in a tour.</source>
        <translation>Việc tìm kiếm kết thúc bằng một hành trình.</translation>
    </message>
    <message>
        <source>The search ends one move before a tour.</source>
        <translation>Việc tìm kiếm kết thúc khi chỉ còn một nước là thành hành trình.</translation>
    </message>
    <message>
        <source>The search ends on a full board, but the tour is not closed.</source>
        <translation>Việc tìm kiếm kết thúc khi bàn cờ đã đầy, nhưng hành trình không khép kín.</translation>
    </message>
    <message>
        <source>The log ends at the first dead end, %1.</source>
        <translation>Nhật ký kết thúc ở ngõ cụt đầu tiên, %1.</translation>
    </message>
    <message>
        <source>The search has tried every move.</source>
        <translation>Việc tìm kiếm đã thử mọi nước.</translation>
    </message>
    <message>
        <source>The log ends before the search does.</source>
        <translation>Nhật ký kết thúc trước khi tìm kiếm xong.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Bước %1: %2</translation>
    </message>
    <message>
        <source>Call %1: %2</source>
        <translation>Lời gọi %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>No rule is broken in %1 step(s).</source>
        <translation>
            <numerusform>Không có quy tắc nào bị vi phạm trong %1 bước.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No rule is broken in %1 call(s).</source>
        <translation>
            <numerusform>Không có quy tắc nào bị vi phạm trong %1 lời gọi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 is cut short or malformed, so the check ends there.</source>
        <translation>Dòng %1 bị cắt ngắn hoặc sai dạng, nên việc kiểm tra dừng ở đó.</translation>
    </message>
    <message>
        <source>A square stays marked after the knight has left it. Mark it as free again when you go back.</source>
        <translation>Một ô vẫn bị đánh dấu sau khi quân mã đã rời đi. Hãy đánh dấu lại là ô trống khi quay lui.</translation>
    </message>
    <message>
        <source>Nothing tests whether a square has been visited. Mark each square, and test that mark before each move.</source>
        <translation>Không có chỗ nào kiểm tra một ô đã đi qua hay chưa. Hãy đánh dấu mỗi ô, và kiểm tra dấu đó trước mỗi nước.</translation>
    </message>
    <message>
        <source>The start square looks free. Mark it before the search, and not with the value that means free.</source>
        <translation>Ô xuất phát trông như còn trống. Hãy đánh dấu nó trước khi tìm kiếm, và đừng dùng giá trị có nghĩa là trống.</translation>
    </message>
    <message>
        <source>Your move arrays have a wrong entry, %1 (rows, columns).</source>
        <translation>Các mảng nước đi của bạn có một phần tử sai, %1 (hàng, cột).</translation>
    </message>
    <message>
        <source>It should be %1.</source>
        <translation>Nó phải là %1.</translation>
    </message>
    <message>
        <source>One move is never tried.</source>
        <translation>Có một nước không bao giờ được thử.</translation>
    </message>
    <message>
        <source>The move %1 (rows, columns) is never tried.</source>
        <translation>Nước %1 (hàng, cột) không bao giờ được thử.</translation>
    </message>
    <message>
        <source>Check that the arrays hold all eight moves, and that the loop tries all eight.</source>
        <translation>Hãy kiểm tra xem các mảng có đủ tám nước đi, và vòng lặp có thử cả tám nước không.</translation>
    </message>
    <message>
        <source>The program never enters %1. Check the comparisons in your bounds check, and the size of the board.</source>
        <translation>Chương trình không bao giờ đi vào %1. Hãy xem lại các phép so sánh khi kiểm tra biên, và kích thước bàn cờ.</translation>
    </message>
    <message>
        <source>A negative row or column is accepted. Test that both are at least %1.</source>
        <translation>Hàng hoặc cột âm vẫn được chấp nhận. Hãy kiểm tra rằng cả hai đều không nhỏ hơn %1.</translation>
    </message>
    <message>
        <source>Unless the program counts tours or wants a closed one, check its goal test: it may be off by one, or its result may not be returned.</source>
        <translation>Trừ khi chương trình đếm hành trình hoặc cần hành trình khép kín, hãy xem lại điều kiện kết thúc: nó có thể lệch một, hoặc kết quả của nó không được trả về.</translation>
    </message>
    <message>
        <source>If the log was not cut there, the program never backtracks. Look for a return or an else inside the loop over the moves, or a loop variable or a list that all calls share.</source>
        <translation>Nếu nhật ký không bị cắt ở đó thì chương trình không bao giờ quay lui. Hãy tìm lệnh return hoặc else bên trong vòng lặp qua các nước, hoặc một biến lặp hay danh sách mà mọi lời gọi dùng chung.</translation>
    </message>
    <message>
        <source>The printed number is not the depth: it must go down again after a backtrack.</source>
        <translation>Số được in không phải là độ sâu: nó phải giảm lại sau khi quay lui.</translation>
    </message>
    <message>
        <source>The move arrays have wrong entries.</source>
        <translation>Các mảng nước đi có phần tử sai.</translation>
    </message>
    <message>
        <source>The bounds check is missing or wrong.</source>
        <translation>Phần kiểm tra biên bị thiếu hoặc sai.</translation>
    </message>
    <message>
        <source>The program&apos;s board has another size.</source>
        <translation>Bàn cờ của chương trình có kích thước khác.</translation>
    </message>
    <message>
        <source>A square is unmarked too early, or the wrong square is unmarked.</source>
        <translation>Một ô bị xóa dấu quá sớm, hoặc xóa dấu nhầm ô.</translation>
    </message>
    <message>
        <source>The test for a visited square looks at the wrong square.</source>
        <translation>Phần kiểm tra ô đã đi qua lại xem nhầm ô.</translation>
    </message>
    <message>
        <source>A return, a break or an else ends the loop over the moves too early.</source>
        <translation>Một lệnh return, break hoặc else kết thúc vòng lặp qua các nước quá sớm.</translation>
    </message>
    <message>
        <source>The wrong square is unmarked, or none is.</source>
        <translation>Xóa dấu nhầm ô, hoặc không xóa dấu ô nào.</translation>
    </message>
    <message>
        <source>Some of the eight moves are missing.</source>
        <translation>Thiếu một số nước trong tám nước.</translation>
    </message>
    <message>
        <source>After a backtrack, the loop does not go on with the next move.</source>
        <translation>Sau khi quay lui, vòng lặp không tiếp tục với nước kế tiếp.</translation>
    </message>
    <message>
        <source>The move number is increased twice, or is not decreased after a backtrack.</source>
        <translation>Số thứ tự nước bị tăng hai lần, hoặc không được giảm sau khi quay lui.</translation>
    </message>
    <message>
        <source>The print line is not the first line of the function.</source>
        <translation>Dòng in không phải là dòng đầu tiên của hàm.</translation>
    </message>
    <message>
        <source>The goal test is off by one, or its result is not returned.</source>
        <translation>Điều kiện kết thúc lệch một, hoặc kết quả của nó không được trả về.</translation>
    </message>
    <message>
        <source>Each of these would explain the whole log:</source>
        <translation>Mỗi nguyên nhân sau đều giải thích được toàn bộ nhật ký:</translation>
    </message>
    <message>
        <source>There may be several bugs. This one explains more of the log:</source>
        <translation>Có thể có nhiều lỗi. Lỗi này giải thích được nhiều phần hơn của nhật ký:</translation>
    </message>
    <message>
        <source>That is right if the program places the last square without a call. Otherwise its goal test is off by one.</source>
        <translation>Như vậy là đúng nếu chương trình đặt ô cuối mà không cần lời gọi. Nếu không, điều kiện kết thúc của nó lệch một.</translation>
    </message>
    <message>
        <source>For a closed tour, accept a full board only if its last square is a knight&apos;s move from the first.</source>
        <translation>Với hành trình khép kín, chỉ chấp nhận bàn cờ đã đầy khi ô cuối cách ô đầu một nước mã.</translation>
    </message>
    <message>
        <source>If the program stopped here by itself, look for a return or an else inside the loop over the moves, a goal test that is met too early, or an index that is out of range.</source>
        <translation>Nếu chương trình tự dừng ở đây, hãy tìm lệnh return hoặc else bên trong vòng lặp qua các nước, một điều kiện kết thúc được thỏa quá sớm, hoặc một chỉ số vượt phạm vi.</translation>
    </message>
    <message>
        <source>With that order, a correct program needs %1.</source>
        <translation>Với thứ tự đó, một chương trình đúng cần %1.</translation>
    </message>
    <message>
        <source>It finishes at about call %1.</source>
        <translation>Nó kết thúc ở khoảng lời gọi thứ %1.</translation>
    </message>
    <message>
        <source>So your program may be correct, and only slow. Try another start or another move order.</source>
        <translation>Vậy chương trình của bạn có thể đúng, chỉ là chậm. Hãy thử ô xuất phát khác hoặc thứ tự nước đi khác.</translation>
    </message>
    <message>
        <source>Warnsdorff&apos;s rule helps most: first try the square with the fewest onward moves.</source>
        <translation>Quy tắc Warnsdorff giúp nhiều nhất: thử trước ô có ít nước đi tiếp nhất.</translation>
    </message>
    <message>
        <source>No %1 starts from %2, so a correct program finds none.</source>
        <translation>Không có %1 nào bắt đầu từ %2, nên một chương trình đúng sẽ không tìm thấy.</translation>
    </message>
    <message>
        <source>A correct program takes the same steps.</source>
        <translation>Một chương trình đúng cũng đi đúng các bước này.</translation>
    </message>
    <message>
        <source>The program moved to %1, which is already on its path, and went on from there.</source>
        <translation>Chương trình đi đến %1, ô đã nằm trên đường đi, rồi đi tiếp từ đó.</translation>
    </message>
    <message>
        <source>The log begins at number %1. If its first lines are missing, make a new one, since what follows may be wrong.</source>
        <translation>Nhật ký bắt đầu ở số %1. Nếu các dòng đầu bị thiếu, hãy tạo nhật ký mới, vì phần sau đây có thể sai.</translation>
    </message>
    <message>
        <source>Check that your board is %1: the log never reaches its last row or column.</source>
        <translation>Hãy kiểm tra bàn cờ của bạn có đúng là %1 không: nhật ký không bao giờ chạm tới hàng cuối hay cột cuối.</translation>
    </message>
    <message>
        <source>All rows of the board are the same list, as after [[0] * n] * n in Python.</source>
        <translation>Mọi hàng của bàn cờ là cùng một danh sách, như sau lệnh [[0] * n] * n trong Python.</translation>
    </message>
    <message>
        <source>The log does not show the cause for certain. The usual causes, most likely first:</source>
        <translation>Nhật ký không cho biết chắc nguyên nhân. Các nguyên nhân thường gặp, khả năng cao nhất ở đầu:</translation>
    </message>
    <message>
        <source>If your program prunes, that would explain the skipped square: no tour is possible after that move.</source>
        <translation>Nếu chương trình của bạn có cắt tỉa thì điều đó giải thích được ô bị bỏ qua: sau nước đó không thể có hành trình.</translation>
    </message>
    <message>
        <source>That is the limit, so the rest of the log was not checked.</source>
        <translation>Đó là giới hạn, nên phần còn lại của nhật ký không được kiểm tra.</translation>
    </message>
    <message>
        <source>Your move arrays have the move %1 (rows, columns) twice. Check the minus signs.</source>
        <translation>Các mảng nước đi của bạn có nước %1 (hàng, cột) hai lần. Hãy kiểm tra các dấu trừ.</translation>
    </message>
    <message>
        <source>One of the two should be %1.</source>
        <translation>Một trong hai phải là %1.</translation>
    </message>
    <message>
        <source>All calls share one loop variable, one next square or one list of moves, or the loop changes its own row and column.</source>
        <translation>Mọi lời gọi dùng chung một biến lặp, một ô kế tiếp hoặc một danh sách nước, hoặc vòng lặp tự thay đổi hàng và cột của nó.</translation>
    </message>
    <message>
        <source>A loop with its own stack does not begin again with the first move on each new square.</source>
        <translation>Vòng lặp tự giữ ngăn xếp không bắt đầu lại từ nước đầu tiên ở mỗi ô mới.</translation>
    </message>
    <message>
        <source>The log ends with one square still empty. If the program stopped here by itself, its goal test may be off by one.</source>
        <translation>Nhật ký kết thúc khi vẫn còn một ô trống. Nếu chương trình tự dừng ở đây, điều kiện kết thúc của nó có thể lệch một.</translation>
    </message>
</context>
<context>
    <name>MoveText</name>
    <message>
        <source>The moves were read with the rows first.</source>
        <translation>Các nước đi được đọc theo thứ tự hàng trước, cột sau.</translation>
    </message>
    <message>
        <source>The moves were read with the columns first, as their names say.</source>
        <translation>Các nước đi được đọc theo thứ tự cột trước, hàng sau, đúng như tên của chúng.</translation>
    </message>
    <message>
        <source>Not a knight&apos;s move: %1.</source>
        <translation>Không phải nước đi của quân mã: %1.</translation>
    </message>
    <message>
        <source>Repeated: %1.</source>
        <translation>Bị lặp: %1.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Còn thiếu: %1.</translation>
    </message>
</context>
<context>
    <name>OptionTable</name>
    <message>
        <source>the last square must be a knight&apos;s move from the first</source>
        <translation>ô cuối phải cách ô đầu một nước mã</translation>
    </message>
    <message>
        <source>backtrack as soon as the tour cannot be completed</source>
        <translation>quay lui ngay khi không thể hoàn thành hành trình</translation>
    </message>
    <message>
        <source>the seed for all random choices</source>
        <translation>seed cho mọi lựa chọn ngẫu nhiên</translation>
    </message>
    <message>
        <source>block a square; may be repeated</source>
        <translation>chặn một ô; có thể lặp lại</translation>
    </message>
    <message>
        <source>the picture&apos;s longer side; default 1600, or 600 if animated</source>
        <translation>cạnh dài của hình; mặc định 1600, hoặc 600 với hoạt hình</translation>
    </message>
    <message>
        <source>leave the move numbers out of the picture</source>
        <translation>không vẽ số thứ tự nước đi</translation>
    </message>
    <message>
        <source>leave the path out of the picture</source>
        <translation>không vẽ đường đi</translation>
    </message>
    <message>
        <source>leave the coordinates out of the picture</source>
        <translation>không vẽ tọa độ</translation>
    </message>
    <message>
        <source>give the picture a transparent background</source>
        <translation>dùng nền trong suốt</translation>
    </message>
    <message>
        <source>with -o NAME.png, write an animation as NAME-0001.png and so on</source>
        <translation>với -o TÊN.png, ghi hoạt hình thành TÊN-0001.png, v.v.</translation>
    </message>
    <message>
        <source>the range of steps to animate</source>
        <translation>khoảng các bước đưa vào hoạt hình</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>hiện trợ giúp này</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>hiện phiên bản</translation>
    </message>
    <message>
        <source>the last square</source>
        <translation>ô cuối cùng</translation>
    </message>
    <message>
        <source>a grid of given move numbers, with _ for unknown ones and # for blocked squares</source>
        <translation>bảng các số cho trước, với _ cho số chưa biết và # cho ô bị chặn</translation>
    </message>
    <message>
        <source>half-turn or quarter-turn: a closed tour that looks the same after that rotation</source>
        <translation>half-turn hoặc quarter-turn: hành trình khép kín không đổi qua phép quay đó</translation>
    </message>
    <message>
        <source>a custom ranking of the moves, such as &quot;onward, -centre&quot;; see below</source>
        <translation>cách xếp hạng của riêng bạn, như &quot;onward, -centre&quot;; xem bên dưới</translation>
    </message>
    <message>
        <source>a heuristic with its own settings, such as &quot;warnsdorff; prune; order 12345678&quot;</source>
        <translation>một heuristic có thiết lập riêng, như &quot;warnsdorff; prune; order 12345678&quot;</translation>
    </message>
    <message>
        <source>0 counts rows, columns and moves from 0; JSON never changes</source>
        <translation>0 đếm hàng, cột và nước từ 0; JSON không bao giờ đổi</translation>
    </message>
    <message>
        <source>repeat for each size of 5-30, or of 5,6,8x10</source>
        <translation>lặp lại cho mỗi kích thước trong 5-30, hoặc 5,6,8x10</translation>
    </message>
    <message>
        <source>list N tours, or all, in the order in which the search finds them</source>
        <translation>liệt kê N hành trình, hoặc tất cả (all), theo thứ tự tìm thấy</translation>
    </message>
    <message>
        <source>sample for --time-limit seconds (default 5), and give a 95% interval</source>
        <translation>lấy mẫu trong --time-limit giây (mặc định 5), và cho khoảng tin cậy 95%</translation>
    </message>
    <message>
        <source>rows of . (free) and # (blocked), or of any two symbols</source>
        <translation>các hàng gồm . (trống) và # (bị chặn), hoặc hai ký hiệu bất kỳ</translation>
    </message>
    <message>
        <source>choose another reading of an ambiguous tour, or of the --board</source>
        <translation>chọn cách đọc khác cho hành trình mơ hồ, hoặc cho --board</translation>
    </message>
    <message>
        <source>stop at the first dead end</source>
        <translation>dừng ở ngõ cụt đầu tiên</translation>
    </message>
    <message>
        <source>search even where a proof says that there is no tour</source>
        <translation>vẫn tìm kiếm dù đã chứng minh là không có hành trình</translation>
    </message>
    <message>
        <source>give up after N steps; 0 is no limit</source>
        <translation>bỏ cuộc sau N bước; 0 là không giới hạn</translation>
    </message>
    <message>
        <source>run every start N times, with consecutive seeds</source>
        <translation>chạy mỗi ô xuất phát N lần, với các seed liên tiếp</translation>
    </message>
    <message>
        <source>make the PDF an A4 handout, and not slides</source>
        <translation>tạo PDF là tài liệu phát tay khổ A4, thay vì trang chiếu</translation>
    </message>
    <message>
        <source>how to choose the next move; see below</source>
        <translation>cách chọn nước đi tiếp theo; xem bên dưới</translation>
    </message>
    <message>
        <source>give up after this time; 0 is no limit</source>
        <translation>bỏ cuộc sau khoảng thời gian này; 0 là không giới hạn</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>một trong %1</translation>
    </message>
    <message>
        <source>write to a file: %1</source>
        <translation>ghi ra tệp: %1</translation>
    </message>
    <message>
        <source>such as 8 or 5x8; each side is from 1 to 10000</source>
        <translation>ví dụ 8 hoặc 5x8; mỗi cạnh từ 1 đến 10000</translation>
    </message>
    <message>
        <source>the board that the program was asked for, such as 8 or 5x8</source>
        <translation>bàn cờ mà đề bài yêu cầu, ví dụ 8 hoặc 5x8</translation>
    </message>
    <message>
        <source>such as e4, or ROW,COLUMN from the top left, or random</source>
        <translation>ví dụ e4, hoặc ROW,COLUMN tính từ góc trên bên trái, hoặc random</translation>
    </message>
    <message>
        <source>use only this start square, and not all of them</source>
        <translation>chỉ dùng ô xuất phát này, không dùng tất cả các ô</translation>
    </message>
    <message>
        <source>the start square that the program was asked for, such as e4</source>
        <translation>ô xuất phát mà đề bài yêu cầu, ví dụ e4</translation>
    </message>
    <message>
        <source>may be repeated; without it, all but auto and squirrel-cull are compared</source>
        <translation>có thể lặp lại; nếu không có, so sánh tất cả trừ auto và squirrel-cull</translation>
    </message>
    <message>
        <source>compare the tour with this heuristic, such as warnsdorff</source>
        <translation>so sánh hành trình với heuristic này, ví dụ warnsdorff</translation>
    </message>
    <message>
        <source>compare the tour with a custom rule, such as &quot;onward, -centre&quot;</source>
        <translation>so sánh hành trình với một quy tắc tự viết, ví dụ &quot;onward, -centre&quot;</translation>
    </message>
    <message>
        <source>eight digits, or a program&apos;s dx and dy arrays</source>
        <translation>tám chữ số, hoặc hai mảng dx và dy của một chương trình</translation>
    </message>
    <message>
        <source>in that comparison, ties must be broken in this order</source>
        <translation>khi so sánh, các nước ngang điểm phải được chọn theo thứ tự này</translation>
    </message>
    <message>
        <source>the seed for random choices; without it, a random run gets a new one</source>
        <translation>seed cho các lựa chọn ngẫu nhiên; nếu không có, mỗi lần chạy ngẫu nhiên dùng một seed mới</translation>
    </message>
    <message>
        <source>use at most N start squares; 0 is all; past 2500 squares the default is 400</source>
        <translation>dùng tối đa N ô xuất phát; 0 là tất cả; quá 2500 ô thì mặc định là 400</translation>
    </message>
    <message>
        <source>the picture&apos;s longer side</source>
        <translation>cạnh dài hơn của hình</translation>
    </message>
    <message>
        <source>tour, or search to show the backtracks too</source>
        <translation>tour, hoặc search để hiện cả các lần quay lui</translation>
    </message>
    <message>
        <source>use this to shorten a long animation</source>
        <translation>dùng để rút ngắn một hoạt ảnh dài</translation>
    </message>
    <message>
        <source>frames per second, from 1 to 50</source>
        <translation>số khung hình mỗi giây, từ 1 đến 50</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message>
        <source>A closed tour of the %1 board, from %2 to %3.</source>
        <translation>Một hành trình khép kín trên bàn cờ %1, từ %2 đến %3.</translation>
    </message>
    <message>
        <source>An open tour of the %1 board, from %2 to %3.</source>
        <translation>Một hành trình mở trên bàn cờ %1, từ %2 đến %3.</translation>
    </message>
    <message>
        <source>A closed tour of this board is impossible.</source>
        <translation>Không thể có hành trình khép kín trên bàn cờ này.</translation>
    </message>
    <message>
        <source>A tour from %1 is impossible.</source>
        <translation>Không thể có hành trình từ %1.</translation>
    </message>
    <message>
        <source>The knight cannot reach %2 from %1 by any route.</source>
        <translation>Quân mã không có đường nào đi từ %1 đến %2.</translation>
    </message>
    <message>
        <source>With only one square there is no move to close it.</source>
        <translation>Chỉ có một ô nên không có nước nào để khép kín.</translation>
    </message>
    <message>
        <source>Every move changes colour, but the colours have %1 and %2 squares, so they cannot alternate.</source>
        <translation>Mỗi nước đi đều đổi màu ô, nhưng hai màu có %1 và %2 ô: quá chênh lệch để luân phiên.</translation>
    </message>
    <message>
        <source>Every move changes colour, so a closed tour needs the same number of squares of each, but the colours have %1 and %2.</source>
        <translation>Mỗi nước đi đều đổi màu ô nên một vòng kín cần hai màu có số ô bằng nhau, mà ở đây là %1 và %2.</translation>
    </message>
    <message>
        <source>Every move changes colour, and the colours have %1 and %2 squares, so a tour must start on the colour that has more.</source>
        <translation>Mỗi nước đi đều đổi màu ô, và hai màu có %1 và %2 ô, nên hành trình phải bắt đầu ở màu có nhiều ô hơn.</translation>
    </message>
    <message>
        <source>On a board four squares wide, the outer lines hold half the squares and lead only to the inner lines. As colours alternate too, a tour must start and end on an outer line.</source>
        <translation>Trên bàn cờ rộng bốn ô, hai hàng ngoài chiếm nửa số ô và chỉ dẫn vào hai hàng trong. Vì màu cũng luân phiên, hành trình phải bắt đầu và kết thúc ở hàng ngoài.</translation>
    </message>
    <message>
        <source>On a board four squares wide, a closed tour would alternate between outer and inner lines as well as between colours, so it would miss half the squares.</source>
        <translation>Trên bàn cờ rộng bốn ô, một vòng kín sẽ vừa luân phiên hàng ngoài và hàng trong vừa luân phiên màu, nên bỏ sót nửa số ô.</translation>
    </message>
    <message>
        <source>%1 each have only one way in, and they cannot all be an end of the tour.</source>
        <translation>%1 đều chỉ có một lối vào, và không thể cùng là đầu mút của hành trình.</translation>
    </message>
    <message>
        <source>%1 has only one neighbour, but a closed tour needs a way in and a way out.</source>
        <translation>%1 chỉ có một ô kề, mà vòng kín cần một lối vào và một lối ra.</translation>
    </message>
    <message>
        <source>%1 has only one way in, so it must come last, but it is the wrong colour to be last.</source>
        <translation>%1 chỉ có một lối vào nên phải là ô cuối, nhưng lại sai màu để làm ô cuối.</translation>
    </message>
    <message>
        <source>No free square is left from which to return to %1.</source>
        <translation>Không còn ô trống nào để từ đó quay về %1.</translation>
    </message>
    <message>
        <source>This is one of the few small cases where exhaustive search shows that every path gets stuck.</source>
        <translation>Đây là một trong vài trường hợp nhỏ mà tìm kiếm vét cạn cho thấy mọi đường đi đều bế tắc.</translation>
    </message>
    <message>
        <source>The search tried every path, and none works.</source>
        <translation>Tìm kiếm đã thử mọi đường đi và không đường nào thành công.</translation>
    </message>
    <message>
        <source>The search gave up at the limit of %1; a tour may still exist.</source>
        <translation>Tìm kiếm đã bỏ cuộc ở giới hạn %1; hành trình vẫn có thể tồn tại.</translation>
    </message>
    <message>
        <source>It was stopped before a tour was complete; a tour may still exist.</source>
        <translation>Đã dừng trước khi hoàn thành; hành trình vẫn có thể tồn tại.</translation>
    </message>
    <message>
        <source>%1 must start in the top left corner, and works only on square boards.</source>
        <translation>%1 phải xuất phát từ góc trên trái, và chỉ dùng được trên bàn cờ vuông.</translation>
    </message>
    <message>
        <source>A tour that fits these clues is impossible.</source>
        <translation>Không thể có hành trình khớp với các số cho trước này.</translation>
    </message>
    <message>
        <source>A tour from %1 to %2 is impossible.</source>
        <translation>Không thể có hành trình từ %1 đến %2.</translation>
    </message>
    <message>
        <source>A tour of this board with that symmetry is impossible.</source>
        <translation>Bàn cờ này không thể có hành trình với đối xứng đó.</translation>
    </message>
    <message numerus="yes">
        <source>%1 square(s)</source>
        <translation>
            <numerusform>%1 ô</numerusform>
        </translation>
    </message>
    <message>
        <source>A tour enters and leaves every square except its two ends. So it needs %2 moves into or out of %1, but their neighbours (%3) allow only %4.</source>
        <extracomment>%1 and %3 are each a list of squares, or a number of them such as &quot;12 squares&quot;.</extracomment>
        <translation>Hành trình đi vào và đi ra mọi ô, trừ hai đầu. Vì vậy cần %2 nước vào hoặc ra khỏi %1, nhưng các ô kề với chúng (%3) chỉ cho phép %4.</translation>
    </message>
    <message>
        <source>Every move changes colour, so with move %1 on %2, move %3 cannot be on the colour of %4.</source>
        <translation>Mỗi nước đều đổi màu, nên khi nước %1 ở %2 thì nước %3 không thể ở ô cùng màu với %4.</translation>
    </message>
    <message>
        <source>From move %1 on %2, the knight cannot get to %4 by move %3.</source>
        <translation>Từ nước %1 ở %2, quân mã không kịp đến %4 vào nước %3.</translation>
    </message>
    <message>
        <source>It must be closed, and %1 is not a knight&apos;s move from the start.</source>
        <translation>Nó phải khép kín, mà %1 không cách ô xuất phát một nước mã.</translation>
    </message>
    <message>
        <source>The rotation would shift the tour along itself by a multiple of %1 moves, which keeps the colours; but the rotation swaps them.</source>
        <translation>Phép quay sẽ dịch hành trình dọc theo chính nó một bội số của %1 nước, tức là giữ màu; nhưng phép quay lại đổi màu.</translation>
    </message>
    <message>
        <source>The rotation would shift the tour along itself by an odd multiple of %1 moves, which swaps the colours; but the rotation keeps them.</source>
        <translation>Phép quay sẽ dịch hành trình dọc theo chính nó một bội số lẻ của %1 nước, tức là đổi màu; nhưng phép quay lại giữ màu.</translation>
    </message>
    <message>
        <source>The rotation would shift every square along the tour, but it leaves %1 where it is.</source>
        <translation>Phép quay phải dịch mọi ô dọc theo hành trình, nhưng nó lại để %1 đứng yên.</translation>
    </message>
    <message>
        <source>The solver checked every possibility, and none works.</source>
        <translation>Bộ giải đã kiểm tra mọi khả năng, và không khả năng nào thành công.</translation>
    </message>
    <message>
        <source>%1 cannot look for a symmetric tour; only auto can.</source>
        <translation>%1 không tìm được hành trình đối xứng; chỉ auto làm được.</translation>
    </message>
    <message>
        <source>Discs mark the squares with too few ways in and out, and rings mark their neighbours.</source>
        <translation>Chấm tròn đánh dấu các ô có quá ít lối vào và ra; vòng tròn đánh dấu các ô kề với chúng.</translation>
    </message>
    <message>
        <source>A tour needs %2 moves into or out of %1, but the neighbours (%3) allow only %4.</source>
        <translation>Hành trình cần %2 nước vào hoặc ra khỏi %1, nhưng các ô kề (%3) chỉ cho phép %4.</translation>
    </message>
    <message>
        <source>The walk visits every square, but it ends on %1, so the tour is not closed.</source>
        <translation>Lượt đi qua hết mọi ô nhưng kết thúc ở %1, nên hành trình không khép kín.</translation>
    </message>
    <message>
        <source>The walk is stuck on %1, after %2 of %3 squares.</source>
        <translation>Lượt đi bị kẹt ở %1, sau %2 trong %3 ô.</translation>
    </message>
    <message>
        <source>closed tour that meets the conditions</source>
        <translation>hành trình khép kín thỏa các điều kiện</translation>
    </message>
    <message>
        <source>tour that meets the conditions</source>
        <translation>hành trình thỏa các điều kiện</translation>
    </message>
    <message>
        <source>closed tour</source>
        <translation>hành trình khép kín</translation>
    </message>
    <message>
        <source>tour</source>
        <translation>hành trình</translation>
    </message>
    <message>
        <source>No %1 starts from %2.</source>
        <extracomment>%1 is a kind of tour, such as &quot;closed tour&quot;.</extracomment>
        <translation>Không có %1 nào xuất phát từ %2.</translation>
    </message>
    <message>
        <source>From %2, a %1 is impossible.</source>
        <translation>Từ %2, không thể có %1.</translation>
    </message>
    <message>
        <source>A %1 is impossible.</source>
        <translation>Không thể có %1.</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Không thể ghi %1: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>đó là một thư mục</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>thư mục của nó không tồn tại</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>tệp chỉ cho phép đọc</translation>
    </message>
    <message>
        <source>it holds a lesson, so choose another name</source>
        <translation>tệp này chứa một bài giảng, hãy chọn tên khác</translation>
    </message>
</context>
<context>
    <name>PartRun</name>
    <message>
        <source>Step %1 is past the end of the search, which has %2.</source>
        <translation>Bước %1 nằm sau khi phép tìm kiếm kết thúc; nó chỉ có %2.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture&apos;s longer side must be from %1 to %2 pixels, not %3.</source>
        <translation>Cạnh dài của hình phải từ %1 đến %2 điểm ảnh, không phải %3.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Bước %1</translation>
    </message>
</context>
<context>
    <name>PictureFormat</name>
    <message>
        <source>PNG picture</source>
        <translation>Ảnh PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Hình vẽ SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Tài liệu PDF</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF động</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Các khung PNG đánh số</translation>
    </message>
</context>
<context>
    <name>Pseudocode</name>
    <message>
        <source>if next is free:</source>
        <extracomment>board, start, here, n, i, next, moves, extend, ranked and hopeless are names in the code, and are not translated.</extracomment>
        <translation>nếu next còn trống:</translation>
    </message>
    <message>
        <source>if next is free and fits the clues:</source>
        <translation>nếu next còn trống và hợp số cho trước:</translation>
    </message>
    <message>
        <source>if the board is full and the tour is closed:</source>
        <translation>nếu bàn đã kín và vòng khép lại:</translation>
    </message>
    <message>
        <source>if the board is full:</source>
        <translation>nếu bàn đã kín:</translation>
    </message>
    <message>
        <source>return success</source>
        <translation>trả về thành công</translation>
    </message>
    <message>
        <source>if not hopeless(here):</source>
        <translation>nếu không hopeless(here):</translation>
    </message>
    <message>
        <source>next ← move i from here</source>
        <translation>next ← nước i từ here</translation>
    </message>
    <message>
        <source>for each next in ranked(here):</source>
        <translation>với mỗi next trong ranked(here):</translation>
    </message>
    <message>
        <source>if extend(next, n + 1) succeeds:</source>
        <translation>nếu extend(next, n + 1) thành công:</translation>
    </message>
    <message>
        <source>return failure</source>
        <translation>trả về thất bại</translation>
    </message>
    <message>
        <source>push start; board[start] ← 1</source>
        <translation>đẩy start vào; board[start] ← 1</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>khi ngăn xếp chưa rỗng:</translation>
    </message>
    <message>
        <source>here, i ← top of the stack; n ← its height</source>
        <translation>here, i ← đỉnh ngăn xếp; n ← chiều cao</translation>
    </message>
    <message>
        <source>if a move is left:</source>
        <translation>nếu còn nước đi:</translation>
    </message>
    <message>
        <source>next ← move i from here; i ← i + 1</source>
        <translation>next ← nước i từ here; i ← i + 1</translation>
    </message>
    <message>
        <source>otherwise:</source>
        <translation>ngược lại:</translation>
    </message>
    <message>
        <source>pop the stack</source>
        <translation>lấy đỉnh ngăn xếp ra</translation>
    </message>
    <message>
        <source>for each next a knight&apos;s move from here:</source>
        <translation>với mỗi next cách here một nước mã:</translation>
    </message>
    <message>
        <source>add next to moves</source>
        <translation>thêm next vào moves</translation>
    </message>
    <message>
        <source>return moves, sorted by</source>
        <translation>trả về moves, sắp theo</translation>
    </message>
    <message>
        <source>the move order</source>
        <translation>thứ tự nước đi</translation>
    </message>
    <message>
        <source>hopeless(here), if any of these is true:</source>
        <translation>hopeless(here), nếu có một điều sau:</translation>
    </message>
    <message>
        <source>a free square is cut off from the rest</source>
        <translation>một ô trống bị cắt rời khỏi phần còn lại</translation>
    </message>
    <message>
        <source>no free square leads back to the start</source>
        <translation>không ô trống nào dẫn về ô xuất phát</translation>
    </message>
    <message>
        <source>the next clue is too far away</source>
        <translation>số cho trước kế tiếp ở quá xa</translation>
    </message>
    <message>
        <source>fewest onward moves</source>
        <translation>ít nước đi tiếp nhất</translation>
    </message>
    <message>
        <source>farthest from the centre</source>
        <translation>xa tâm nhất</translation>
    </message>
    <message>
        <source>fewest moves after those</source>
        <translation>ít nước sau đó nữa nhất</translation>
    </message>
    <message>
        <source>a seeded random number</source>
        <translation>một số ngẫu nhiên sinh từ seed</translation>
    </message>
    <message>
        <source>the current move order</source>
        <translation>thứ tự nước đi hiện tại</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>%1 thấp nhất</translation>
    </message>
    <message>
        <source>return extend(next, n + 1)</source>
        <translation>trả về extend(next, n + 1)</translation>
    </message>
    <message>
        <source>if i = 0:</source>
        <translation>nếu i = 0:</translation>
    </message>
    <message>
        <source>if hopeless(here):</source>
        <translation>nếu hopeless(here):</translation>
    </message>
    <message>
        <source>moves ← an empty list</source>
        <translation>moves ← danh sách rỗng</translation>
    </message>
    <message>
        <source>return moves</source>
        <translation>trả về moves</translation>
    </message>
    <message>
        <source>too many squares must be next or last</source>
        <translation>quá nhiều ô phải là ô kế tiếp hoặc ô cuối</translation>
    </message>
    <message>
        <source>for each move i from 1 to 8:</source>
        <translation>với mỗi nước i từ 1 đến 8:</translation>
    </message>
    <message>
        <source>while i ≤ 8 and move i is not allowed:</source>
        <translation>trong khi i ≤ 8 và nước i không đi được:</translation>
    </message>
    <message>
        <source>push next, with its own i = %1</source>
        <translation>đẩy next vào, với i = %1 của riêng nó</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>Chọn &amp;tất cả</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>Tăn&amp;g</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>G&amp;iảm</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Lưu thành</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Mở</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Tìm trong:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Tên tệp:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Loại tệp:</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Tiến</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Thư mục cha</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Tạo thư mục mới</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Danh sách</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 đã tồn tại.
Bạn có muốn thay thế không?</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Kích thước</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Ngày sửa</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máy tính</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>Đồn&amp;g ý</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Hủy</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Đó&amp;ng</translation>
    </message>
    <message>
        <source>Close without Saving</source>
        <translation>Đóng mà không lưu</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cắ&amp;t</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Chép</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Dán</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Đồng ý</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Có</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Không</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Không lưu</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cắ&amp;t</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Chép</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Dán</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 đã tồn tại. Thay thế tệp này?</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>Bỏ nội dung bạn đã nhập?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Done, with %1</source>
        <translation>Xong, với %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 cho đến giờ</translation>
    </message>
    <message>
        <source>%1 has won, in %2; the other is still searching.</source>
        <translation>%1 đã thắng, sau %2; bên kia vẫn đang tìm.</translation>
    </message>
    <message>
        <source>It is a tie: each takes %1.</source>
        <translation>Hòa: mỗi bên mất %1.</translation>
    </message>
    <message>
        <source>%1 wins by %2: %3 compared with %4.</source>
        <translation>%1 thắng cách biệt %2, với %3 so với %4.</translation>
    </message>
    <message>
        <source>They take the same steps for at least the first million.</source>
        <translation>Hai bên đi giống nhau trong ít nhất một triệu bước đầu.</translation>
    </message>
    <message>
        <source>They take exactly the same steps.</source>
        <translation>Hai bên đi hoàn toàn giống nhau.</translation>
    </message>
    <message>
        <source>So far they have taken the same steps.</source>
        <translation>Đến giờ hai bên vẫn đi giống nhau.</translation>
    </message>
    <message>
        <source>a backtrack</source>
        <translation>quay lui</translation>
    </message>
    <message>
        <source>The first difference is at move %1: %2 on the left, %3 on the right.</source>
        <translation>Chỗ khác nhau đầu tiên là ở nước %1: %2 bên trái, %3 bên phải.</translation>
    </message>
    <message numerus="yes">
        <source>Stuck after %n square(s)</source>
        <translation>
            <numerusform>Bị kẹt sau %n ô</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is stuck after %n square(s).</source>
        <translation>
            <numerusform>%1 bị kẹt sau %n ô.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 thắng.</translation>
    </message>
    <message>
        <source>They take the same steps up to the first dead end.</source>
        <translation>Hai bên đi giống nhau cho đến ngõ cụt đầu tiên.</translation>
    </message>
    <message>
        <source>Tried everything, with %1</source>
        <translation>Đã thử hết, với %1</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>A rule needs a formula, such as onward.</source>
        <translation>Quy tắc cần một công thức, chẳng hạn onward.</translation>
    </message>
    <message>
        <source>A rule is limited to %1 characters.</source>
        <translation>Quy tắc chỉ được dài tối đa %1 ký tự.</translation>
    </message>
    <message>
        <source>A rule is limited to %1 formulas.</source>
        <translation>Quy tắc chỉ được có tối đa %1 công thức.</translation>
    </message>
    <message>
        <source>Unknown name &quot;%1&quot; at position %2.</source>
        <translation>Tên không xác định &quot;%1&quot; ở vị trí %2.</translation>
    </message>
    <message>
        <source>A rule cannot assign. To compare, write == instead of the %1 at position %2.</source>
        <translation>Quy tắc không thể gán: để so sánh, hãy viết == thay cho %1 ở ký tự %2.</translation>
    </message>
    <message>
        <source>The operator %1 at position %2 is not supported: write mod(a, b).</source>
        <translation>Không hỗ trợ toán tử %1 ở vị trí %2: hãy viết mod(a, b).</translation>
    </message>
    <message>
        <source>The formula is incomplete.</source>
        <translation>Công thức chưa hoàn chỉnh.</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>Có dấu ngoặc chưa đóng.</translation>
    </message>
    <message>
        <source>%1, at position %2, has the wrong number of arguments.</source>
        <translation>%1, ở ký tự %2, có số đối số không đúng.</translation>
    </message>
    <message>
        <source>Unexpected &quot;%1&quot; at position %2.</source>
        <translation>Gặp &quot;%1&quot; không hợp lệ ở vị trí %2.</translation>
    </message>
    <message>
        <source>The rule gives %1 a score that is not a number, as 0/0 or sqrt(-1) would be.</source>
        <translation>Quy tắc cho %1 một điểm không phải là số, như 0/0 hay sqrt(-1).</translation>
    </message>
    <message>
        <source>free squares a knight&apos;s move from it</source>
        <translation>số ô trống cách nó một nước mã</translation>
    </message>
    <message>
        <source>the sum of onward over those squares</source>
        <translation>tổng onward của các ô đó</translation>
    </message>
    <message>
        <source>its moves on the empty board</source>
        <translation>số nước đi của nó trên bàn cờ trống</translation>
    </message>
    <message>
        <source>its distance from the centre</source>
        <translation>khoảng cách từ nó đến tâm</translation>
    </message>
    <message>
        <source>its distance from the nearest corner</source>
        <translation>khoảng cách từ nó đến góc gần nhất</translation>
    </message>
    <message>
        <source>its distance from the start</source>
        <translation>khoảng cách từ nó đến ô xuất phát</translation>
    </message>
    <message>
        <source>squares between it and the nearest edge</source>
        <translation>số ô giữa nó và cạnh gần nhất</translation>
    </message>
    <message>
        <source>its row, from 1 at the top</source>
        <translation>hàng của nó, từ 1 ở trên cùng</translation>
    </message>
    <message>
        <source>its column, from 1 at the left</source>
        <translation>cột của nó, từ 1 ở bên trái</translation>
    </message>
    <message>
        <source>the number of rows</source>
        <translation>số hàng của bàn cờ</translation>
    </message>
    <message>
        <source>the number of columns</source>
        <translation>số cột của bàn cờ</translation>
    </message>
    <message>
        <source>the move number that it would get</source>
        <translation>số thứ tự mà nó sẽ nhận</translation>
    </message>
    <message>
        <source>a seeded random number from 0 up to 1</source>
        <translation>một số ngẫu nhiên từ 0 đến dưới 1, sinh từ seed</translation>
    </message>
    <message>
        <source>The square with the lowest score is tried first. To break ties, add a comma and another formula. You can use %1</source>
        <translation>Ô có điểm thấp nhất được thử trước. Sau dấu phẩy là công thức phân định khi bằng điểm. Có thể dùng %1</translation>
    </message>
    <message>
        <source>The search for a move that %1 would not have made gave up.</source>
        <translation>Việc tìm nước mà %1 sẽ không đi đã bỏ cuộc.</translation>
    </message>
    <message>
        <source>%1 could have made every move, if ties may be broken in any way.</source>
        <translation>%1 có thể đã đi mọi nước, nếu khi bằng điểm được chọn tùy ý.</translation>
    </message>
    <message>
        <source>%1 (score %2)</source>
        <translation>%1 (điểm %2)</translation>
    </message>
    <message>
        <source>Move %1 goes to %2, but %3 would have taken %4, from which a tour can still be finished.</source>
        <translation>Nước %1 đi đến %2, nhưng %3 sẽ chọn %4, từ đó vẫn hoàn thành được hành trình.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n square(s) could be compared, because the path is invalid or cannot be finished after that. Up to there it agrees with %1.</source>
        <translation>
            <numerusform>Chỉ so sánh được %n ô đầu tiên, vì sau đó đường đi không hợp lệ hoặc không thể hoàn thành. Đến đó, nó khớp với %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 goes to %2, but %3 would have taken %4.</source>
        <translation>Nước %1 đi đến %2, nhưng %3 sẽ chọn %4.</translation>
    </message>
    <message>
        <source>%1 would have made every move, with this move order.</source>
        <translation>Với thứ tự nước đi này, %1 sẽ đi đúng mọi nước đó.</translation>
    </message>
    <message>
        <source>Only the move order decides that.</source>
        <translation>Điều đó chỉ do thứ tự nước đi quyết định.</translation>
    </message>
</context>
<context>
    <name>SavedFile</name>
    <message>
        <source>Its JSON is damaged at line %1.</source>
        <translation>JSON bị hỏng ở dòng %1.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Knight&apos;s Tour (format %1; this one reads up to %2). Update the program to open it.</source>
        <translation>Tệp được lưu bởi phiên bản Mã đi tuần mới hơn (định dạng %1; bản này đọc được đến %2). Hãy cập nhật chương trình để mở.</translation>
    </message>
</context>
<context>
    <name>SavedRequest</name>
    <message>
        <source>Its rule cannot be used. %1</source>
        <translation>Không dùng được quy tắc của nó. %1</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; field must be one of %2.</source>
        <translation>Trường &quot;%1&quot; phải là một trong các giá trị %2.</translation>
    </message>
</context>
<context>
    <name>SceneContent</name>
    <message>
        <source>Code</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Ngăn xếp</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Cây</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Vì sao</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Sai lầm</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Bản đồ nhiệt</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>Hai màu</translation>
    </message>
    <message>
        <source>The empty %1 board</source>
        <translation>Bàn cờ %1 trống</translation>
    </message>
    <message>
        <source>The %1 board after move %2, to %3</source>
        <translation>Bàn cờ %1 sau nước %2, đến %3</translation>
    </message>
    <message>
        <source>The tour is complete.</source>
        <translation>Hành trình đã hoàn tất.</translation>
    </message>
    <message numerus="yes">
        <source>%n smaller branch(es) not shown</source>
        <translation>
            <numerusform>không hiển thị %n nhánh nhỏ hơn</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>và %1 hàng nữa</translation>
    </message>
</context>
<context>
    <name>SlidePainter</name>
    <message>
        <source>Page Down returns to the lesson</source>
        <translation>Page Down để trở lại bài giảng</translation>
    </message>
</context>
<context>
    <name>StackRows</name>
    <message>
        <source>none</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>Level %1, on %2. Tried: %3. Current: %4. Untried: %5.</source>
        <translation>Mức %1, ở %2. Đã thử: %3. Hiện tại: %4. Chưa thử: %5.</translation>
    </message>
    <message>
        <source>The moves already tried took %1.</source>
        <translation>Các nước đã thử tốn %1.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Nước</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>Quay lui</translation>
    </message>
</context>
<context>
    <name>StrategyText</name>
    <message>
        <source>%1, pruned</source>
        <translation>%1, cắt tỉa</translation>
    </message>
    <message>
        <source>%1, no backtracking</source>
        <translation>%1, không quay lui</translation>
    </message>
    <message>
        <source>%1, move order %2</source>
        <translation>%1, thứ tự nước đi %2</translation>
    </message>
    <message>
        <source>Move order %1, as (rows down, columns right): %2.</source>
        <translation>Thứ tự nước đi %1, theo dạng (số hàng xuống, số cột sang phải): %2.</translation>
    </message>
    <message>
        <source>Move order, as (rows down, columns right): %1.</source>
        <translation>Thứ tự nước đi, theo dạng (số hàng xuống, số cột sang phải): %1.</translation>
    </message>
</context>
<context>
    <name>StudyChart</name>
    <message>
        <source>Side of the board</source>
        <translation>Cạnh bàn cờ</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bàn cờ</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Starts with no backtrack, of those that may have a tour</source>
        <translation>Ô xuất phát không cần quay lui, trong số các ô có thể có hành trình</translation>
    </message>
    <message>
        <source>Mean backtracks (hollow: at least that, as some runs gave up)</source>
        <translation>Số lần quay lui trung bình (rỗng: ít nhất chừng đó, vì có lần chạy bỏ cuộc)</translation>
    </message>
    <message>
        <source>Backtracking against the size of the board</source>
        <translation>Quay lui theo kích thước bàn cờ</translation>
    </message>
    <message>
        <source>Walks that are full tours</source>
        <translation>Tỉ lệ lượt đi là hành trình đầy đủ</translation>
    </message>
    <message>
        <source>Mean length, as a share of the board</source>
        <translation>Độ dài trung bình, theo tỉ lệ bàn cờ</translation>
    </message>
</context>
<context>
    <name>Subcommands</name>
    <message>
        <source>(%1, seed %2: advances %3, backtracks %4, %5)</source>
        <translation>(%1, seed %2: tiến %3, quay lui %4, %5)</translation>
    </message>
    <message>
        <source>(%1, seed %2: %3)</source>
        <translation>(%1, seed %2: %3)</translation>
    </message>
</context>
<context>
    <name>TourOutput</name>
    <message>
        <source>The format of &quot;%1&quot; is unknown: use the extension png, svg, pdf, gif, txt, csv, json or npy.</source>
        <translation>Không xác định được định dạng của &quot;%1&quot;: tên phải kết thúc bằng png, svg, pdf, gif, txt, csv, json hoặc npy.</translation>
    </message>
    <message>
        <source>auto builds its tour without a search to animate: choose another --heuristic.</source>
        <translation>auto dựng hành trình mà không có quá trình tìm kiếm để tạo hoạt hình: hãy chọn --heuristic khác.</translation>
    </message>
    <message>
        <source>Several tours can be written only as grid, csv, moves or none.</source>
        <translation>Nhiều hành trình chỉ có thể ghi dạng grid, csv, moves hoặc none.</translation>
    </message>
</context>
<context>
    <name>TreeDiagram</name>
    <message numerus="yes">
        <source>%n smaller one(s) are left out.</source>
        <translation>
            <numerusform>Đã lược bỏ %n nhánh nhỏ hơn.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tree of a search</source>
        <translation>Cây tìm kiếm</translation>
    </message>
</context>
<context>
    <name>TreePainter</name>
    <message>
        <source>Each triangle is a branch that fails, with its backtracks; its size grows with their logarithm.</source>
        <translation>Mỗi tam giác là một nhánh thất bại, kèm số lần quay lui; kích thước tăng theo lôgarit của số đó.</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>This tour is invalid.</source>
        <translation>Hành trình này không hợp lệ.</translation>
    </message>
    <message>
        <source>A partial tour: every move is legal, but it visits %1 of the %2 squares.</source>
        <translation>Một hành trình dở dang: mọi nước đều hợp lệ, nhưng chỉ đi qua %1 trong %2 ô.</translation>
    </message>
    <message numerus="yes">
        <source>A valid closed tour of %1 square(s).</source>
        <translation>
            <numerusform>Một hành trình khép kín hợp lệ qua %1 ô.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A valid open tour of %1 square(s).</source>
        <translation>
            <numerusform>Một hành trình mở hợp lệ qua %1 ô.</numerusform>
        </translation>
    </message>
    <message>
        <source>The jump from %1 to %2 (%3 to %4) is not a knight&apos;s move.</source>
        <translation>Bước nhảy từ %1 đến %2 (%3 đến %4) không phải nước mã.</translation>
    </message>
    <message>
        <source>The number %1 is repeated, on %2 and %3.</source>
        <translation>Số %1 bị lặp, ở %2 và %3.</translation>
    </message>
    <message>
        <source>The number %1 is missing.</source>
        <translation>Thiếu số %1.</translation>
    </message>
    <message>
        <source>Move %1 repeats %2, which move %3 had visited.</source>
        <translation>Nước %1 lặp lại ô %2 mà nước %3 đã đi qua.</translation>
    </message>
    <message>
        <source>Move %1 is off the %2 board.</source>
        <translation>Nước %1 nằm ngoài bàn cờ %2.</translation>
    </message>
    <message>
        <source>Move %1 lands on %2, which is blocked.</source>
        <translation>Nước %1 rơi vào ô %2 đang bị chặn.</translation>
    </message>
    <message>
        <source>%1 grid, numbered from %2</source>
        <translation>lưới %1, đánh số từ %2</translation>
    </message>
    <message>
        <source>chess names on %1</source>
        <translation>tên ô cờ trên %1</translation>
    </message>
    <message>
        <source>(row, column) pairs on %1, counted from %2</source>
        <translation>các cặp (hàng, cột) trên %1, đếm từ %2</translation>
    </message>
    <message>
        <source>square indices on %1, counted from %2</source>
        <translation>chỉ số ô trên %1, đếm từ %2</translation>
    </message>
    <message>
        <source>saved file, %1</source>
        <translation>tệp đã lưu, %1</translation>
    </message>
    <message>
        <source>%1, gaps as holes</source>
        <translation>%1, chỗ trống là ô bị chặn</translation>
    </message>
    <message>
        <source>%1, gaps as unvisited squares</source>
        <translation>%1, chỗ trống là ô chưa đi</translation>
    </message>
    <message>
        <source>board %1 of %2, %3</source>
        <translation>bàn %1 trong %2, %3</translation>
    </message>
    <message>
        <source>Read as: %1.</source>
        <translation>Được hiểu là: %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Nội dung trống.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Nó lớn hơn giới hạn %1 MiB.</translation>
    </message>
    <message>
        <source>Its board is larger than the limit for reading: %1 squares, and %2 per side.</source>
        <translation>Bàn cờ vượt giới hạn đọc: %1 ô, và %2 ô mỗi cạnh.</translation>
    </message>
    <message>
        <source>Line %1 is not as long as the rows above it.</source>
        <translation>Dòng %1 không dài bằng các hàng phía trên.</translation>
    </message>
    <message>
        <source>Every square is blocked.</source>
        <translation>Mọi ô đều bị chặn.</translation>
    </message>
    <message>
        <source>saved file, %1, numbered from 0</source>
        <translation>tệp đã lưu, %1, đánh số từ 0</translation>
    </message>
    <message>
        <source>It is magic: all its rows have the same sum, and so have all its columns.</source>
        <translation>Nó là ma phương: mọi hàng có cùng tổng, mọi cột cũng vậy.</translation>
    </message>
    <message>
        <source>No grid was found in it: expected rows of move numbers, with _ for unknown ones and # for blocked squares.</source>
        <translation>Không thấy bảng số nào: cần các hàng số thứ tự nước đi, với _ cho số chưa biết và # cho ô bị chặn.</translation>
    </message>
    <message>
        <source>Line %1 has something other than move numbers, _ (unknown) and # (blocked).</source>
        <translation>Dòng %1 có thứ khác ngoài số thứ tự nước đi, _ (chưa biết) và # (bị chặn).</translation>
    </message>
    <message>
        <source>Clues are limited to boards of %1 squares.</source>
        <translation>Số cho trước chỉ dùng được với bàn cờ tối đa %1 ô.</translation>
    </message>
    <message>
        <source>%1 board, with &quot;%2&quot; as a free square</source>
        <translation>bàn cờ %1, với &quot;%2&quot; là ô trống</translation>
    </message>
    <message>
        <source>It could not be read as a tour. Expected a grid of move numbers with one row per line, chess names such as a1 b3, or pairs such as (0,0) (1,2).</source>
        <translation>Không đọc được nó như một hành trình. Cần một lưới số thứ tự mỗi hàng một dòng, tên ô như a1 b3, hoặc các cặp như (0,0) (1,2).</translation>
    </message>
    <message>
        <source>Line %1 has one symbol too many. A board uses two symbols, such as . (free) and # (blocked), and a third may mark the start.</source>
        <translation>Dòng %1 thừa một ký hiệu. Bàn cờ được vẽ bằng hai ký hiệu, như . (trống) và # (bị chặn), và ký hiệu thứ ba có thể đánh dấu ô xuất phát.</translation>
    </message>
    <message>
        <source>%1, and its start on %2</source>
        <translation>%1, và ô xuất phát ở %2</translation>
    </message>
    <message>
        <source>Move %1 is on %2, but move %3 must be on %4.</source>
        <translation>Nước %1 ở %2, nhưng nước %3 phải ở %4.</translation>
    </message>
    <message>
        <source>trace on %1, counted from %2, with %3 including %4</source>
        <translation>vết chạy trên %1, đếm từ %2, có %3, trong đó có %4</translation>
    </message>
    <message>
        <source>The knight is stuck on %1.</source>
        <translation>Quân mã bị kẹt ở %1.</translation>
    </message>
    <message>
        <source>A trace is limited to %1 steps. Give only its beginning.</source>
        <translation>Vết chạy chỉ được có tối đa %1 bước. Hãy chỉ đưa phần đầu.</translation>
    </message>
    <message>
        <source>Line %1 backtracks from a square that is not the last one of the path. In a trace, a minus sign marks the square that is removed.</source>
        <translation>Dòng %1 rút lại một ô không phải ô cuối của đường đi. Trong vết chạy, dấu trừ chỉ ô mà quân mã rời khỏi.</translation>
    </message>
    <message>
        <source>Repeated: %1.</source>
        <translation>Bị lặp: %1.</translation>
    </message>
    <message>
        <source>It is binary data, or UTF-16 without a byte order mark. If it is text, save it as UTF-8.</source>
        <translation>Đây là dữ liệu nhị phân, hoặc UTF-16 không có dấu thứ tự byte. Nếu là văn bản, hãy lưu dưới dạng UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 has a symbol that cannot be read. Save the file as UTF-8.</source>
        <translation>Dòng %1 có một ký hiệu không đọc được. Hãy lưu tệp dưới dạng UTF-8.</translation>
    </message>
    <message>
        <source>The board is empty, as after a search that found no tour of %1.</source>
        <translation>Bàn cờ trống, như sau một lần tìm kiếm không thấy hành trình nào trên %1.</translation>
    </message>
    <message>
        <source>a partial tour of %1 of the %2 squares</source>
        <translation>một hành trình dở dang qua %1 trong %2 ô</translation>
    </message>
    <message>
        <source>an invalid tour</source>
        <translation>một hành trình không hợp lệ</translation>
    </message>
    <message>
        <source>a valid closed tour</source>
        <translation>một hành trình khép kín hợp lệ</translation>
    </message>
    <message>
        <source>a valid open tour</source>
        <translation>một hành trình mở hợp lệ</translation>
    </message>
    <message>
        <source>This is %1 if it is numbered from 0, or %2 if the 0 is an unvisited square.</source>
        <translation>Đây là %1 nếu được đánh số từ 0, hoặc %2 nếu số 0 là ô chưa đi qua.</translation>
    </message>
    <message>
        <source>This is %1 if the gaps are unvisited squares, or %2 if they are holes.</source>
        <translation>Đây là %1 nếu các chỗ trống là ô chưa đi qua, hoặc %2 nếu chúng là ô bị chặn.</translation>
    </message>
    <message>
        <source>The text does not give the size of the board, so %1 is assumed.</source>
        <translation>Văn bản không cho biết kích thước bàn cờ, nên giả định là %1.</translation>
    </message>
    <message>
        <source>It has empty rows or columns at its edge, so the size of its board is uncertain. Choose one with --size: %1.</source>
        <translation>Nó có hàng hoặc cột trống ở mép, nên kích thước bàn cờ không chắc chắn. Hãy chọn một kích thước bằng --size: %1.</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Back</source>
        <translation>Lùi</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Các phần</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Lùi một bước</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Tiến một bước</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Hết</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Đáp án</translation>
    </message>
    <message>
        <source>Next and Back go from stop to stop, and so do the arrow keys, Page Down, Page Up and a swipe. Shift with an arrow key takes one step.</source>
        <translation>Tiếp và Lùi chuyển giữa các điểm dừng; các phím mũi tên, Page Down, Page Up và thao tác vuốt cũng vậy. Shift cùng phím mũi tên đi một bước.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Đáp án</translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s) since the last stop are left out.</source>
        <translation>
            <numerusform>Đã lược bỏ %1 bước kể từ điểm dừng trước.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 s</source>
        <translation>%1 giây</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message numerus="yes">
        <source>%1 backtrack(s)</source>
        <translation>
            <numerusform>%1 lần quay lui</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s)</source>
        <translation>
            <numerusform>%1 bước</numerusform>
        </translation>
    </message>
    <message>
        <source>Plain backtracking</source>
        <translation>Quay lui thuần</translation>
    </message>
    <message>
        <source>Edge first</source>
        <translation>Ưu tiên mép</translation>
    </message>
    <message>
        <source>Warnsdorff</source>
        <translation>Warnsdorff</translation>
    </message>
    <message>
        <source>Warnsdorff + edge</source>
        <translation>Warnsdorff + mép</translation>
    </message>
    <message>
        <source>Pohl</source>
        <translation>Pohl</translation>
    </message>
    <message>
        <source>Warnsdorff + random</source>
        <translation>Warnsdorff + ngẫu nhiên</translation>
    </message>
    <message>
        <source>Squirrel–Cull</source>
        <translation>Squirrel–Cull</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Tự động</translation>
    </message>
    <message>
        <source>Tries the moves in a fixed order.</source>
        <translation>Thử các nước theo thứ tự cố định.</translation>
    </message>
    <message>
        <source>Prefers the square farthest from the centre.</source>
        <translation>Ưu tiên ô xa tâm nhất.</translation>
    </message>
    <message>
        <source>Prefers the square with the fewest onward moves.</source>
        <translation>Ưu tiên ô còn ít nước đi tiếp nhất.</translation>
    </message>
    <message>
        <source>Prefers the fewest onward moves, then the edge.</source>
        <translation>Ưu tiên ô ít nước đi tiếp nhất, rồi đến ô gần mép.</translation>
    </message>
    <message>
        <source>Like Warnsdorff; ties are broken by looking ahead.</source>
        <translation>Như Warnsdorff; khi ngang điểm thì xét thêm một nước.</translation>
    </message>
    <message>
        <source>Like Warnsdorff; ties are broken at random.</source>
        <translation>Như Warnsdorff; khi ngang điểm thì chọn ngẫu nhiên.</translation>
    </message>
    <message>
        <source>Like Warnsdorff, for square boards from the top left.</source>
        <translation>Như Warnsdorff, cho bàn vuông, từ góc trên trái.</translation>
    </message>
    <message>
        <source>Builds a tour at once, on any board.</source>
        <translation>Dựng ngay hành trình trên mọi bàn cờ.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Step %1 · %2</source>
        <translation>Bước %1 · %2</translation>
    </message>
    <message>
        <source>Prefers the lowest score: %1</source>
        <translation>Ưu tiên điểm thấp nhất: %1</translation>
    </message>
</context>
<context>
    <name>kt::BoardEditor</name>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 đang bị chặn.</translation>
    </message>
    <message>
        <source>At least one square must stay free.</source>
        <translation>Phải còn ít nhất một ô trống.</translation>
    </message>
    <message>
        <source>Tours by hand are limited to %1 squares.</source>
        <translation>Hành trình tự đi giới hạn ở %1 ô.</translation>
    </message>
    <message>
        <source>%1 has already been visited. Use Undo to go back.</source>
        <translation>%1 đã được đi qua. Dùng Hoàn tác để rút lại nước đi.</translation>
    </message>
    <message>
        <source>%1 is not a knight&apos;s move from %2.</source>
        <translation>%1 không cách %2 một nước mã.</translation>
    </message>
    <message>
        <source>A race is limited to %1 squares.</source>
        <translation>Cuộc đua chỉ giới hạn ở %1 ô.</translation>
    </message>
    <message>
        <source>Place the knight first: click a square.</source>
        <translation>Hãy đặt quân mã trước: nhấp vào một ô.</translation>
    </message>
    <message>
        <source>From %1, move %2 would leave the board.</source>
        <translation>Từ %1, nước %2 sẽ ra ngoài bàn cờ.</translation>
    </message>
</context>
<context>
    <name>kt::BoardPresenter</name>
    <message>
        <source>blocked</source>
        <translation>bị chặn</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>nước %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 backtrack(s) from here</source>
        <translation>
            <numerusform>%1 lần quay lui khỏi ô này</numerusform>
        </translation>
    </message>
    <message>
        <source>must be move %1</source>
        <translation>phải là nước %1</translation>
    </message>
    <message>
        <source>must be the end</source>
        <translation>phải là ô kết thúc</translation>
    </message>
    <message>
        <source>tours from here: %1</source>
        <translation>hành trình từ đây: %1</translation>
    </message>
    <message>
        <source>no %1 starts here</source>
        <translation>không có %1 nào xuất phát từ đây</translation>
    </message>
    <message>
        <source>%1 (row %2 from the top, column %3)</source>
        <translation>%1 (hàng %2 từ trên xuống, cột %3)</translation>
    </message>
</context>
<context>
    <name>kt::BoardView</name>
    <message>
        <source>Shift and the arrow keys choose a square; Enter acts on it as a click would.</source>
        <translation>Shift cùng các phím mũi tên để chọn ô; Enter có tác dụng như nhấp chuột.</translation>
    </message>
    <message>
        <source>Board, at %1</source>
        <translation>Bàn cờ, tại %1</translation>
    </message>
</context>
<context>
    <name>kt::CodePanel</name>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>Copy the whole listing</source>
        <translation>Sao chép toàn bộ mã</translation>
    </message>
    <message>
        <source>Form of the code</source>
        <translation>Dạng của mã nguồn</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>Đệ quy</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Vòng lặp</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>Ngôn ngữ của mã nguồn</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Mã giả</translation>
    </message>
    <message>
        <source>The code is shown for boards of up to %1 squares.</source>
        <translation>Mã nguồn chỉ hiện cho bàn có tối đa %1 ô.</translation>
    </message>
    <message>
        <source>Auto does not search. Choose a heuristic to see its code.</source>
        <translation>Chế độ Tự động không tìm kiếm. Hãy chọn một heuristic để xem mã nguồn của nó.</translation>
    </message>
</context>
<context>
    <name>kt::CountDialog</name>
    <message>
        <source>Count the Tours of %1</source>
        <translation>Đếm hành trình trên %1</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Đếm loại nào</translation>
    </message>
    <message>
        <source>All tours, from every square</source>
        <translation>Mọi hành trình, từ mọi ô</translation>
    </message>
    <message>
        <source>Closed tours, each cycle once</source>
        <translation>Hành trình khép kín, mỗi vòng một lần</translation>
    </message>
    <message>
        <source>All tours from %1</source>
        <translation>Mọi hành trình từ %1</translation>
    </message>
    <message>
        <source>Only tours that can end on %1 are counted.</source>
        <translation>Chỉ đếm các hành trình có thể kết thúc ở %1.</translation>
    </message>
    <message>
        <source>The count ignores clues and symmetry.</source>
        <translation>Phép đếm không xét số cho trước hay đối xứng.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Ước lượng</translation>
    </message>
    <message>
        <source>Each Square&apos;s Count</source>
        <translation>Đếm cho từng ô</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Đang đếm…</translation>
    </message>
    <message>
        <source>This count is exact.</source>
        <translation>Đây là con số chính xác.</translation>
    </message>
    <message>
        <source>It can be estimated.</source>
        <translation>Có thể ước lượng.</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>Đang lấy mẫu…</translation>
    </message>
    <message>
        <source>Write on each square how many tours start there</source>
        <translation>Ghi lên mỗi ô số hành trình xuất phát từ đó</translation>
    </message>
</context>
<context>
    <name>kt::DebugDialog</name>
    <message>
        <source>Closed &amp;tour</source>
        <translation>Hành trình &amp;khép kín</translation>
    </message>
    <message>
        <source>Chec&amp;k the Log</source>
        <translation>Kiểm t&amp;ra nhật ký</translation>
    </message>
    <message>
        <source>Debug My Program</source>
        <translation>Gỡ lỗi chương trình của tôi</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Dán</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Mở…</translation>
    </message>
    <message>
        <source>If your program hangs, crashes or finds nothing, let it print its search.</source>
        <translation>Nếu chương trình của bạn bị treo, bị lỗi hoặc không tìm thấy gì, hãy cho nó in quá trình tìm kiếm.</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>Ngôn ngữ lập trình</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Sao chép</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số hàng</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Số cột</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Bà&amp;n cờ</translation>
    </message>
    <message>
        <source>2. Run your program for a moment, and copy what it printed, from the first line. Set the size of its board, and paste.</source>
        <translation>2. Chạy chương trình một lúc, rồi sao chép những gì nó in ra, từ dòng đầu tiên. Đặt kích thước bàn cờ của nó, rồi dán.</translation>
    </message>
    <message>
        <source>2. Your call log is here. Set the size of your program&apos;s board, and check the log.</source>
        <translation>2. Đã có nhật ký lời gọi của bạn. Đặt kích thước bàn cờ của chương trình, rồi kiểm tra nhật ký.</translation>
    </message>
</context>
<context>
    <name>kt::DepartureFinder</name>
    <message>
        <source>Auto does not rank moves. Choose a heuristic or a rule to compare the tour with.</source>
        <translation>Chế độ Tự động không xếp hạng nước đi. Hãy chọn một heuristic hoặc quy tắc để đối chiếu.</translation>
    </message>
</context>
<context>
    <name>kt::DiagnosisPanel</name>
    <message>
        <source>Watch It</source>
        <translation>Xem nó chạy</translation>
    </message>
    <message>
        <source>Watch It Fixed</source>
        <translation>Xem bản đã sửa</translation>
    </message>
    <message>
        <source>Go to First Difference</source>
        <translation>Đến khác biệt đầu tiên</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Chẩn đoán</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>Programs that print this output</source>
        <translation>Các chương trình in ra kết quả này</translation>
    </message>
    <message>
        <source>The start square that you asked for</source>
        <translation>Ô xuất phát mà bạn đã yêu cầu</translation>
    </message>
    <message>
        <source>A square, such as e4 or row,column. The output&apos;s start is checked against it.</source>
        <translation>Một ô, ví dụ e4 hoặc hàng,cột. Ô xuất phát trong kết quả sẽ được so với ô này.</translation>
    </message>
    <message>
        <source>Watch It stops at the first dead end. There such a program goes back, but leaves the number on the board.</source>
        <translation>Phần xem sẽ dừng ở ngõ cụt đầu tiên. Ở đó chương trình như vậy lùi lại, nhưng vẫn để số trên bàn cờ.</translation>
    </message>
    <message>
        <source>Watch It pauses where the next step is the move that such a program never tries.</source>
        <translation>Phần xem sẽ tạm dừng khi bước kế tiếp là nước mà chương trình như vậy không bao giờ thử.</translation>
    </message>
    <message>
        <source>Watch It shows the skipped squares as blocked.</source>
        <translation>Phần xem hiển thị các ô bị bỏ qua như ô bị chặn.</translation>
    </message>
    <message>
        <source>Other move orders may fit too.</source>
        <translation>Các thứ tự nước đi khác cũng có thể khớp.</translation>
    </message>
    <message>
        <source>That start is not a square of this board. Type a name such as a1, or row,column counted from %1.</source>
        <translation>Ô xuất phát đó không thuộc bàn cờ này. Hãy gõ tên như a1, hoặc hàng,cột đếm từ %1.</translation>
    </message>
    <message>
        <source>A program that fits</source>
        <translation>Một chương trình khớp</translation>
    </message>
</context>
<context>
    <name>kt::EditController</name>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Hoàn tác: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Làm lại: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
</context>
<context>
    <name>kt::ExportController</name>
    <message>
        <source>There is no tour to copy yet.</source>
        <translation>Chưa có hành trình để chép.</translation>
    </message>
    <message>
        <source>The clipboard is limited to grids of %1 squares. For more, use knights-tour solve -o FILE.</source>
        <translation>Bảng nhớ tạm giới hạn ở lưới %1 ô. Nếu lớn hơn, hãy dùng knights-tour solve -o TỆP.</translation>
    </message>
    <message>
        <source>The numbered grid is on the clipboard.</source>
        <translation>Đã chép lưới số vào bảng nhớ tạm.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Đã chép hình vào bảng nhớ tạm.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Đã xuất %1.</translation>
    </message>
    <message>
        <source>%1, from %2 of the %3 board</source>
        <translation>%1, từ %2 của bàn %3</translation>
    </message>
    <message>
        <source>The puzzle is on the clipboard.</source>
        <translation>Đã sao chép câu đố.</translation>
    </message>
    <message>
        <source>Export the Tree</source>
        <translation>Xuất cây</translation>
    </message>
</context>
<context>
    <name>kt::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Duyệt…</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n frame(s)</source>
        <translation>
            <numerusform>%1, %n khung hình</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>Hãy đặt tên cho tệp.</translation>
    </message>
    <message numerus="yes">
        <source>From %1 on, %n existing frame(s) will be replaced.</source>
        <translation>
            <numerusform>Từ %1 trở đi, %n khung hình hiện có sẽ bị thay thế.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export anyway?</source>
        <translation>Vẫn xuất chứ?</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
</context>
<context>
    <name>kt::ExportForm</name>
    <message>
        <source>Numbers</source>
        <translation>Số</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Đường đi</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Tọa độ</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Nền trong suốt</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Cạnh dài</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>The tour only</source>
        <translation>Chỉ hành trình</translation>
    </message>
    <message>
        <source>The search, with backtracks</source>
        <translation>Tìm kiếm, kèm quay lui</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Nội dung</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Từ bước</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Đến bước</translation>
    </message>
    <message>
        <source>Steps per frame</source>
        <translation>Bước mỗi khung</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Khung mỗi giây</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Sai lầm</translation>
    </message>
    <message>
        <source>Step counter</source>
        <translation>Bộ đếm bước</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Chú thích</translation>
    </message>
    <message>
        <source>Board and path</source>
        <translation>Bàn cờ và đường đi</translation>
    </message>
    <message>
        <source>Plain line</source>
        <translation>Chỉ có đường nét</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Khổ giấy</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Kiểu</translation>
    </message>
    <message>
        <source>The last step that can be animated is %1.</source>
        <translation>Bước cuối cùng có thể đưa vào hoạt hình là %1.</translation>
    </message>
    <message>
        <source>The board as it is now</source>
        <translation>Bàn cờ như hiện tại</translation>
    </message>
    <message>
        <source>The finished tour</source>
        <translation>Hành trình đã hoàn tất</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Hiển thị</translation>
    </message>
</context>
<context>
    <name>kt::FiguresPanel</name>
    <message>
        <source>Backtracks</source>
        <translation>Quay lui</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>Tiến</translation>
    </message>
    <message>
        <source>Solver time</source>
        <translation>Thời gian giải</translation>
    </message>
    <message>
        <source>The time spent searching, without the animation</source>
        <translation>Thời gian của riêng bộ giải, không tính lúc chờ hoạt hình</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Đã đi</translation>
    </message>
    <message>
        <source>Visited, of %1</source>
        <translation>Đã đi, trên %1</translation>
    </message>
</context>
<context>
    <name>kt::FileController</name>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>Bảng nhớ tạm không có văn bản.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Văn bản</translation>
    </message>
    <message>
        <source>Knight&apos;s Tour ended last time before your work was saved. Open the recovery copy?</source>
        <translation>Lần trước chương trình đã đóng khi phần bạn làm chưa được lưu. Mở bản khôi phục?</translation>
    </message>
    <message>
        <source>Open a Tour, a Board or a Lesson</source>
        <translation>Mở hành trình, bàn cờ hoặc bài giảng</translation>
    </message>
    <message>
        <source>This board has no tour whichever symbol is a free square. Which one is meant?</source>
        <translation>Bàn cờ này không có hành trình dù ký hiệu nào là ô trống. Ý bạn là ký hiệu nào?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is free</source>
        <translation>&quot;%1&quot; là ô trống</translation>
    </message>
    <message>
        <source>This grid has empty rows or columns at its edge. How large is the board?</source>
        <translation>Lưới này có hàng hoặc cột trống ở mép. Bàn cờ lớn bao nhiêu?</translation>
    </message>
</context>
<context>
    <name>kt::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Trợ giúp</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Hướng dẫn</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Lệnh</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Phím</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Chọn một ô</translation>
    </message>
    <message>
        <source>Shift+arrows; add Ctrl for larger steps</source>
        <translation>Shift+mũi tên; thêm Ctrl để nhảy xa</translation>
    </message>
    <message>
        <source>Click the chosen square</source>
        <translation>Nhấp vào ô đã chọn</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>By hand: make that move, clockwise from two up and one right</source>
        <translation>Tự đi: đi nước đó, theo chiều kim đồng hồ từ hai lên một phải</translation>
    </message>
    <message>
        <source>1 to 8</source>
        <translation>1 đến 8</translation>
    </message>
    <message>
        <source>The chosen square&apos;s menu</source>
        <translation>Trình đơn của ô đang chọn</translation>
    </message>
    <message>
        <source>In the tree: move, go to a step, open a branch, zoom</source>
        <translation>Trên cây: di chuyển, đến một bước, mở nhánh, thu phóng</translation>
    </message>
    <message>
        <source>Arrows, Enter, Space, + and -</source>
        <translation>Phím mũi tên, Enter, phím cách, + và -</translation>
    </message>
    <message>
        <source>In a presentation: next stop, previous stop, list of parts, leave</source>
        <translation>Khi trình chiếu: điểm dừng sau, điểm dừng trước, danh sách các phần, thoát</translation>
    </message>
    <message>
        <source>Page Down, Page Up, Home, Esc</source>
        <translation>Page Down, Page Up, Home, Esc</translation>
    </message>
    <message>
        <source>In a presentation: one step, blank the screen</source>
        <translation>Khi trình chiếu: đi một bước, tắt màn hình</translation>
    </message>
    <message>
        <source>Shift with the arrows, B</source>
        <translation>Shift cùng các phím mũi tên, B</translation>
    </message>
</context>
<context>
    <name>kt::LegendBar</name>
    <message>
        <source>Legend</source>
        <translation>Chú giải</translation>
    </message>
</context>
<context>
    <name>kt::LessonController</name>
    <message>
        <source>Knight&apos;s Tour ended last time before your lesson was saved. Open the recovery copy?</source>
        <translation>Lần trước chương trình đã kết thúc khi bài giảng của bạn chưa được lưu. Mở bản khôi phục?</translation>
    </message>
    <message>
        <source>Added as stop %1 of part %2. Ctrl+S saves the lesson. To see it, choose Lesson &gt; Edit the Lesson.</source>
        <translation>Đã thêm làm điểm dừng %1 của phần %2. Ctrl+S lưu bài giảng. Để xem, hãy chọn Bài giảng &gt; Sửa bài giảng.</translation>
    </message>
    <message>
        <source>&amp;Save Lesson</source>
        <translation>&amp;Lưu bài giảng</translation>
    </message>
    <message>
        <source>&amp;Save Board</source>
        <translation>&amp;Lưu bàn cờ</translation>
    </message>
</context>
<context>
    <name>kt::LessonDocument</name>
    <message>
        <source>The lesson has changes that have not been saved. Save them first?</source>
        <translation>Bài giảng có thay đổi chưa được lưu. Lưu trước không?</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>Lưu bài giảng</translation>
    </message>
</context>
<context>
    <name>kt::LessonList</name>
    <message>
        <source>Parts and stops</source>
        <translation>Các phần và điểm dừng</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Lời giảng</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>Câu hỏi: %1</translation>
    </message>
</context>
<context>
    <name>kt::LessonWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>&amp;New Lesson</source>
        <translation>Bài giảng &amp;mới</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Mở…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Lưu &amp;thành…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Trình chiếu</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Xuất</translation>
    </message>
    <message>
        <source>&amp;Slides as PDF…</source>
        <translation>&amp;Trang chiếu dạng PDF…</translation>
    </message>
    <message>
        <source>&amp;Handout as PDF…</source>
        <translation>Tài liệu &amp;phát tay dạng PDF…</translation>
    </message>
    <message>
        <source>&amp;Web Page…</source>
        <translation>Trang &amp;web…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Đó&amp;ng</translation>
    </message>
    <message>
        <source>E&amp;dit</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Sửa…</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>Chuyển &amp;lên</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Chuyển &amp;xuống</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Xó&amp;a</translation>
    </message>
    <message>
        <source>Show on the &amp;Board</source>
        <translation>Hiện trên &amp;bàn cờ</translation>
    </message>
    <message>
        <source>Present from &amp;Here</source>
        <translation>Trình &amp;chiếu từ đây</translation>
    </message>
    <message>
        <source>Rename the Part</source>
        <translation>Đổi tên phần</translation>
    </message>
    <message>
        <source>The title of the part:</source>
        <translation>Tiêu đề của phần:</translation>
    </message>
    <message>
        <source>Exporting the lesson…</source>
        <translation>Đang xuất bài giảng…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Đã xuất %1.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Bài giảng</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>Tiêu đề bài giảng</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Export the Lesson</source>
        <translation>Xuất bài giảng</translation>
    </message>
</context>
<context>
    <name>kt::LiveTree</name>
    <message>
        <source>The tree is shown for boards of up to %1 squares.</source>
        <translation>Cây chỉ hiện cho bàn có tối đa %1 ô.</translation>
    </message>
    <message>
        <source>A search&apos;s tree will be shown here.</source>
        <translation>Cây của cuộc tìm kiếm sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>%2 has not been tried yet as move %1.</source>
        <translation>%2 chưa được thử làm nước %1.</translation>
    </message>
    <message>
        <source>Move %1, to %2, at step %3.</source>
        <translation>Nước %1, tới %2, ở bước %3.</translation>
    </message>
    <message>
        <source>Its branch took %1.</source>
        <translation>Nhánh của nó tốn %1.</translation>
    </message>
    <message>
        <source>It contains a tour.</source>
        <translation>Nó chứa một hành trình.</translation>
    </message>
    <message>
        <source>No %1 can follow it.</source>
        <translation>Sau nó không thể có %1.</translation>
    </message>
</context>
<context>
    <name>kt::LogPanel</name>
    <message>
        <source>Your program</source>
        <translation>Chương trình của bạn</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>Nguyên nhân có thể</translation>
    </message>
    <message>
        <source>Continue Its Search</source>
        <translation>Tiếp tục tìm kiếm của nó</translation>
    </message>
</context>
<context>
    <name>kt::MainWindow</name>
    <message>
        <source>Go to Square or Move</source>
        <translation>Đến ô hoặc nước đi</translation>
    </message>
    <message>
        <source>A square (e4, or row,column) or the number of a move:</source>
        <translation>Một ô (e4, hoặc hàng,cột) hoặc số thứ tự nước đi:</translation>
    </message>
    <message>
        <source>Knight&apos;s Tour %1

Shows the real search for a knight&apos;s tour, on any board.
The translations are model-translated.</source>
        <translation>Mã đi tuần %1

Cho thấy quá trình tìm hành trình của quân mã, trên mọi bàn cờ.
Các bản dịch do mô hình thực hiện.</translation>
    </message>
    <message>
        <source>That is neither a square of the %1 board nor the number of a move.</source>
        <translation>Đó không phải một ô của bàn cờ %1, cũng không phải số của một nước đi trên đó.</translation>
    </message>
    <message>
        <source>Knight&apos;s Tour</source>
        <translation>Mã đi tuần</translation>
    </message>
    <message>
        <source>It uses Qt %1 and GMP (LGPL 3), CaDiCaL and giflib (MIT licence), and muparser (BSD licence).</source>
        <translation>Chương trình dùng Qt %1 và GMP (LGPL 3), CaDiCaL và giflib (giấy phép MIT), và muparser (giấy phép BSD).</translation>
    </message>
    <message>
        <source>F11 leaves the full screen.</source>
        <translation>F11 để thoát toàn màn hình.</translation>
    </message>
</context>
<context>
    <name>kt::Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Chạy</translation>
    </message>
    <message>
        <source>&amp;Start Paused</source>
        <translation>Bắt đầu ở trạng thái tạm &amp;dừng</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Mở &amp;gần đây</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>&amp;Số</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>Đườn&amp;g đi</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>Tọ&amp;a độ</translation>
    </message>
    <message>
        <source>Candidates&apos; &amp;Scores</source>
        <translation>Điểm &amp;của các ô ứng viên</translation>
    </message>
    <message>
        <source>&amp;Heat Map of Backtracks</source>
        <translation>&amp;Bản đồ nhiệt quay lui</translation>
    </message>
    <message>
        <source>On&amp;ward Counts, by Hand</source>
        <translation>Số nước đi tiếp &amp;khi tự đi</translation>
    </message>
    <message>
        <source>&amp;Follow the Knight</source>
        <translation>Theo &amp;quân mã</translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation>Giả&amp;m chuyển động</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Giao &amp;diện</translation>
    </message>
    <message>
        <source>System Default</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Ngôn ngữ</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Ví dụ</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>Đối &amp;xứng</translation>
    </message>
    <message>
        <source>W&amp;arn of Mistakes</source>
        <translation>Cảnh &amp;báo sai lầm</translation>
    </message>
    <message>
        <source>Lesson La&amp;yout</source>
        <translation>&amp;Bố cục bài giảng</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Nghiên cứu</translation>
    </message>
    <message>
        <source>Names of S&amp;quares</source>
        <translation>Tên các ô</translation>
    </message>
    <message>
        <source>Chess Notation</source>
        <translation>Ký hiệu cờ vua</translation>
    </message>
    <message>
        <source>(Row, Column) from 1</source>
        <translation>(Hàng, cột) từ 1</translation>
    </message>
    <message>
        <source>(Row, Column) from 0</source>
        <translation>(Hàng, cột) từ 0</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Bài giảng</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Bà&amp;n cờ</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Chế độ</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>Đi đế&amp;n</translation>
    </message>
    <message>
        <source>Pla&amp;yback</source>
        <translation>Cách &amp;phát</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Các &amp;khung</translation>
    </message>
    <message>
        <source>S&amp;etup</source>
        <translation>&amp;Thiết lập</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Mã nguồn</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>&amp;Vì sao</translation>
    </message>
    <message>
        <source>&amp;Stack</source>
        <translation>&amp;Ngăn xếp</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>Các nước đ&amp;i</translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation>&amp;Cây</translation>
    </message>
    <message>
        <source>Show on the &amp;Board</source>
        <translation>Hiện trên &amp;bàn cờ</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>Thu &amp;phóng</translation>
    </message>
    <message>
        <source>&amp;More Examples</source>
        <translation>Ví dụ &amp;khác</translation>
    </message>
</context>
<context>
    <name>kt::MethodBox</name>
    <message>
        <source>Heuristic</source>
        <translation>Heuristic</translation>
    </message>
    <message>
        <source>Custom Rule…</source>
        <translation>Quy tắc tùy chỉnh…</translation>
    </message>
    <message>
        <source>More Heuristics…</source>
        <translation>Các heuristic khác…</translation>
    </message>
</context>
<context>
    <name>kt::MoveOrderDiagram</name>
    <message>
        <source>Move order</source>
        <translation>Thứ tự nước đi</translation>
    </message>
    <message>
        <source>The order in which the moves are tried. Drag one onto another to swap them, or choose one with the arrow keys and type its position.</source>
        <translation>Thứ tự thử các nước đi. Kéo một nước lên nước khác để đổi chỗ, hoặc chọn bằng phím mũi tên rồi gõ lượt của nó.</translation>
    </message>
    <message>
        <source>The move (%1, %2) has position %3.</source>
        <translation>Nước (%1, %2) có lượt %3.</translation>
    </message>
</context>
<context>
    <name>kt::MoveOrderEdit</name>
    <message>
        <source>Swap Them</source>
        <translation>Đổi chỗ</translation>
    </message>
    <message>
        <source>Exchange the rows and columns of every move</source>
        <translation>Đổi chỗ hàng và cột của mọi nước đi</translation>
    </message>
    <message>
        <source>Drag the numbers, or paste your program&apos;s move arrays.</source>
        <translation>Kéo các số, hoặc dán các mảng nước đi trong chương trình của bạn.</translation>
    </message>
    <message>
        <source>Rows and columns are now swapped.</source>
        <translation>Hàng và cột đã được đổi chỗ.</translation>
    </message>
    <message>
        <source>The move order has not changed.</source>
        <translation>Thứ tự nước đi không thay đổi.</translation>
    </message>
    <message>
        <source>Paste dx and dy here</source>
        <translation>Dán dx và dy vào đây</translation>
    </message>
    <message>
        <source>That is not a list of the knight&apos;s eight moves.</source>
        <translation>Đó không phải là danh sách tám nước đi của quân mã.</translation>
    </message>
</context>
<context>
    <name>kt::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>Nước đi</translation>
    </message>
    <message>
        <source>The knight&apos;s moves will be listed here.</source>
        <translation>Các nước đi của quân mã sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Nước %1: %2</translation>
    </message>
</context>
<context>
    <name>kt::NoticeBar</name>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Other Readings</source>
        <translation>Cách hiểu khác</translation>
    </message>
</context>
<context>
    <name>kt::Notices</name>
    <message>
        <source>Looking for a way to finish…</source>
        <translation>Đang tìm cách đi nốt…</translation>
    </message>
    <message>
        <source>The board has not changed.</source>
        <translation>Bàn cờ vẫn như cũ.</translation>
    </message>
    <message>
        <source>Restoring the position: the search is being run again up to step %1.</source>
        <translation>Đang khôi phục vị trí: chạy lại quá trình tìm đến bước %1.</translation>
    </message>
    <message>
        <source>Working on it…</source>
        <translation>Đang xử lý…</translation>
    </message>
    <message>
        <source>Click any square, and the knight will search for a tour from there.</source>
        <translation>Nhấp vào một ô bất kỳ, quân mã sẽ tìm hành trình từ đó.</translation>
    </message>
    <message>
        <source>Click or drag to block squares, and again to free them.</source>
        <translation>Nhấp hoặc kéo để chặn các ô, làm lại lần nữa để mở.</translation>
    </message>
    <message>
        <source>The knight has no move left.</source>
        <translation>Quân mã hết nước đi.</translation>
    </message>
    <message>
        <source>This tour cannot be finished.</source>
        <translation>Hành trình này không thể hoàn thành.</translation>
    </message>
    <message>
        <source>Click a square to place the knight, then visit every square once.</source>
        <translation>Nhấp vào một ô để đặt quân mã, rồi đi qua mỗi ô đúng một lần.</translation>
    </message>
    <message>
        <source>It is not closed.</source>
        <translation>Nó không khép kín.</translation>
    </message>
    <message>
        <source>Try %1: from there the tour can still be finished.</source>
        <translation>Hãy thử %1: từ đó vẫn có thể hoàn thành hành trình.</translation>
    </message>
    <message>
        <source>%1 has the fewest onward moves.</source>
        <translation>%1 có ít nước đi tiếp nhất.</translation>
    </message>
    <message>
        <source>A tour made by hand. Choose By Hand to continue it.</source>
        <translation>Một hành trình tự đi. Chọn Tự đi để tiếp tục.</translation>
    </message>
    <message>
        <source>Click one of the marked squares to move there.</source>
        <translation>Nhấp vào một ô được đánh dấu để đi đến đó.</translation>
    </message>
    <message>
        <source>Step back, and try from an earlier move.</source>
        <translation>Hãy lùi lại và thử từ một nước sớm hơn.</translation>
    </message>
    <message>
        <source>It does not have the symmetry.</source>
        <translation>Nó không có đối xứng đã yêu cầu.</translation>
    </message>
    <message numerus="yes">
        <source>This grid gives %n number(s), with gaps between them.</source>
        <translation>
            <numerusform>Bảng này cho %n số, giữa chúng còn chỗ trống.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing the tour move by move.</source>
        <translation>Đang chạy hành trình từng nước một.</translation>
    </message>
    <message>
        <source>Click any square, and both knights will search from there.</source>
        <translation>Nhấp một ô bất kỳ, cả hai quân mã sẽ tìm từ đó.</translation>
    </message>
    <message>
        <source>Read as: %1.</source>
        <translation>Được hiểu là: %1.</translation>
    </message>
    <message>
        <source>The last text could not be read. The board still shows the previous tour.</source>
        <translation>Không đọc được văn bản vừa rồi. Bàn cờ vẫn hiển thị hành trình trước đó.</translation>
    </message>
    <message>
        <source>Play starts from there.</source>
        <translation>Nút Chạy sẽ bắt đầu từ đó.</translation>
    </message>
    <message>
        <source>Choose another heuristic, rule or move order to compare the tour with that. Esc ends this.</source>
        <translation>Chọn heuristic, quy tắc hoặc thứ tự nước đi khác để so sánh với hành trình. Nhấn Esc để kết thúc.</translation>
    </message>
    <message>
        <source>In a knight&apos;s tour, the knight visits every square exactly once. Click any square to search for one.</source>
        <translation>Trong một hành trình, quân mã đi qua mỗi ô đúng một lần. Hãy nhấp vào một ô bất kỳ để tìm hành trình.</translation>
    </message>
    <message>
        <source>Each square shows how many tours start there.</source>
        <translation>Mỗi ô cho biết có bao nhiêu hành trình xuất phát từ đó.</translation>
    </message>
    <message>
        <source>Click the square of move 1 to begin.</source>
        <translation>Hãy nhấp vào ô của nước 1 để bắt đầu.</translation>
    </message>
    <message>
        <source>Choose By Hand to solve it, or press Play to watch a search.</source>
        <translation>Chọn Tự đi để giải, hoặc nhấn Chạy để xem máy tìm kiếm.</translation>
    </message>
    <message numerus="yes">
        <source>A puzzle with %n clue(s): the knight must reach each numbered square on that move.</source>
        <translation>
            <numerusform>Câu đố có %n số cho trước: mỗi số là nước phải đến ô đó.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go back %n move(s), to %1.</source>
        <translation>
            <numerusform>Hãy lùi %n nước, về %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>You did it with no hints and no undos!</source>
        <translation>Bạn đã làm được mà không cần gợi ý hay hoàn tác!</translation>
    </message>
    <message>
        <source>You used %1 and %2.</source>
        <translation>Bạn đã dùng %1 và %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n lần gợi ý</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>%n lần hoàn tác</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done! You visited every square.</source>
        <translation>Giỏi lắm! Bạn đã đi qua tất cả các ô.</translation>
    </message>
    <message>
        <source>Each square shows how many tours go from there to %1.</source>
        <translation>Mỗi ô cho biết có bao nhiêu hành trình đi từ đó đến %1.</translation>
    </message>
    <message>
        <source>This board has no %1.</source>
        <translation>Bàn cờ này không có %1.</translation>
    </message>
    <message>
        <source>No %1 starts from the marked squares; click one to see why.</source>
        <translation>Không có %1 nào từ các ô được đánh dấu; nhấp vào để xem lý do.</translation>
    </message>
    <message>
        <source>Begin on another square.</source>
        <translation>Hãy bắt đầu từ ô khác.</translation>
    </message>
    <message>
        <source>This path cannot become a %1.</source>
        <translation>Đường đi này không thể trở thành %1.</translation>
    </message>
    <message numerus="yes">
        <source>The path could not be finished, so the knight went back %n move(s), to %1.</source>
        <translation>
            <numerusform>Đường đi không thể hoàn tất, nên quân mã đã lùi %n nước, về %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made the first %n move(s), and the program found the rest.</source>
        <translation>
            <numerusform>Bạn đã đi %n nước đầu, và chương trình tìm ra phần còn lại.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one under Other Readings.</source>
        <translation>Hãy chọn một cách trong Cách hiểu khác.</translation>
    </message>
    <message>
        <source>The last text could not be read. The board still shows the previous log.</source>
        <translation>Không đọc được văn bản vừa rồi. Bàn cờ vẫn hiển thị nhật ký trước đó.</translation>
    </message>
    <message>
        <source>This is the search of your own program.</source>
        <translation>Đây là quá trình tìm kiếm của chính chương trình của bạn.</translation>
    </message>
    <message>
        <source>A trace does not give the size of its board, so %1 is assumed.</source>
        <translation>Vết chạy không cho biết kích thước bàn cờ, nên giả định là %1.</translation>
    </message>
</context>
<context>
    <name>kt::PanelArea</name>
    <message>
        <source>Setup</source>
        <translation>Thiết lập</translation>
    </message>
</context>
<context>
    <name>kt::PresentationView</name>
    <message>
        <source>Presentation</source>
        <translation>Trình chiếu</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Hết</translation>
    </message>
    <message>
        <source>Click a part to see it again. Esc leaves.</source>
        <translation>Nhấp vào một phần để xem lại. Esc để thoát.</translation>
    </message>
    <message>
        <source>The arrows, Page Down and Page Up go from stop to stop. Shift with an arrow takes one step. B blanks the screen, Home shows this list, and Esc leaves.</source>
        <translation>Các phím mũi tên, Page Down và Page Up chuyển giữa các điểm dừng. Shift cùng phím mũi tên đi một bước. B tắt màn hình, Home hiện danh sách này, và Esc để thoát.</translation>
    </message>
</context>
<context>
    <name>kt::Quiz</name>
    <message>
        <source>Right.</source>
        <translation>Đúng.</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>Không phải %1.</translation>
    </message>
    <message>
        <source>Last step: %1</source>
        <translation>Bước vừa rồi: %1</translation>
    </message>
    <message>
        <source>Where does the search go next? Click the square, or click the knight if it has to backtrack.</source>
        <translation>Cuộc tìm kiếm sẽ đi đâu tiếp? Nhấp vào ô đó, hoặc vào quân mã nếu nó phải lùi.</translation>
    </message>
    <message>
        <source>You have %1 of %2 right.</source>
        <translation>Bạn đúng %1 trên %2.</translation>
    </message>
</context>
<context>
    <name>kt::RacePanel</name>
    <message>
        <source>Closed tour</source>
        <translation>Khép kín</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bàn cờ</translation>
    </message>
</context>
<context>
    <name>kt::RuleDialog</name>
    <message>
        <source>Custom Rule</source>
        <translation>Quy tắc tùy chỉnh</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Công thức</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>không bắt buộc</translation>
    </message>
    <message>
        <source>Variables for the candidate square</source>
        <translation>Các biến của ô ứng viên</translation>
    </message>
    <message>
        <source>Delete This Rule</source>
        <translation>Xóa quy tắc này</translation>
    </message>
    <message>
        <source>%1 of %2 starts solved, %3 with no backtrack.</source>
        <translation>Giải được %1 trên %2 ô xuất phát, %3 không cần quay lui.</translation>
    </message>
</context>
<context>
    <name>kt::RunController</name>
    <message>
        <source>Go to Step</source>
        <translation>Đến bước</translation>
    </message>
    <message>
        <source>The number of a step (advances and backtracks both count):</source>
        <translation>Số thứ tự của bước (tính cả tiến và quay lui):</translation>
    </message>
    <message>
        <source>Enter a whole number, 0 or more.</source>
        <translation>Hãy nhập một số nguyên từ 0 trở lên.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Tạm &amp;dừng</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Chạy</translation>
    </message>
</context>
<context>
    <name>kt::SaveController</name>
    <message>
        <source>%1 has been changed by another program. Replace it anyway?</source>
        <translation>%1 đã bị một chương trình khác thay đổi. Vẫn thay thế tệp này?</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Đã lưu %1.</translation>
    </message>
</context>
<context>
    <name>kt::SearchNotices</name>
    <message>
        <source>Next step: %1</source>
        <translation>Bước tiếp theo: %1</translation>
    </message>
    <message>
        <source>This is tour number %1 from this square.</source>
        <translation>Đây là hành trình thứ %1 từ ô này.</translation>
    </message>
    <message>
        <source>Found with no backtracks.</source>
        <translation>Tìm được mà không phải quay lui.</translation>
    </message>
    <message>
        <source>Found after %1.</source>
        <translation>Tìm được sau %1.</translation>
    </message>
    <message>
        <source>%1 needs many backtracks from %2. Auto can build a tour at once.</source>
        <translation>%1 cần quay lui rất nhiều khi đi từ %2. Chế độ Tự động có thể dựng ngay một hành trình.</translation>
    </message>
    <message>
        <source>Auto has built a tour from %1, and plays it move by move.</source>
        <translation>Chế độ Tự động đã dựng một hành trình từ %1 và đang đi từng nước.</translation>
    </message>
    <message>
        <source>Searching from %1. Click another square to start again there.</source>
        <translation>Đang tìm từ %1. Nhấp vào ô khác để bắt đầu lại từ đó.</translation>
    </message>
    <message>
        <source>Both take their steps at the same time. The first to finish wins.</source>
        <translation>Mỗi nhịp đồng hồ, mỗi bên đi một bước. Bên nào xong trước sẽ thắng.</translation>
    </message>
    <message>
        <source>The search for another tour gave up.</source>
        <translation>Việc tìm một hành trình khác đã bỏ cuộc.</translation>
    </message>
    <message numerus="yes">
        <source>There is no other %1 from %2: you have seen all %n.</source>
        <translation>
            <numerusform>Không còn %1 nào khác từ %2: bạn đã xem cả %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no other %1 from %2: the search tried everything, and found %3.</source>
        <translation>Không còn %1 nào khác từ %2: phép tìm kiếm đã thử hết và tìm được %3.</translation>
    </message>
    <message>
        <source>The search does not know that, so it has to try everything.</source>
        <translation>Phép tìm kiếm không biết điều đó, nên nó phải thử hết.</translation>
    </message>
    <message>
        <source>An example: this search meets dead ends, and backtracks.</source>
        <translation>Ví dụ: lần tìm kiếm này gặp ngõ cụt và quay lui.</translation>
    </message>
    <message>
        <source>Paused. Press Space to play, or the right arrow to take one step. Click a diamond to try that move.</source>
        <translation>Đã tạm dừng. Nhấn phím cách để chạy, hoặc mũi tên phải để đi một bước. Nhấp vào hình thoi để thử nước đó.</translation>
    </message>
</context>
<context>
    <name>kt::SetupPanel</name>
    <message>
        <source>Closed tour</source>
        <translation>Khép kín</translation>
    </message>
    <message>
        <source>The last square must be a knight&apos;s move from the first</source>
        <translation>Ô cuối phải cách ô đầu một nước mã</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>Cắt tỉa</translation>
    </message>
    <message>
        <source>Backtrack as soon as the tour cannot be completed</source>
        <translation>Quay lui ngay khi không thể hoàn thành hành trình</translation>
    </message>
    <message>
        <source>The same seed gives the same tour</source>
        <translation>Cùng seed cho cùng hành trình</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Thêm tùy chọn</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bàn cờ</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>No backtracking</source>
        <translation>Không quay lui</translation>
    </message>
    <message>
        <source>Stop at the first dead end</source>
        <translation>Dừng ở ngõ cụt đầu tiên</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Bỏ</translation>
    </message>
    <message>
        <source>Custom move order</source>
        <translation>Thứ tự nước đi riêng</translation>
    </message>
    <message>
        <source>Half-turn symmetry</source>
        <translation>Đối xứng quay 180°</translation>
    </message>
    <message>
        <source>Quarter-turn symmetry</source>
        <translation>Đối xứng quay 90°</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Đặt lại</translation>
    </message>
    <message>
        <source>Give these options their default values</source>
        <translation>Đưa các tùy chọn này về giá trị mặc định</translation>
    </message>
</context>
<context>
    <name>kt::SizeEdit</name>
    <message>
        <source>Rows</source>
        <translation>Số hàng</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Số cột</translation>
    </message>
</context>
<context>
    <name>kt::SlidePreview</name>
    <message>
        <source>The lesson has no stops yet. In the main window, start a search, go to a step, and choose Lesson &gt; Add Stop.</source>
        <translation>Bài giảng chưa có điểm dừng nào. Trong cửa sổ chính, hãy bắt đầu tìm kiếm, đến một bước, rồi chọn Bài giảng &gt; Thêm điểm dừng.</translation>
    </message>
</context>
<context>
    <name>kt::SquareMenu</name>
    <message>
        <source>&amp;Start Here</source>
        <translation>&amp;Bắt đầu ở đây</translation>
    </message>
    <message>
        <source>&amp;End Here</source>
        <translation>&amp;Kết thúc ở đây</translation>
    </message>
    <message>
        <source>Enter a whole number, 1 or more.</source>
        <translation>Hãy nhập một số nguyên từ 1 trở lên.</translation>
    </message>
    <message>
        <source>The number that %1 must get (leave it empty to remove the clue):</source>
        <translation>Số mà %1 phải nhận, hoặc để trống để bỏ số cho trước:</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>Chặn ô</translation>
    </message>
    <message>
        <source>&amp;Free</source>
        <translation>&amp;Mở ô</translation>
    </message>
    <message>
        <source>The tour starts on %1. Make it the end instead, and choose another start?</source>
        <translation>Hành trình đang bắt đầu ở %1. Đổi ô này thành ô kết thúc và chọn ô bắt đầu khác?</translation>
    </message>
    <message>
        <source>Set &amp;Move Number…</source>
        <translation>Đặt số &amp;nước đi…</translation>
    </message>
    <message>
        <source>Set Move Number</source>
        <translation>Đặt số nước đi</translation>
    </message>
</context>
<context>
    <name>kt::StackPanel</name>
    <message>
        <source>Stack</source>
        <translation>Ngăn xếp</translation>
    </message>
    <message>
        <source>Each level&apos;s moves, in order: tried ones are struck out, and the current one is boxed.</source>
        <translation>Các nước của mỗi mức, theo thứ tự: nước đã thử bị gạch, nước hiện tại được đóng khung.</translation>
    </message>
    <message>
        <source>A search&apos;s stack will be shown here.</source>
        <translation>Ngăn xếp của quá trình tìm kiếm sẽ hiện ở đây.</translation>
    </message>
</context>
<context>
    <name>kt::StatusBar</name>
    <message>
        <source>Step %1</source>
        <translation>Bước %1</translation>
    </message>
    <message>
        <source>No recovery copy: save your work</source>
        <translation>Không có bản khôi phục: hãy lưu lại</translation>
    </message>
</context>
<context>
    <name>kt::StopDialog</name>
    <message>
        <source>Begin a &amp;new part</source>
        <translation>Bắt đầu phần &amp;mới</translation>
    </message>
    <message>
        <source>Edit the Stop at Step %1</source>
        <translation>Sửa điểm dừng ở bước %1</translation>
    </message>
    <message>
        <source>Add a Stop at Step %1</source>
        <translation>Thêm điểm dừng ở bước %1</translation>
    </message>
    <message>
        <source>Only for a question. It stays hidden until you continue.</source>
        <translation>Chỉ dành cho câu hỏi. Đáp án được ẩn cho đến khi bạn đi tiếp.</translation>
    </message>
    <message>
        <source>Title of the &amp;part:</source>
        <translation>Tiêu đề của &amp;phần:</translation>
    </message>
    <message>
        <source>&amp;Sentence:</source>
        <translation>&amp;Lời giảng:</translation>
    </message>
    <message>
        <source>&amp;Answer:</source>
        <translation>Đáp á&amp;n:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Hiển thị:</translation>
    </message>
    <message>
        <source>The text has %1 characters, and the limit is %2.</source>
        <translation>Văn bản có %1 ký tự, trong khi giới hạn là %2.</translation>
    </message>
    <message>
        <source>S&amp;tep:</source>
        <translation>&amp;Bước:</translation>
    </message>
</context>
<context>
    <name>kt::StrategyBar</name>
    <message>
        <source>Prune</source>
        <translation>Cắt tỉa</translation>
    </message>
    <message>
        <source>Move order</source>
        <translation>Thứ tự nước đi</translation>
    </message>
    <message>
        <source>No backtracking</source>
        <translation>Không quay lui</translation>
    </message>
</context>
<context>
    <name>kt::StudyExporter</name>
    <message>
        <source>Exported %1.</source>
        <translation>Đã xuất %1.</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>Bảng đã ở trong bảng nhớ tạm.</translation>
    </message>
    <message>
        <source>Export the Comparison</source>
        <translation>Xuất kết quả so sánh</translation>
    </message>
</context>
<context>
    <name>kt::StudyForm</name>
    <message>
        <source>Closed tours</source>
        <translation>Khép kín</translation>
    </message>
    <message>
        <source>Give a range or a list of up to %1 sizes, like 5-30 or 5,6,8x10.</source>
        <translation>Hãy nhập một khoảng hoặc danh sách tối đa %1 kích thước, như 5-30 hoặc 5,6,8x10.</translation>
    </message>
    <message>
        <source>Sizes, such as 5-30</source>
        <translation>Kích thước, như 5-30</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>Giới hạn bước</translation>
    </message>
    <message>
        <source>Run every start N times, with consecutive seeds</source>
        <translation>Chạy mỗi ô xuất phát N lần, với các seed liên tiếp</translation>
    </message>
    <message>
        <source>Maximum start squares</source>
        <translation>Số ô xuất phát tối đa</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Số lần thử</translation>
    </message>
</context>
<context>
    <name>kt::StudyPanel</name>
    <message>
        <source>Maps</source>
        <translation>Bản đồ</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Biểu đồ</translation>
    </message>
    <message>
        <source>The size that the maps and the table show</source>
        <translation>Kích thước mà bản đồ và bảng đang hiển thị</translation>
    </message>
    <message>
        <source>Add a Strategy…</source>
        <translation>Thêm chiến lược…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>Chép bảng</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>The &amp;Chart, as PNG, SVG or PDF…</source>
        <translation>&amp;Biểu đồ, dạng PNG, SVG hoặc PDF…</translation>
    </message>
    <message>
        <source>The &amp;Maps, as PNG, SVG or PDF…</source>
        <translation>Bả&amp;n đồ, dạng PNG, SVG hoặc PDF…</translation>
    </message>
    <message>
        <source>The &amp;Summary, as CSV…</source>
        <translation>&amp;Tóm tắt, dạng CSV…</translation>
    </message>
    <message>
        <source>Every &amp;Run, as CSV…</source>
        <translation>&amp;Mọi lần chạy, dạng CSV…</translation>
    </message>
    <message>
        <source>Add a Strategy</source>
        <translation>Thêm chiến lược</translation>
    </message>
    <message>
        <source>Click a square of a map to play that run.</source>
        <translation>Nhấp một ô trên bản đồ để xem lần chạy đó.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Export ▾</source>
        <translation>Xuất ▾</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Độ dài</translation>
    </message>
    <message>
        <source>The &amp;Lengths, as PNG, SVG or PDF…</source>
        <translation>Độ &amp;dài, dạng PNG, SVG hoặc PDF…</translation>
    </message>
</context>
<context>
    <name>kt::StudyTable</name>
    <message>
        <source>Results</source>
        <translation>Kết quả</translation>
    </message>
</context>
<context>
    <name>kt::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Dòng thời gian</translation>
    </message>
    <message>
        <source>The depth of the search at each step. Drag to go back and forth; the wheel zooms. A wedge marks the first mistake, and a diamond a what-if.</source>
        <translation>Độ sâu của cuộc tìm kiếm ở mỗi bước. Kéo để tới lui; con lăn để thu phóng. Hình nêm đánh dấu sai lầm đầu tiên, hình thoi đánh dấu một giả định.</translation>
    </message>
</context>
<context>
    <name>kt::TourFile</name>
    <message>
        <source>This would discard moves, blocked squares, clues or what-ifs that have not been saved. Save them first?</source>
        <translation>Thao tác này sẽ bỏ các nước đi, ô bị chặn, số cho trước hoặc giả định chưa được lưu. Lưu trước nhé?</translation>
    </message>
    <message>
        <source>Save the Board</source>
        <translation>Lưu bàn cờ</translation>
    </message>
</context>
<context>
    <name>kt::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>Speed: no limit</source>
        <translation>Tốc độ: tối đa</translation>
    </message>
    <message>
        <source>Steps per second: %1</source>
        <translation>Bước mỗi giây: %1</translation>
    </message>
</context>
<context>
    <name>kt::TreeView</name>
    <message>
        <source>Tree</source>
        <translation>Cây</translation>
    </message>
    <message>
        <source>Zoom Out of the Tree</source>
        <translation>Thu nhỏ cây</translation>
    </message>
    <message>
        <source>Zoom into the Tree</source>
        <translation>Phóng to cây</translation>
    </message>
    <message>
        <source>Fit the Tree</source>
        <translation>Vừa khít cây</translation>
    </message>
    <message>
        <source>A triangle is a failed branch, with its backtracks: click to open it. × is a dead end, and ○ untried.</source>
        <translation>Tam giác là một nhánh thất bại, kèm số lần quay lui: nhấp để mở. × là ngõ cụt, ○ là chưa thử.</translation>
    </message>
    <message>
        <source>Open All</source>
        <translation>Mở tất cả</translation>
    </message>
</context>
<context>
    <name>kt::WhatIfEditor</name>
    <message>
        <source>A search is limited to %1 what-ifs.</source>
        <translation>Một cuộc tìm kiếm có tối đa %1 giả định.</translation>
    </message>
    <message>
        <source>What if move %1 goes to %2?</source>
        <translation>Nếu nước %1 đi tới %2 thì sao?</translation>
    </message>
    <message>
        <source>too many backtracks to estimate</source>
        <translation>nhiều lần quay lui tới mức không ước lượng được</translation>
    </message>
    <message>
        <source>Then the search takes %1; without the what-if, it takes %2.</source>
        <translation>Khi đó cuộc tìm kiếm tốn %1; để nguyên thì tốn %2.</translation>
    </message>
</context>
<context>
    <name>kt::WhyPanel</name>
    <message>
        <source>Candidate squares</source>
        <translation>Các ô ứng viên</translation>
    </message>
    <message>
        <source>Auto builds the whole tour before the first move, so there is no choice to explain.</source>
        <translation>Chế độ Tự động dựng cả hành trình trước nước đầu tiên, nên không có lựa chọn nào để giải thích.</translation>
    </message>
    <message>
        <source>Start a search to see why it takes each step.</source>
        <translation>Hãy bắt đầu tìm kiếm để xem lý do của từng bước.</translation>
    </message>
    <message>
        <source>Pause or slow down to see the reasons.</source>
        <translation>Tạm dừng hoặc giảm tốc để xem lý do.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Vì sao</translation>
    </message>
    <message>
        <source>There is nothing to decide.</source>
        <translation>Không có gì phải quyết định.</translation>
    </message>
    <message>
        <source>The ranking is hidden during a quiz.</source>
        <translation>Bảng xếp hạng bị ẩn trong lúc đố.</translation>
    </message>
    <message>
        <source>No move is tried from %1.</source>
        <translation>Không thử nước nào từ %1.</translation>
    </message>
    <message>
        <source>The moves from %1, best first:</source>
        <translation>Các nước từ %1, tốt nhất trước:</translation>
    </message>
    <message>
        <source>The moves from %1, in the move order:</source>
        <translation>Các nước từ %1, theo thứ tự nước đi:</translation>
    </message>
    <message>
        <source>A log does not show why its program chose a move.</source>
        <translation>Nhật ký không cho biết vì sao chương trình chọn một nước.</translation>
    </message>
</context>
</TS>
