<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Without this, an installation outside /usr would claim every JSON file, since its folder is asked first. -->
  <mime-type type="application/json">
    <glob pattern="*.json"/>
  </mime-type>
  <mime-type type="application/x-knights-tour+json">
    <comment>Knight's tour</comment>
    <comment xml:lang="vi">Hành trình của quân mã</comment>
    <comment xml:lang="zh_CN">骑士巡游</comment>
    <sub-class-of type="application/json"/>
    <icon name="knights-tour"/>
    <!-- Other JSON has the same extension, so the first field decides. -->
    <glob pattern="*.json"/>
    <magic priority="80">
      <match type="string" offset="1:8" value='"format": "knights-tour"'/>
      <match type="string" offset="1:8" value='"format": "knights-tour-lesson"'/>
      <match type="string" offset="1:8" value='"format":"knights-tour-lesson"'/>
    </magic>
  </mime-type>
</mime-info>
