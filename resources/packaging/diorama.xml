<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-diorama-scene+json">
    <comment>Diorama scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="diorama"/>
    <glob pattern="*.scene.json"/>
  </mime-type>
  <mime-type type="application/x-diorama-prefab+json">
    <comment>Diorama prefab</comment>
    <sub-class-of type="application/json"/>
    <icon name="diorama"/>
    <glob pattern="*.prefab.json"/>
  </mime-type>
</mime-info>
