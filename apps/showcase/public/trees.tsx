<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="trees" tilewidth="32" tileheight="48" tilecount="24" columns="6">
 <tileoffset x="-8" y="0"/>
 <image source="trees.png" width="192" height="192"/>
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
  <animation>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
   <frame tileid="5" duration="140"/>
   <frame tileid="6" duration="140"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
  </properties>
  <animation>
   <frame tileid="15" duration="320"/>
   <frame tileid="16" duration="320"/>
   <frame tileid="17" duration="320"/>
   <frame tileid="18" duration="320"/>
  </animation>
 </tile>
</tileset>
