<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tower" tilewidth="80" tileheight="192" tilecount="4" columns="4">
 <tileoffset x="-32" y="0"/>
 <image source="tower.png" width="320" height="192"/>
 <tile id="0">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="200"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
</tileset>
