<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="16" tileheight="32" tilecount="24" columns="8">
 <image source="props.png" width="128" height="96"/>
 <tile id="0">
  <properties>
   <property name="form" type="string" value="upright"/>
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
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="form" type="string" value="upright"/>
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
  <animation>
   <frame tileid="6" duration="130"/>
   <frame tileid="7" duration="130"/>
   <frame tileid="8" duration="130"/>
   <frame tileid="9" duration="130"/>
  </animation>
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
   <property name="lightColour" type="color" value="#ffffa858"/>
   <property name="lightRadius" type="int" value="72"/>
   <property name="lightStrength" type="float" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="11" duration="130"/>
   <frame tileid="12" duration="130"/>
   <frame tileid="13" duration="130"/>
   <frame tileid="14" duration="130"/>
  </animation>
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
  </properties>
 </tile>
</tileset>
