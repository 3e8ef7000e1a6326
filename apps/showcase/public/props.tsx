<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="16" tileheight="32" tilecount="32" columns="8">
 <image source="props.png" width="128" height="128"/>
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
  <animation>
   <frame tileid="1" duration="140"/>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
  </animation>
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
 <tile id="8">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="form" type="string" value="upright"/>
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
  </properties>
  <animation>
   <frame tileid="14" duration="258"/>
   <frame tileid="15" duration="258"/>
   <frame tileid="16" duration="258"/>
   <frame tileid="17" duration="258"/>
   <frame tileid="18" duration="258"/>
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="form" type="string" value="upright"/>
  </properties>
  <animation>
   <frame tileid="19" duration="274"/>
   <frame tileid="20" duration="274"/>
   <frame tileid="21" duration="274"/>
   <frame tileid="22" duration="274"/>
   <frame tileid="23" duration="274"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
