<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="bunting" tilewidth="16" tileheight="48" tilecount="10" columns="10">
 <image source="bunting.png" width="160" height="48"/>
 <tile id="0">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="height" type="int" value="48"/>
  </properties>
  <animation>
   <frame tileid="0" duration="380"/>
   <frame tileid="1" duration="380"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="height" type="int" value="48"/>
  </properties>
  <animation>
   <frame tileid="2" duration="380"/>
   <frame tileid="3" duration="380"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="height" type="int" value="48"/>
  </properties>
  <animation>
   <frame tileid="4" duration="380"/>
   <frame tileid="5" duration="380"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="height" type="int" value="48"/>
  </properties>
  <animation>
   <frame tileid="6" duration="380"/>
   <frame tileid="7" duration="380"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="height" type="int" value="48"/>
  </properties>
  <animation>
   <frame tileid="8" duration="380"/>
   <frame tileid="9" duration="380"/>
  </animation>
 </tile>
</tileset>
