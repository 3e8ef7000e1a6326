<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="16" tileheight="32" tilecount="80" columns="16">
 <image source="props.png" width="256" height="160"/>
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
   <property name="lightColour" type="color" value="#ffffa858"/>
   <property name="lightRadius" type="int" value="64"/>
   <property name="lightStrength" type="float" value="1.05"/>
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
   <property name="lightColour" type="color" value="#ffffa858"/>
   <property name="lightRadius" type="int" value="72"/>
   <property name="lightStrength" type="float" value="1.05"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="10" duration="130"/>
   <frame tileid="11" duration="130"/>
   <frame tileid="12" duration="130"/>
   <frame tileid="13" duration="130"/>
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
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="17"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="form" type="string" value="door"/>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="19"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="form" type="string" value="door"/>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="22"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="form" type="string" value="door"/>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="22"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="17"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="form" type="string" value="door"/>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="19"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="form" type="string" value="upright"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="lightColour" type="color" value="#ffffa858"/>
   <property name="lightRadius" type="int" value="48"/>
   <property name="lightStrength" type="float" value="1.05"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="28" duration="130"/>
   <frame tileid="29" duration="130"/>
   <frame tileid="30" duration="130"/>
   <frame tileid="31" duration="130"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="32" duration="737"/>
   <frame tileid="33" duration="737"/>
   <frame tileid="34" duration="737"/>
   <frame tileid="35" duration="737"/>
   <frame tileid="36" duration="737"/>
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="form" type="string" value="upright"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="40" duration="749"/>
   <frame tileid="41" duration="749"/>
   <frame tileid="42" duration="749"/>
   <frame tileid="43" duration="749"/>
   <frame tileid="44" duration="749"/>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="form" type="string" value="upright"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="form" type="string" value="upright"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="form" type="string" value="upright"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="lightColour" type="color" value="#ffffb450"/>
   <property name="lightRadius" type="int" value="64"/>
   <property name="lightStrength" type="float" value="0.9"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="height" type="int" value="28"/>
   <property name="lightColour" type="color" value="#ffffa858"/>
   <property name="lightRadius" type="int" value="72"/>
   <property name="lightStrength" type="float" value="1.05"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="50" duration="130"/>
   <frame tileid="51" duration="130"/>
   <frame tileid="52" duration="130"/>
   <frame tileid="53" duration="130"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="height" type="int" value="28"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="form" type="string" value="upright"/>
  </properties>
  <animation>
   <frame tileid="55" duration="228"/>
   <frame tileid="56" duration="228"/>
   <frame tileid="57" duration="228"/>
   <frame tileid="58" duration="228"/>
   <frame tileid="59" duration="228"/>
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="form" type="string" value="upright"/>
  </properties>
  <animation>
   <frame tileid="60" duration="305"/>
   <frame tileid="61" duration="305"/>
   <frame tileid="62" duration="305"/>
   <frame tileid="63" duration="305"/>
   <frame tileid="64" duration="305"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="height" type="int" value="28"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="form" type="string" value="upright"/>
   <property name="height" type="int" value="28"/>
   <property name="lightColour" type="color" value="#ffffa858"/>
   <property name="lightRadius" type="int" value="64"/>
   <property name="lightStrength" type="float" value="1.05"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="66" duration="130"/>
   <frame tileid="67" duration="130"/>
   <frame tileid="68" duration="130"/>
   <frame tileid="69" duration="130"/>
  </animation>
 </tile>
</tileset>
