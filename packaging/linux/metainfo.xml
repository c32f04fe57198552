<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Igroteka</name>
  <name xml:lang="mk">Игротека</name>
  <summary>Two games for families, and for lessons on chance</summary>
  <summary xml:lang="mk">Две игри за семејството и за часови по веројатност</summary>
  <description>
    <p>In All or Something you keep one closed briefcase, open the others, and decide whether to take the banker's offer. In Ludo, two to four people or computer players race their pieces home.</p>
    <p xml:lang="mk">Во „Сѐ или нешто“ задржувате една затворена кутија, ги отворате другите и одлучувате дали да ја прифатите понудата на банкарот. Во „Не лути се, човече“ двајца до четворица играчи, луѓе или компјутери, ги водат своите фигури до базата.</p>
    <p>For the classroom there are a projector mode and a probability lab. Igroteka never uses the network.</p>
    <p xml:lang="mk">За настава има приказ на проектор и лабораторија за веројатност. Игротека никогаш не користи мрежа.</p>
  </description>
  <developer_name>$authors</developer_name>
  <launchable type="desktop-id">igroteka.desktop</launchable>
  <provides>
    <binary>igroteka</binary>
    <mediatype>application/x-igroteka</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
