<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>{name}</name>
  <summary>{summary}</summary>
  <description>
    <p>{games}</p>
    <p>{classroom}</p>
  </description>
  <developer_name>$authors</developer_name>
  <launchable type="desktop-id">igroteka.desktop</launchable>
  <provides>
    <binary>igroteka</binary>
    <mediatype>application/x-igroteka</mediatype>
    <mediatype>application/x-igroteka-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
