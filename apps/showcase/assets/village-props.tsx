<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="village-props" tilewidth="32" tileheight="48" tilecount="18" columns="6">
 <tileoffset x="-8" y="0"/>
 <image source="village-props.png" width="192" height="144"/>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="130"/>
   <frame tileid="4" duration="130"/>
   <frame tileid="5" duration="130"/>
   <frame tileid="6" duration="130"/>
   <frame tileid="7" duration="130"/>
   <frame tileid="8" duration="130"/>
  </animation>
 </tile>
</tileset>
