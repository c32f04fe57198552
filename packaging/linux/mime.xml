<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-igroteka">
    <comment>{saved_game}</comment>
    <sub-class-of type="application/json"/>
    <icon name="igroteka"/>
    <glob pattern="*.igroteka"/>
  </mime-type>
  <mime-type type="application/x-igroteka-lesson">
    <comment>{lesson}</comment>
    <sub-class-of type="application/json"/>
    <icon name="igroteka"/>
    <glob pattern="*.igrolesson"/>
  </mime-type>
</mime-info>
