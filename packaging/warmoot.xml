<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warmoot">
    <comment>Warmoot turn file</comment>
    <icon name="warmoot"/>
    <glob pattern="*.warmoot"/>
  </mime-type>
</mime-info>
