<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-igroteka">
    <comment>Igroteka game</comment>
    <comment xml:lang="mk">Игра од Игротека</comment>
    <sub-class-of type="application/json"/>
    <icon name="igroteka"/>
    <glob pattern="*.igroteka"/>
  </mime-type>
</mime-info>
