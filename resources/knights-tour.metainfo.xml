<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>knights-tour.desktop</id>
  <name>Knight's Tour</name>
  <name xml:lang="vi">Mã đi tuần</name>
  <name xml:lang="zh_CN">骑士巡游</name>
  <summary>Watch the real search for a knight's tour, on any board</summary>
  <summary xml:lang="vi">Xem quá trình tìm hành trình của quân mã trên bàn cờ bất kỳ</summary>
  <summary xml:lang="zh_CN">在任意棋盘上观看骑士巡游的真实搜索过程</summary>
  <description>
    <p>
      Click a square and watch a backtracking search look for a knight's tour, with the reason for every advance and dead end.
      It shows the search's tree and its code, races and compares strategies, checks written tours, counts tours, and exports
      pictures and animations.
    </p>
  </description>
  <launchable type="desktop-id">knights-tour.desktop</launchable>
  <provides>
    <binary>knights-tour</binary>
    <mediatype>application/x-knights-tour+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
