<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mill" tilewidth="80" tileheight="96" tilecount="8" columns="4">
 <tileoffset x="-32" y="0"/>
 <image source="mill.png" width="320" height="192"/>
 <tile id="0">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
   <frame tileid="4" duration="130"/>
   <frame tileid="5" duration="130"/>
   <frame tileid="6" duration="130"/>
   <frame tileid="7" duration="130"/>
  </animation>
 </tile>
</tileset>
