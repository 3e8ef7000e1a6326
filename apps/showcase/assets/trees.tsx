<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="trees" tilewidth="32" tileheight="48" tilecount="30" columns="10">
 <tileoffset x="-8" y="0"/>
 <image source="trees.png" width="320" height="144"/>
 <tile id="0">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8" type="tree">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9" type="tree">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="base" type="int" value="42"/>
   <property name="form" type="string" value="upright"/>
  </properties>
  <animation>
   <frame tileid="10" duration="260"/>
   <frame tileid="11" duration="260"/>
   <frame tileid="12" duration="260"/>
   <frame tileid="13" duration="260"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="17" duration="130"/>
   <frame tileid="18" duration="130"/>
   <frame tileid="19" duration="130"/>
   <frame tileid="20" duration="130"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="base" type="int" value="48"/>
   <property name="form" type="string" value="upright"/>
  </properties>
  <animation>
   <frame tileid="22" duration="260"/>
   <frame tileid="23" duration="260"/>
   <frame tileid="24" duration="260"/>
   <frame tileid="25" duration="260"/>
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="form" type="string" value="upright"/>
  </properties>
  <animation>
   <frame tileid="26" duration="320"/>
   <frame tileid="27" duration="320"/>
   <frame tileid="28" duration="320"/>
   <frame tileid="29" duration="320"/>
  </animation>
 </tile>
</tileset>
