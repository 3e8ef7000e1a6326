<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="fair-ground" tilewidth="16" tileheight="16" tilecount="448" columns="32">
 <image source="fair-ground.png" width="512" height="224"/>
 <tile id="0">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="0" duration="320"/>
   <frame tileid="1" duration="320"/>
   <frame tileid="2" duration="320"/>
   <frame tileid="3" duration="320"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="4" duration="320"/>
   <frame tileid="5" duration="320"/>
   <frame tileid="6" duration="320"/>
   <frame tileid="7" duration="320"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="8" duration="320"/>
   <frame tileid="9" duration="320"/>
   <frame tileid="10" duration="320"/>
   <frame tileid="11" duration="320"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="12" duration="320"/>
   <frame tileid="13" duration="320"/>
   <frame tileid="14" duration="320"/>
   <frame tileid="15" duration="320"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="16" duration="320"/>
   <frame tileid="17" duration="320"/>
   <frame tileid="18" duration="320"/>
   <frame tileid="19" duration="320"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="20" duration="320"/>
   <frame tileid="21" duration="320"/>
   <frame tileid="22" duration="320"/>
   <frame tileid="23" duration="320"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="24" duration="320"/>
   <frame tileid="25" duration="320"/>
   <frame tileid="26" duration="320"/>
   <frame tileid="27" duration="320"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="28" duration="320"/>
   <frame tileid="29" duration="320"/>
   <frame tileid="30" duration="320"/>
   <frame tileid="31" duration="320"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="32" duration="320"/>
   <frame tileid="33" duration="320"/>
   <frame tileid="34" duration="320"/>
   <frame tileid="35" duration="320"/>
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="36" duration="320"/>
   <frame tileid="37" duration="320"/>
   <frame tileid="38" duration="320"/>
   <frame tileid="39" duration="320"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="40" duration="320"/>
   <frame tileid="41" duration="320"/>
   <frame tileid="42" duration="320"/>
   <frame tileid="43" duration="320"/>
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
   <frame tileid="46" duration="320"/>
   <frame tileid="47" duration="320"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="48" duration="320"/>
   <frame tileid="49" duration="320"/>
   <frame tileid="50" duration="320"/>
   <frame tileid="51" duration="320"/>
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="52" duration="320"/>
   <frame tileid="53" duration="320"/>
   <frame tileid="54" duration="320"/>
   <frame tileid="55" duration="320"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="56" duration="320"/>
   <frame tileid="57" duration="320"/>
   <frame tileid="58" duration="320"/>
   <frame tileid="59" duration="320"/>
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="60" duration="320"/>
   <frame tileid="61" duration="320"/>
   <frame tileid="62" duration="320"/>
   <frame tileid="63" duration="320"/>
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="64" duration="320"/>
   <frame tileid="65" duration="320"/>
   <frame tileid="66" duration="320"/>
   <frame tileid="67" duration="320"/>
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="68" duration="320"/>
   <frame tileid="69" duration="320"/>
   <frame tileid="70" duration="320"/>
   <frame tileid="71" duration="320"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="320"/>
   <frame tileid="73" duration="320"/>
   <frame tileid="74" duration="320"/>
   <frame tileid="75" duration="320"/>
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="76" duration="320"/>
   <frame tileid="77" duration="320"/>
   <frame tileid="78" duration="320"/>
   <frame tileid="79" duration="320"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="320"/>
   <frame tileid="81" duration="320"/>
   <frame tileid="82" duration="320"/>
   <frame tileid="83" duration="320"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="320"/>
   <frame tileid="89" duration="320"/>
   <frame tileid="90" duration="320"/>
   <frame tileid="91" duration="320"/>
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="107" duration="320"/>
   <frame tileid="108" duration="320"/>
   <frame tileid="109" duration="320"/>
   <frame tileid="110" duration="320"/>
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="162" duration="320"/>
   <frame tileid="163" duration="320"/>
   <frame tileid="164" duration="320"/>
   <frame tileid="165" duration="320"/>
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="320"/>
   <frame tileid="176" duration="320"/>
   <frame tileid="177" duration="320"/>
   <frame tileid="178" duration="320"/>
  </animation>
 </tile>
 <tile id="246">
  <animation>
   <frame tileid="246" duration="320"/>
   <frame tileid="247" duration="320"/>
   <frame tileid="248" duration="320"/>
   <frame tileid="249" duration="320"/>
  </animation>
 </tile>
 <tile id="278">
  <animation>
   <frame tileid="278" duration="320"/>
   <frame tileid="279" duration="320"/>
   <frame tileid="280" duration="320"/>
   <frame tileid="281" duration="320"/>
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="320"/>
   <frame tileid="283" duration="320"/>
   <frame tileid="284" duration="320"/>
   <frame tileid="285" duration="320"/>
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="320"/>
   <frame tileid="287" duration="320"/>
   <frame tileid="288" duration="320"/>
   <frame tileid="289" duration="320"/>
  </animation>
 </tile>
 <tile id="295">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="295" duration="320"/>
   <frame tileid="296" duration="320"/>
   <frame tileid="297" duration="320"/>
   <frame tileid="298" duration="320"/>
  </animation>
 </tile>
 <tile id="299">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="299" duration="320"/>
   <frame tileid="300" duration="320"/>
   <frame tileid="301" duration="320"/>
   <frame tileid="302" duration="320"/>
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="304" duration="320"/>
   <frame tileid="305" duration="320"/>
   <frame tileid="306" duration="320"/>
   <frame tileid="307" duration="320"/>
  </animation>
 </tile>
 <tile id="308">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="308" duration="320"/>
   <frame tileid="309" duration="320"/>
   <frame tileid="310" duration="320"/>
   <frame tileid="311" duration="320"/>
  </animation>
 </tile>
 <tile id="313">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="313" duration="320"/>
   <frame tileid="314" duration="320"/>
   <frame tileid="315" duration="320"/>
   <frame tileid="316" duration="320"/>
  </animation>
 </tile>
 <tile id="317">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="317" duration="320"/>
   <frame tileid="318" duration="320"/>
   <frame tileid="319" duration="320"/>
   <frame tileid="320" duration="320"/>
  </animation>
 </tile>
 <tile id="321">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="321" duration="320"/>
   <frame tileid="322" duration="320"/>
   <frame tileid="323" duration="320"/>
   <frame tileid="324" duration="320"/>
  </animation>
 </tile>
 <tile id="420">
  <animation>
   <frame tileid="420" duration="320"/>
   <frame tileid="421" duration="320"/>
   <frame tileid="422" duration="320"/>
   <frame tileid="423" duration="320"/>
  </animation>
 </tile>
 <tile id="425">
  <animation>
   <frame tileid="425" duration="320"/>
   <frame tileid="426" duration="320"/>
   <frame tileid="427" duration="320"/>
   <frame tileid="428" duration="320"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="sea" color="#1f5b9c" tile="0" probability="1"/>
   <wangcolor name="shallows" color="#2f9bc6" tile="40" probability="1"/>
   <wangcolor name="sand" color="#f2dca0" tile="84" probability="1"/>
   <wangcolor name="grass" color="#69af4e" tile="101" probability="1"/>
   <wangcolor name="meadow" color="#83c053" tile="137" probability="1"/>
   <wangcolor name="woodland" color="#4c944b" tile="151" probability="1"/>
   <wangcolor name="cobbles" color="#d2c2a8" tile="182" probability="1"/>
   <wangcolor name="path" color="#d2aa6e" tile="206" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="36" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="40" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="44" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="48" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="56" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="60" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="64" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="68" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="72" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="76" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="80" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="84" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="85" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="86" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="87" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="88" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="92" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="93" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="94" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="95" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="96" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="97" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="98" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="100" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="101" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="102" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="103" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="104" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="105" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="106" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="107" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="115" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="118" wangid="0,4,0,5,0,4,0,4"/>
   <wangtile tileid="120" wangid="0,4,0,4,0,5,0,4"/>
   <wangtile tileid="122" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="125" wangid="0,4,0,5,0,5,0,4"/>
   <wangtile tileid="129" wangid="0,5,0,5,0,4,0,4"/>
   <wangtile tileid="130" wangid="0,4,0,5,0,5,0,5"/>
   <wangtile tileid="133" wangid="0,5,0,4,0,4,0,4"/>
   <wangtile tileid="134" wangid="0,4,0,4,0,4,0,5"/>
   <wangtile tileid="136" wangid="0,5,0,5,0,5,0,4"/>
   <wangtile tileid="137" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="138" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="139" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="140" wangid="0,4,0,4,0,5,0,5"/>
   <wangtile tileid="141" wangid="0,4,0,6,0,4,0,4"/>
   <wangtile tileid="142" wangid="0,4,0,4,0,6,0,4"/>
   <wangtile tileid="143" wangid="0,4,0,6,0,6,0,4"/>
   <wangtile tileid="144" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="145" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="146" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="147" wangid="0,5,0,4,0,5,0,5"/>
   <wangtile tileid="148" wangid="0,5,0,4,0,4,0,5"/>
   <wangtile tileid="149" wangid="0,6,0,6,0,6,0,4"/>
   <wangtile tileid="150" wangid="0,4,0,6,0,6,0,6"/>
   <wangtile tileid="151" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="152" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="153" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="154" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="155" wangid="0,6,0,4,0,6,0,6"/>
   <wangtile tileid="156" wangid="0,4,0,4,0,4,0,6"/>
   <wangtile tileid="157" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="158" wangid="0,6,0,4,0,4,0,4"/>
   <wangtile tileid="159" wangid="0,6,0,6,0,4,0,6"/>
   <wangtile tileid="160" wangid="0,4,0,4,0,6,0,6"/>
   <wangtile tileid="161" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="162" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="166" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="167" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="168" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="169" wangid="0,5,0,5,0,4,0,5"/>
   <wangtile tileid="170" wangid="0,6,0,6,0,4,0,4"/>
   <wangtile tileid="171" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="172" wangid="0,4,0,7,0,4,0,4"/>
   <wangtile tileid="173" wangid="0,4,0,7,0,7,0,4"/>
   <wangtile tileid="174" wangid="0,4,0,4,0,7,0,4"/>
   <wangtile tileid="175" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="179" wangid="0,5,0,4,0,5,0,4"/>
   <wangtile tileid="180" wangid="0,6,0,4,0,4,0,6"/>
   <wangtile tileid="181" wangid="0,7,0,7,0,4,0,4"/>
   <wangtile tileid="182" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="183" wangid="0,4,0,7,0,7,0,7"/>
   <wangtile tileid="184" wangid="0,7,0,7,0,7,0,4"/>
   <wangtile tileid="185" wangid="0,4,0,4,0,7,0,7"/>
   <wangtile tileid="186" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="187" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="188" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="189" wangid="0,4,0,5,0,7,0,7"/>
   <wangtile tileid="190" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="191" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="192" wangid="0,5,0,5,0,7,0,7"/>
   <wangtile tileid="193" wangid="0,4,0,8,0,4,0,4"/>
   <wangtile tileid="194" wangid="0,4,0,8,0,8,0,4"/>
   <wangtile tileid="195" wangid="0,6,0,8,0,8,0,4"/>
   <wangtile tileid="196" wangid="0,4,0,8,0,8,0,6"/>
   <wangtile tileid="197" wangid="0,7,0,7,0,8,0,4"/>
   <wangtile tileid="198" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="199" wangid="0,5,0,8,0,7,0,7"/>
   <wangtile tileid="200" wangid="0,5,0,8,0,8,0,5"/>
   <wangtile tileid="201" wangid="0,4,0,8,0,8,0,5"/>
   <wangtile tileid="202" wangid="0,6,0,8,0,8,0,6"/>
   <wangtile tileid="203" wangid="0,4,0,6,0,8,0,6"/>
   <wangtile tileid="204" wangid="0,5,0,8,0,5,0,5"/>
   <wangtile tileid="205" wangid="0,8,0,8,0,8,0,4"/>
   <wangtile tileid="206" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="207" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="208" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="209" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="210" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="211" wangid="0,7,0,7,0,8,0,8"/>
   <wangtile tileid="212" wangid="0,8,0,8,0,7,0,7"/>
   <wangtile tileid="213" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="214" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="215" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="216" wangid="0,6,0,8,0,8,0,8"/>
   <wangtile tileid="217" wangid="0,4,0,4,0,8,0,4"/>
   <wangtile tileid="218" wangid="0,5,0,8,0,8,0,4"/>
   <wangtile tileid="219" wangid="0,8,0,8,0,8,0,5"/>
   <wangtile tileid="220" wangid="0,8,0,6,0,8,0,8"/>
   <wangtile tileid="221" wangid="0,8,0,4,0,6,0,8"/>
   <wangtile tileid="222" wangid="0,8,0,4,0,4,0,8"/>
   <wangtile tileid="223" wangid="0,7,0,7,0,4,0,8"/>
   <wangtile tileid="224" wangid="0,8,0,5,0,7,0,7"/>
   <wangtile tileid="225" wangid="0,8,0,5,0,5,0,8"/>
   <wangtile tileid="226" wangid="0,8,0,4,0,5,0,8"/>
   <wangtile tileid="227" wangid="0,8,0,8,0,4,0,8"/>
   <wangtile tileid="228" wangid="0,4,0,8,0,8,0,8"/>
   <wangtile tileid="229" wangid="0,5,0,5,0,8,0,4"/>
   <wangtile tileid="230" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="231" wangid="0,6,0,8,0,6,0,6"/>
   <wangtile tileid="232" wangid="0,8,0,5,0,8,0,8"/>
   <wangtile tileid="233" wangid="0,8,0,6,0,4,0,8"/>
   <wangtile tileid="234" wangid="0,8,0,6,0,6,0,8"/>
   <wangtile tileid="235" wangid="0,6,0,4,0,6,0,8"/>
   <wangtile tileid="236" wangid="0,8,0,4,0,4,0,4"/>
   <wangtile tileid="237" wangid="0,8,0,8,0,6,0,8"/>
   <wangtile tileid="238" wangid="0,5,0,8,0,8,0,8"/>
   <wangtile tileid="239" wangid="0,5,0,5,0,8,0,5"/>
   <wangtile tileid="240" wangid="0,8,0,8,0,8,0,6"/>
   <wangtile tileid="241" wangid="0,8,0,4,0,8,0,8"/>
   <wangtile tileid="242" wangid="0,8,0,5,0,4,0,8"/>
   <wangtile tileid="243" wangid="0,5,0,5,0,5,0,8"/>
   <wangtile tileid="244" wangid="0,8,0,6,0,6,0,6"/>
   <wangtile tileid="245" wangid="0,4,0,5,0,8,0,5"/>
   <wangtile tileid="246" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="250" wangid="0,4,0,8,0,5,0,5"/>
   <wangtile tileid="251" wangid="0,4,0,4,0,4,0,8"/>
   <wangtile tileid="252" wangid="0,8,0,5,0,5,0,4"/>
   <wangtile tileid="253" wangid="0,8,0,8,0,5,0,8"/>
   <wangtile tileid="254" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="255" wangid="0,7,0,7,0,6,0,4"/>
   <wangtile tileid="256" wangid="0,8,0,5,0,5,0,5"/>
   <wangtile tileid="257" wangid="0,8,0,8,0,4,0,4"/>
   <wangtile tileid="258" wangid="0,4,0,5,0,8,0,4"/>
   <wangtile tileid="259" wangid="0,4,0,8,0,6,0,6"/>
   <wangtile tileid="260" wangid="0,6,0,4,0,4,0,8"/>
   <wangtile tileid="261" wangid="0,7,0,7,0,6,0,6"/>
   <wangtile tileid="262" wangid="0,4,0,5,0,4,0,5"/>
   <wangtile tileid="263" wangid="0,4,0,8,0,5,0,4"/>
   <wangtile tileid="264" wangid="0,8,0,5,0,4,0,4"/>
   <wangtile tileid="265" wangid="0,5,0,4,0,7,0,7"/>
   <wangtile tileid="266" wangid="0,6,0,8,0,4,0,6"/>
   <wangtile tileid="267" wangid="0,7,0,7,0,4,0,6"/>
   <wangtile tileid="268" wangid="0,8,0,4,0,4,0,5"/>
   <wangtile tileid="269" wangid="0,5,0,8,0,4,0,5"/>
   <wangtile tileid="270" wangid="0,4,0,4,0,6,0,8"/>
   <wangtile tileid="271" wangid="0,5,0,5,0,4,0,8"/>
   <wangtile tileid="272" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="273" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="274" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="275" wangid="0,7,0,7,0,5,0,4"/>
   <wangtile tileid="276" wangid="0,4,0,4,0,8,0,5"/>
   <wangtile tileid="277" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="278" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="282" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="286" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="290" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="291" wangid="0,7,0,7,0,5,0,5"/>
   <wangtile tileid="292" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="293" wangid="0,4,0,6,0,7,0,7"/>
   <wangtile tileid="294" wangid="0,6,0,8,0,4,0,4"/>
   <wangtile tileid="295" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="299" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="303" wangid="0,6,0,4,0,7,0,7"/>
   <wangtile tileid="304" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="308" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="312" wangid="0,7,0,7,0,4,0,5"/>
   <wangtile tileid="313" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="317" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="321" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="325" wangid="0,8,0,5,0,4,0,5"/>
   <wangtile tileid="326" wangid="0,5,0,8,0,5,0,4"/>
   <wangtile tileid="327" wangid="0,8,0,4,0,5,0,5"/>
   <wangtile tileid="328" wangid="0,4,0,5,0,5,0,8"/>
   <wangtile tileid="329" wangid="0,8,0,6,0,4,0,4"/>
   <wangtile tileid="330" wangid="0,3,0,4,0,5,0,4"/>
   <wangtile tileid="331" wangid="0,8,0,4,0,6,0,6"/>
   <wangtile tileid="332" wangid="0,8,0,4,0,6,0,4"/>
   <wangtile tileid="333" wangid="0,7,0,7,0,8,0,6"/>
   <wangtile tileid="334" wangid="0,4,0,8,0,7,0,7"/>
   <wangtile tileid="335" wangid="0,6,0,6,0,8,0,6"/>
   <wangtile tileid="336" wangid="0,6,0,4,0,8,0,6"/>
   <wangtile tileid="337" wangid="0,8,0,4,0,7,0,7"/>
   <wangtile tileid="338" wangid="0,4,0,4,0,8,0,8"/>
   <wangtile tileid="339" wangid="0,8,0,8,0,5,0,5"/>
   <wangtile tileid="340" wangid="0,5,0,8,0,4,0,4"/>
   <wangtile tileid="341" wangid="0,8,0,8,0,6,0,6"/>
   <wangtile tileid="342" wangid="0,8,0,4,0,5,0,4"/>
   <wangtile tileid="343" wangid="0,5,0,5,0,8,0,8"/>
   <wangtile tileid="344" wangid="0,6,0,6,0,8,0,4"/>
   <wangtile tileid="345" wangid="0,4,0,8,0,4,0,5"/>
   <wangtile tileid="346" wangid="0,6,0,6,0,6,0,8"/>
   <wangtile tileid="347" wangid="0,4,0,6,0,6,0,8"/>
   <wangtile tileid="348" wangid="0,8,0,8,0,4,0,6"/>
   <wangtile tileid="349" wangid="0,6,0,6,0,8,0,8"/>
   <wangtile tileid="350" wangid="0,4,0,4,0,8,0,6"/>
   <wangtile tileid="351" wangid="0,4,0,4,0,5,0,8"/>
   <wangtile tileid="352" wangid="0,8,0,6,0,4,0,6"/>
   <wangtile tileid="353" wangid="0,8,0,4,0,4,0,6"/>
   <wangtile tileid="354" wangid="0,8,0,8,0,6,0,4"/>
   <wangtile tileid="355" wangid="0,4,0,6,0,4,0,8"/>
   <wangtile tileid="356" wangid="0,8,0,8,0,4,0,5"/>
   <wangtile tileid="357" wangid="0,6,0,6,0,7,0,7"/>
   <wangtile tileid="358" wangid="0,6,0,4,0,8,0,8"/>
   <wangtile tileid="359" wangid="0,5,0,4,0,8,0,5"/>
   <wangtile tileid="360" wangid="0,4,0,6,0,4,0,6"/>
   <wangtile tileid="361" wangid="0,8,0,6,0,6,0,4"/>
   <wangtile tileid="362" wangid="0,5,0,4,0,8,0,8"/>
   <wangtile tileid="363" wangid="0,8,0,8,0,5,0,4"/>
   <wangtile tileid="364" wangid="0,4,0,3,0,4,0,6"/>
   <wangtile tileid="365" wangid="0,6,0,4,0,3,0,4"/>
   <wangtile tileid="366" wangid="0,4,0,6,0,8,0,8"/>
   <wangtile tileid="367" wangid="0,6,0,6,0,4,0,8"/>
   <wangtile tileid="368" wangid="0,4,0,8,0,4,0,6"/>
   <wangtile tileid="369" wangid="0,5,0,4,0,4,0,8"/>
   <wangtile tileid="370" wangid="0,5,0,4,0,3,0,4"/>
   <wangtile tileid="371" wangid="0,6,0,4,0,8,0,4"/>
   <wangtile tileid="372" wangid="0,6,0,8,0,7,0,7"/>
   <wangtile tileid="373" wangid="0,7,0,7,0,5,0,8"/>
   <wangtile tileid="374" wangid="0,4,0,5,0,4,0,3"/>
   <wangtile tileid="375" wangid="0,4,0,5,0,8,0,8"/>
   <wangtile tileid="376" wangid="0,4,0,8,0,6,0,4"/>
   <wangtile tileid="377" wangid="0,4,0,5,0,7,0,4"/>
   <wangtile tileid="378" wangid="0,5,0,7,0,7,0,7"/>
   <wangtile tileid="379" wangid="0,5,0,5,0,7,0,5"/>
   <wangtile tileid="380" wangid="0,6,0,7,0,4,0,4"/>
   <wangtile tileid="381" wangid="0,6,0,7,0,7,0,6"/>
   <wangtile tileid="382" wangid="0,4,0,7,0,7,0,6"/>
   <wangtile tileid="383" wangid="0,8,0,7,0,7,0,4"/>
   <wangtile tileid="384" wangid="0,8,0,7,0,7,0,8"/>
   <wangtile tileid="385" wangid="0,5,0,7,0,7,0,8"/>
   <wangtile tileid="386" wangid="0,5,0,7,0,7,0,5"/>
   <wangtile tileid="387" wangid="0,4,0,7,0,7,0,5"/>
   <wangtile tileid="388" wangid="0,6,0,7,0,7,0,4"/>
   <wangtile tileid="389" wangid="0,6,0,7,0,7,0,8"/>
   <wangtile tileid="390" wangid="0,4,0,7,0,7,0,8"/>
   <wangtile tileid="391" wangid="0,5,0,7,0,7,0,4"/>
   <wangtile tileid="392" wangid="0,8,0,7,0,7,0,5"/>
   <wangtile tileid="393" wangid="0,7,0,4,0,7,0,7"/>
   <wangtile tileid="394" wangid="0,4,0,4,0,4,0,7"/>
   <wangtile tileid="395" wangid="0,7,0,4,0,4,0,4"/>
   <wangtile tileid="396" wangid="0,7,0,7,0,4,0,7"/>
   <wangtile tileid="397" wangid="0,7,0,6,0,4,0,7"/>
   <wangtile tileid="398" wangid="0,7,0,6,0,6,0,7"/>
   <wangtile tileid="399" wangid="0,7,0,7,0,6,0,7"/>
   <wangtile tileid="400" wangid="0,7,0,4,0,4,0,7"/>
   <wangtile tileid="401" wangid="0,7,0,8,0,4,0,7"/>
   <wangtile tileid="402" wangid="0,7,0,8,0,8,0,7"/>
   <wangtile tileid="403" wangid="0,7,0,6,0,8,0,7"/>
   <wangtile tileid="404" wangid="0,7,0,4,0,6,0,7"/>
   <wangtile tileid="405" wangid="0,7,0,4,0,8,0,7"/>
   <wangtile tileid="406" wangid="0,7,0,5,0,4,0,7"/>
   <wangtile tileid="407" wangid="0,7,0,4,0,5,0,7"/>
   <wangtile tileid="408" wangid="0,7,0,5,0,5,0,7"/>
   <wangtile tileid="409" wangid="0,7,0,8,0,5,0,7"/>
   <wangtile tileid="410" wangid="0,7,0,5,0,8,0,7"/>
   <wangtile tileid="411" wangid="0,7,0,4,0,6,0,6"/>
   <wangtile tileid="412" wangid="0,7,0,5,0,7,0,7"/>
   <wangtile tileid="413" wangid="0,5,0,5,0,5,0,7"/>
   <wangtile tileid="414" wangid="0,5,0,4,0,4,0,7"/>
   <wangtile tileid="415" wangid="0,4,0,4,0,5,0,7"/>
   <wangtile tileid="416" wangid="0,4,0,3,0,4,0,5"/>
   <wangtile tileid="417" wangid="0,5,0,4,0,8,0,4"/>
   <wangtile tileid="418" wangid="0,7,0,7,0,8,0,5"/>
   <wangtile tileid="419" wangid="0,4,0,6,0,8,0,4"/>
   <wangtile tileid="420" wangid="0,3,0,2,0,3,0,4"/>
   <wangtile tileid="424" wangid="0,4,0,6,0,4,0,3"/>
   <wangtile tileid="425" wangid="0,4,0,3,0,2,0,3"/>
   <wangtile tileid="429" wangid="0,4,0,5,0,4,0,8"/>
   <wangtile tileid="430" wangid="0,6,0,8,0,6,0,4"/>
   <wangtile tileid="431" wangid="0,7,0,6,0,6,0,6"/>
   <wangtile tileid="432" wangid="0,6,0,4,0,4,0,7"/>
   <wangtile tileid="433" wangid="0,7,0,4,0,4,0,6"/>
  </wangset>
 </wangsets>
</tileset>
