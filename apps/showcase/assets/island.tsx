<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="island" tilewidth="16" tileheight="16" tilecount="1216" columns="32">
 <image source="island.png" width="512" height="608"/>
 <tile id="1">
  <properties>
   <property name="elevation" type="int" value="24"/>
   <property name="side" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="elevation" type="int" value="24"/>
   <property name="side" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="elevation" type="int" value="24"/>
   <property name="side" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="elevation" type="int" value="48"/>
   <property name="side" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="elevation" type="int" value="48"/>
   <property name="side" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="elevation" type="int" value="48"/>
   <property name="side" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="elevation" type="int" value="24"/>
   <property name="side" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="elevation" type="int" value="48"/>
   <property name="side" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="110"/>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="110"/>
   <frame tileid="15" duration="110"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="elevation" type="int" value="48"/>
   <property name="side" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="elevation" type="int" value="8"/>
   <property name="side" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="elevation" type="int" value="16"/>
   <property name="side" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="elevation" type="int" value="16"/>
   <property name="side" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="elevation" type="int" value="16"/>
   <property name="side" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="elevation" type="int" value="48"/>
   <property name="side" type="int" value="21"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="elevation" type="int" value="32"/>
   <property name="side" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="elevation" type="int" value="32"/>
   <property name="side" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="elevation" type="int" value="32"/>
   <property name="side" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="elevation" type="int" value="32"/>
   <property name="side" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="elevation" type="int" value="16"/>
   <property name="side" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="elevation" type="int" value="40"/>
   <property name="side" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="elevation" type="int" value="24"/>
   <property name="side" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="elevation" type="int" value="40"/>
   <property name="side" type="int" value="21"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="elevation" type="int" value="40"/>
   <property name="side" type="int" value="31"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="elevation" type="int" value="32"/>
   <property name="side" type="int" value="21"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="elevation" type="int" value="24"/>
   <property name="side" type="int" value="21"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="elevation" type="int" value="32"/>
   <property name="side" type="int" value="31"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="elevation" type="int" value="16"/>
   <property name="side" type="int" value="21"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="elevation" type="int" value="8"/>
   <property name="side" type="int" value="21"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="elevation" type="int" value="24"/>
   <property name="side" type="int" value="31"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="elevation" type="int" value="16"/>
   <property name="side" type="int" value="31"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="elevation" type="int" value="8"/>
   <property name="side" type="int" value="31"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="41" duration="320"/>
   <frame tileid="42" duration="320"/>
   <frame tileid="43" duration="320"/>
   <frame tileid="44" duration="320"/>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="45" duration="320"/>
   <frame tileid="46" duration="320"/>
   <frame tileid="47" duration="320"/>
   <frame tileid="48" duration="320"/>
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="49" duration="320"/>
   <frame tileid="50" duration="320"/>
   <frame tileid="51" duration="320"/>
   <frame tileid="52" duration="320"/>
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="53" duration="320"/>
   <frame tileid="54" duration="320"/>
   <frame tileid="55" duration="320"/>
   <frame tileid="56" duration="320"/>
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="57" duration="320"/>
   <frame tileid="58" duration="320"/>
   <frame tileid="59" duration="320"/>
   <frame tileid="60" duration="320"/>
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="61" duration="320"/>
   <frame tileid="62" duration="320"/>
   <frame tileid="63" duration="320"/>
   <frame tileid="64" duration="320"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="65" duration="320"/>
   <frame tileid="66" duration="320"/>
   <frame tileid="67" duration="320"/>
   <frame tileid="68" duration="320"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="69" duration="320"/>
   <frame tileid="70" duration="320"/>
   <frame tileid="71" duration="320"/>
   <frame tileid="72" duration="320"/>
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="73" duration="320"/>
   <frame tileid="74" duration="320"/>
   <frame tileid="75" duration="320"/>
   <frame tileid="76" duration="320"/>
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="77" duration="320"/>
   <frame tileid="78" duration="320"/>
   <frame tileid="79" duration="320"/>
   <frame tileid="80" duration="320"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="81" duration="320"/>
   <frame tileid="82" duration="320"/>
   <frame tileid="83" duration="320"/>
   <frame tileid="84" duration="320"/>
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="85" duration="320"/>
   <frame tileid="86" duration="320"/>
   <frame tileid="87" duration="320"/>
   <frame tileid="88" duration="320"/>
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="89" duration="320"/>
   <frame tileid="90" duration="320"/>
   <frame tileid="91" duration="320"/>
   <frame tileid="92" duration="320"/>
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="93" duration="320"/>
   <frame tileid="94" duration="320"/>
   <frame tileid="95" duration="320"/>
   <frame tileid="96" duration="320"/>
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="97" duration="320"/>
   <frame tileid="98" duration="320"/>
   <frame tileid="99" duration="320"/>
   <frame tileid="100" duration="320"/>
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="101" duration="320"/>
   <frame tileid="102" duration="320"/>
   <frame tileid="103" duration="320"/>
   <frame tileid="104" duration="320"/>
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="105" duration="320"/>
   <frame tileid="106" duration="320"/>
   <frame tileid="107" duration="320"/>
   <frame tileid="108" duration="320"/>
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="109" duration="320"/>
   <frame tileid="110" duration="320"/>
   <frame tileid="111" duration="320"/>
   <frame tileid="112" duration="320"/>
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="320"/>
   <frame tileid="114" duration="320"/>
   <frame tileid="115" duration="320"/>
   <frame tileid="116" duration="320"/>
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="117" duration="320"/>
   <frame tileid="118" duration="320"/>
   <frame tileid="119" duration="320"/>
   <frame tileid="120" duration="320"/>
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="320"/>
   <frame tileid="122" duration="320"/>
   <frame tileid="123" duration="320"/>
   <frame tileid="124" duration="320"/>
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="320"/>
   <frame tileid="128" duration="320"/>
   <frame tileid="129" duration="320"/>
   <frame tileid="130" duration="320"/>
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="140" duration="320"/>
   <frame tileid="141" duration="320"/>
   <frame tileid="142" duration="320"/>
   <frame tileid="143" duration="320"/>
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="164" duration="320"/>
   <frame tileid="165" duration="320"/>
   <frame tileid="166" duration="320"/>
   <frame tileid="167" duration="320"/>
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="320"/>
   <frame tileid="169" duration="320"/>
   <frame tileid="170" duration="320"/>
   <frame tileid="171" duration="320"/>
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <animation>
   <frame tileid="198" duration="320"/>
   <frame tileid="199" duration="320"/>
   <frame tileid="200" duration="320"/>
   <frame tileid="201" duration="320"/>
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211">
  <animation>
   <frame tileid="211" duration="320"/>
   <frame tileid="212" duration="320"/>
   <frame tileid="213" duration="320"/>
   <frame tileid="214" duration="320"/>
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
 <tile id="250">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="250" duration="320"/>
   <frame tileid="251" duration="320"/>
   <frame tileid="252" duration="320"/>
   <frame tileid="253" duration="320"/>
  </animation>
 </tile>
 <tile id="255">
  <animation>
   <frame tileid="255" duration="320"/>
   <frame tileid="256" duration="320"/>
   <frame tileid="257" duration="320"/>
   <frame tileid="258" duration="320"/>
  </animation>
 </tile>
 <tile id="259">
  <animation>
   <frame tileid="259" duration="320"/>
   <frame tileid="260" duration="320"/>
   <frame tileid="261" duration="320"/>
   <frame tileid="262" duration="320"/>
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="320"/>
   <frame tileid="264" duration="320"/>
   <frame tileid="265" duration="320"/>
   <frame tileid="266" duration="320"/>
  </animation>
 </tile>
 <tile id="271">
  <animation>
   <frame tileid="271" duration="320"/>
   <frame tileid="272" duration="320"/>
   <frame tileid="273" duration="320"/>
   <frame tileid="274" duration="320"/>
  </animation>
 </tile>
 <tile id="275">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="275" duration="320"/>
   <frame tileid="276" duration="320"/>
   <frame tileid="277" duration="320"/>
   <frame tileid="278" duration="320"/>
  </animation>
 </tile>
 <tile id="279">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="279" duration="320"/>
   <frame tileid="280" duration="320"/>
   <frame tileid="281" duration="320"/>
   <frame tileid="282" duration="320"/>
  </animation>
 </tile>
 <tile id="283">
  <animation>
   <frame tileid="283" duration="320"/>
   <frame tileid="284" duration="320"/>
   <frame tileid="285" duration="320"/>
   <frame tileid="286" duration="320"/>
  </animation>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="320"/>
   <frame tileid="289" duration="320"/>
   <frame tileid="290" duration="320"/>
   <frame tileid="291" duration="320"/>
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="320"/>
   <frame tileid="293" duration="320"/>
   <frame tileid="294" duration="320"/>
   <frame tileid="295" duration="320"/>
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="320"/>
   <frame tileid="299" duration="320"/>
   <frame tileid="300" duration="320"/>
   <frame tileid="301" duration="320"/>
  </animation>
 </tile>
 <tile id="302">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="302" duration="320"/>
   <frame tileid="303" duration="320"/>
   <frame tileid="304" duration="320"/>
   <frame tileid="305" duration="320"/>
  </animation>
 </tile>
 <tile id="330">
  <animation>
   <frame tileid="330" duration="320"/>
   <frame tileid="331" duration="320"/>
   <frame tileid="332" duration="320"/>
   <frame tileid="333" duration="320"/>
  </animation>
 </tile>
 <tile id="337">
  <animation>
   <frame tileid="337" duration="320"/>
   <frame tileid="338" duration="320"/>
   <frame tileid="339" duration="320"/>
   <frame tileid="340" duration="320"/>
  </animation>
 </tile>
 <tile id="344">
  <animation>
   <frame tileid="344" duration="320"/>
   <frame tileid="345" duration="320"/>
   <frame tileid="346" duration="320"/>
   <frame tileid="347" duration="320"/>
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="348" duration="320"/>
   <frame tileid="349" duration="320"/>
   <frame tileid="350" duration="320"/>
   <frame tileid="351" duration="320"/>
  </animation>
 </tile>
 <tile id="358">
  <animation>
   <frame tileid="358" duration="320"/>
   <frame tileid="359" duration="320"/>
   <frame tileid="360" duration="320"/>
   <frame tileid="361" duration="320"/>
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="320"/>
   <frame tileid="363" duration="320"/>
   <frame tileid="364" duration="320"/>
   <frame tileid="365" duration="320"/>
  </animation>
 </tile>
 <tile id="372">
  <animation>
   <frame tileid="372" duration="320"/>
   <frame tileid="373" duration="320"/>
   <frame tileid="374" duration="320"/>
   <frame tileid="375" duration="320"/>
  </animation>
 </tile>
 <tile id="380">
  <animation>
   <frame tileid="380" duration="320"/>
   <frame tileid="381" duration="320"/>
   <frame tileid="382" duration="320"/>
   <frame tileid="383" duration="320"/>
  </animation>
 </tile>
 <tile id="395">
  <animation>
   <frame tileid="395" duration="320"/>
   <frame tileid="396" duration="320"/>
   <frame tileid="397" duration="320"/>
   <frame tileid="398" duration="320"/>
  </animation>
 </tile>
 <tile id="399">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="399" duration="320"/>
   <frame tileid="400" duration="320"/>
   <frame tileid="401" duration="320"/>
   <frame tileid="402" duration="320"/>
  </animation>
 </tile>
 <tile id="403">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="403" duration="320"/>
   <frame tileid="404" duration="320"/>
   <frame tileid="405" duration="320"/>
   <frame tileid="406" duration="320"/>
  </animation>
 </tile>
 <tile id="407">
  <animation>
   <frame tileid="407" duration="320"/>
   <frame tileid="408" duration="320"/>
   <frame tileid="409" duration="320"/>
   <frame tileid="410" duration="320"/>
  </animation>
 </tile>
 <tile id="413">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="413" duration="320"/>
   <frame tileid="414" duration="320"/>
   <frame tileid="415" duration="320"/>
   <frame tileid="416" duration="320"/>
  </animation>
 </tile>
 <tile id="417">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="417" duration="320"/>
   <frame tileid="418" duration="320"/>
   <frame tileid="419" duration="320"/>
   <frame tileid="420" duration="320"/>
  </animation>
 </tile>
 <tile id="421">
  <animation>
   <frame tileid="421" duration="320"/>
   <frame tileid="422" duration="320"/>
   <frame tileid="423" duration="320"/>
   <frame tileid="424" duration="320"/>
  </animation>
 </tile>
 <tile id="425">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="425" duration="320"/>
   <frame tileid="426" duration="320"/>
   <frame tileid="427" duration="320"/>
   <frame tileid="428" duration="320"/>
  </animation>
 </tile>
 <tile id="429">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="429" duration="320"/>
   <frame tileid="430" duration="320"/>
   <frame tileid="431" duration="320"/>
   <frame tileid="432" duration="320"/>
  </animation>
 </tile>
 <tile id="433">
  <animation>
   <frame tileid="433" duration="320"/>
   <frame tileid="434" duration="320"/>
   <frame tileid="435" duration="320"/>
   <frame tileid="436" duration="320"/>
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="320"/>
   <frame tileid="445" duration="320"/>
   <frame tileid="446" duration="320"/>
   <frame tileid="447" duration="320"/>
  </animation>
 </tile>
 <tile id="455">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="455" duration="320"/>
   <frame tileid="456" duration="320"/>
   <frame tileid="457" duration="320"/>
   <frame tileid="458" duration="320"/>
  </animation>
 </tile>
 <tile id="459">
  <animation>
   <frame tileid="459" duration="320"/>
   <frame tileid="460" duration="320"/>
   <frame tileid="461" duration="320"/>
   <frame tileid="462" duration="320"/>
  </animation>
 </tile>
 <tile id="470">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="470" duration="320"/>
   <frame tileid="471" duration="320"/>
   <frame tileid="472" duration="320"/>
   <frame tileid="473" duration="320"/>
  </animation>
 </tile>
 <tile id="474">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="474" duration="320"/>
   <frame tileid="475" duration="320"/>
   <frame tileid="476" duration="320"/>
   <frame tileid="477" duration="320"/>
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="320"/>
   <frame tileid="513" duration="320"/>
   <frame tileid="514" duration="320"/>
   <frame tileid="515" duration="320"/>
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="320"/>
   <frame tileid="521" duration="320"/>
   <frame tileid="522" duration="320"/>
   <frame tileid="523" duration="320"/>
  </animation>
 </tile>
 <tile id="529">
  <animation>
   <frame tileid="529" duration="320"/>
   <frame tileid="530" duration="320"/>
   <frame tileid="531" duration="320"/>
   <frame tileid="532" duration="320"/>
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="540" duration="320"/>
   <frame tileid="541" duration="320"/>
   <frame tileid="542" duration="320"/>
   <frame tileid="543" duration="320"/>
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="320"/>
   <frame tileid="545" duration="320"/>
   <frame tileid="546" duration="320"/>
   <frame tileid="547" duration="320"/>
  </animation>
 </tile>
 <tile id="568">
  <animation>
   <frame tileid="568" duration="320"/>
   <frame tileid="569" duration="320"/>
   <frame tileid="570" duration="320"/>
   <frame tileid="571" duration="320"/>
  </animation>
 </tile>
 <tile id="574">
  <animation>
   <frame tileid="574" duration="320"/>
   <frame tileid="575" duration="320"/>
   <frame tileid="576" duration="320"/>
   <frame tileid="577" duration="320"/>
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="320"/>
   <frame tileid="581" duration="320"/>
   <frame tileid="582" duration="320"/>
   <frame tileid="583" duration="320"/>
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="584" duration="320"/>
   <frame tileid="585" duration="320"/>
   <frame tileid="586" duration="320"/>
   <frame tileid="587" duration="320"/>
  </animation>
 </tile>
 <tile id="589">
  <animation>
   <frame tileid="589" duration="320"/>
   <frame tileid="590" duration="320"/>
   <frame tileid="591" duration="320"/>
   <frame tileid="592" duration="320"/>
  </animation>
 </tile>
 <tile id="724">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="730"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="732"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="736"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="738"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="741"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="732"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="745"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="747"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="749"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="747"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="height" type="int" value="44"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="height" type="int" value="56"/>
   <property name="side" type="int" value="745"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="height" type="int" value="56"/>
   <property name="side" type="int" value="745"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="height" type="int" value="12"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="height" type="int" value="28"/>
   <property name="side" type="int" value="747"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="height" type="int" value="28"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="height" type="int" value="12"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="height" type="int" value="10"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="height" type="int" value="28"/>
   <property name="side" type="int" value="747"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="766"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="769"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="784"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="784"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="795"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="807"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="807"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="766"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="769"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="764"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="820"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="772"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="747"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="832"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="835"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="832"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="835"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="732"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="856"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="856"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="856"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="861"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="861"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="861"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="861"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="861"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="766"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="766"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="880"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="856"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="856"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="856"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="766"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="766"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="891"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="895">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="769"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="769"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="856"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="856"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="856"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="769"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="779"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="769"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="786"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="891"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="848"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="832"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="835"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="830"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="861"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="861"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="931"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="861"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="861"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="832"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="height" type="int" value="52"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="height" type="int" value="42"/>
   <property name="side" type="int" value="835"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="838"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="944"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="946"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="944"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="949"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="944"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="946"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="949"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="944"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="949"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="946"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="949"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="944"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="944"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="944"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="946"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="944"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="height" type="int" value="13"/>
   <property name="side" type="int" value="949"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="side" type="int" value="1150"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="side" type="int" value="1150"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="side" type="int" value="1150"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="side" type="int" value="1150"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="side" type="int" value="1150"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="side" type="int" value="1150"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="form" type="string" value="ceiling"/>
   <property name="height" type="int" value="32"/>
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="form" type="string" value="ceiling"/>
   <property name="height" type="int" value="32"/>
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="height" type="int" value="4"/>
   <property name="side" type="int" value="1159"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="height" type="int" value="4"/>
   <property name="side" type="int" value="1159"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="height" type="int" value="4"/>
   <property name="side" type="int" value="1159"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="height" type="int" value="4"/>
   <property name="side" type="int" value="1159"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="height" type="int" value="4"/>
   <property name="side" type="int" value="1159"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="730"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="730"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="745"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="745"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="745"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1170">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1172">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1174">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="height" type="int" value="16"/>
   <property name="side" type="int" value="1173"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1175">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="height" type="int" value="16"/>
   <property name="side" type="int" value="1173"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1176">
  <properties>
   <property name="form" type="string" value="panel"/>
   <property name="height" type="int" value="16"/>
   <property name="side" type="int" value="1173"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1177">
  <properties>
   <property name="height" type="int" value="10"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1178">
  <properties>
   <property name="height" type="int" value="10"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1179">
  <properties>
   <property name="height" type="int" value="10"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="height" type="int" value="10"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="height" type="int" value="10"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="height" type="int" value="10"/>
   <property name="side" type="int" value="725"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="height" type="int" value="10"/>
   <property name="side" type="int" value="723"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="height" type="int" value="10"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="height" type="int" value="10"/>
   <property name="side" type="int" value="727"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="sea" color="#1f5b9c" tile="41" probability="1"/>
   <wangcolor name="shallows" color="#2f9bc6" tile="81" probability="1"/>
   <wangcolor name="sand" color="#f2dca0" tile="125" probability="1"/>
   <wangcolor name="grass" color="#69af4e" tile="152" probability="1"/>
   <wangcolor name="meadow" color="#83c053" tile="149" probability="1"/>
   <wangcolor name="woodland" color="#4c944b" tile="175" probability="1"/>
   <wangcolor name="cobbles" color="#d2c2a8" tile="321" probability="1"/>
   <wangcolor name="path" color="#d2aa6e" tile="368" probability="1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="77" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="81" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="85" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="89" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="93" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="97" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="101" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="105" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="109" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="113" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="117" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="121" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="125" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="126" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="127" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="131" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="132" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="133" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="134" wangid="0,3,0,5,0,4,0,3"/>
   <wangtile tileid="135" wangid="0,3,0,5,0,5,0,3"/>
   <wangtile tileid="136" wangid="0,3,0,4,0,5,0,3"/>
   <wangtile tileid="137" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="138" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="139" wangid="0,3,0,5,0,3,0,3"/>
   <wangtile tileid="140" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="144" wangid="0,4,0,5,0,5,0,3"/>
   <wangtile tileid="145" wangid="0,4,0,6,0,5,0,4"/>
   <wangtile tileid="146" wangid="0,5,0,6,0,6,0,4"/>
   <wangtile tileid="147" wangid="0,5,0,6,0,6,0,5"/>
   <wangtile tileid="148" wangid="0,5,0,5,0,6,0,5"/>
   <wangtile tileid="149" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="150" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="151" wangid="0,4,0,4,0,5,0,5"/>
   <wangtile tileid="152" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="153" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="154" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="155" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="156" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="157" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="158" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="159" wangid="0,5,0,5,0,5,0,3"/>
   <wangtile tileid="160" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="161" wangid="0,4,0,5,0,5,0,5"/>
   <wangtile tileid="162" wangid="0,4,0,5,0,5,0,4"/>
   <wangtile tileid="163" wangid="0,4,0,4,0,5,0,4"/>
   <wangtile tileid="164" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="168" wangid="0,3,0,4,0,3,0,2"/>
   <wangtile tileid="172" wangid="0,5,0,5,0,4,0,3"/>
   <wangtile tileid="173" wangid="0,5,0,6,0,5,0,5"/>
   <wangtile tileid="174" wangid="0,6,0,6,0,6,0,5"/>
   <wangtile tileid="175" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="176" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="177" wangid="0,5,0,6,0,6,0,6"/>
   <wangtile tileid="178" wangid="0,5,0,4,0,5,0,5"/>
   <wangtile tileid="179" wangid="0,4,0,4,0,4,0,5"/>
   <wangtile tileid="180" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="184" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="185" wangid="0,5,0,4,0,4,0,4"/>
   <wangtile tileid="186" wangid="0,5,0,4,0,4,0,5"/>
   <wangtile tileid="187" wangid="0,5,0,5,0,4,0,5"/>
   <wangtile tileid="188" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="189" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="190" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="191" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="192" wangid="0,5,0,6,0,4,0,4"/>
   <wangtile tileid="193" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="194" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="195" wangid="0,5,0,4,0,6,0,6"/>
   <wangtile tileid="197" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="198" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="202" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="203" wangid="0,6,0,5,0,4,0,4"/>
   <wangtile tileid="204" wangid="0,6,0,6,0,5,0,6"/>
   <wangtile tileid="205" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="206" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="207" wangid="0,4,0,4,0,6,0,6"/>
   <wangtile tileid="209" wangid="0,5,0,5,0,4,0,4"/>
   <wangtile tileid="210" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="211" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="215" wangid="0,6,0,6,0,5,0,5"/>
   <wangtile tileid="216" wangid="0,6,0,4,0,4,0,5"/>
   <wangtile tileid="217" wangid="0,6,0,6,0,4,0,6"/>
   <wangtile tileid="218" wangid="0,6,0,5,0,6,0,6"/>
   <wangtile tileid="224" wangid="0,4,0,6,0,4,0,4"/>
   <wangtile tileid="225" wangid="0,4,0,6,0,6,0,4"/>
   <wangtile tileid="226" wangid="0,3,0,6,0,6,0,4"/>
   <wangtile tileid="227" wangid="0,3,0,3,0,6,0,3"/>
   <wangtile tileid="228" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="229" wangid="0,6,0,4,0,4,0,4"/>
   <wangtile tileid="230" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="231" wangid="0,5,0,5,0,5,0,6"/>
   <wangtile tileid="232" wangid="0,4,0,6,0,5,0,5"/>
   <wangtile tileid="233" wangid="0,6,0,6,0,6,0,4"/>
   <wangtile tileid="234" wangid="0,3,0,3,0,6,0,6"/>
   <wangtile tileid="235" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="236" wangid="0,6,0,4,0,4,0,6"/>
   <wangtile tileid="237" wangid="0,5,0,5,0,4,0,6"/>
   <wangtile tileid="238" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="239" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="240" wangid="0,4,0,5,0,4,0,4"/>
   <wangtile tileid="241" wangid="0,6,0,6,0,4,0,5"/>
   <wangtile tileid="242" wangid="0,3,0,6,0,4,0,3"/>
   <wangtile tileid="243" wangid="0,4,0,6,0,6,0,3"/>
   <wangtile tileid="244" wangid="0,4,0,5,0,6,0,4"/>
   <wangtile tileid="245" wangid="0,5,0,5,0,5,0,4"/>
   <wangtile tileid="246" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="250" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="254" wangid="0,3,0,6,0,3,0,3"/>
   <wangtile tileid="255" wangid="0,5,0,2,0,5,0,5"/>
   <wangtile tileid="259" wangid="0,5,0,2,0,2,0,5"/>
   <wangtile tileid="263" wangid="0,5,0,5,0,2,0,5"/>
   <wangtile tileid="267" wangid="0,6,0,6,0,4,0,4"/>
   <wangtile tileid="268" wangid="0,6,0,3,0,6,0,6"/>
   <wangtile tileid="269" wangid="0,3,0,3,0,3,0,6"/>
   <wangtile tileid="270" wangid="0,6,0,6,0,3,0,3"/>
   <wangtile tileid="271" wangid="0,5,0,2,0,6,0,6"/>
   <wangtile tileid="275" wangid="0,2,0,2,0,2,0,5"/>
   <wangtile tileid="279" wangid="0,5,0,2,0,2,0,2"/>
   <wangtile tileid="283" wangid="0,5,0,4,0,2,0,5"/>
   <wangtile tileid="287" wangid="0,6,0,6,0,6,0,3"/>
   <wangtile tileid="288" wangid="0,2,0,2,0,6,0,6"/>
   <wangtile tileid="292" wangid="0,4,0,4,0,2,0,2"/>
   <wangtile tileid="296" wangid="0,6,0,4,0,5,0,5"/>
   <wangtile tileid="297" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="298" wangid="0,2,0,6,0,6,0,6"/>
   <wangtile tileid="302" wangid="0,2,0,2,0,6,0,2"/>
   <wangtile tileid="306" wangid="0,5,0,4,0,5,0,4"/>
   <wangtile tileid="307" wangid="0,3,0,3,0,5,0,3"/>
   <wangtile tileid="308" wangid="0,3,0,6,0,3,0,6"/>
   <wangtile tileid="309" wangid="0,3,0,4,0,6,0,3"/>
   <wangtile tileid="310" wangid="0,3,0,5,0,5,0,5"/>
   <wangtile tileid="311" wangid="0,3,0,4,0,4,0,6"/>
   <wangtile tileid="312" wangid="0,6,0,4,0,4,0,3"/>
   <wangtile tileid="313" wangid="0,4,0,4,0,4,0,6"/>
   <wangtile tileid="314" wangid="0,3,0,4,0,5,0,4"/>
   <wangtile tileid="315" wangid="0,4,0,7,0,5,0,4"/>
   <wangtile tileid="316" wangid="0,5,0,5,0,7,0,4"/>
   <wangtile tileid="317" wangid="0,6,0,3,0,3,0,3"/>
   <wangtile tileid="318" wangid="0,6,0,6,0,3,0,6"/>
   <wangtile tileid="319" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="320" wangid="0,7,0,7,0,5,0,5"/>
   <wangtile tileid="321" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="322" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="323" wangid="0,5,0,4,0,7,0,7"/>
   <wangtile tileid="324" wangid="0,3,0,6,0,6,0,3"/>
   <wangtile tileid="325" wangid="0,7,0,7,0,4,0,5"/>
   <wangtile tileid="326" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="327" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="328" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="329" wangid="0,4,0,4,0,7,0,7"/>
   <wangtile tileid="330" wangid="0,2,0,2,0,5,0,6"/>
   <wangtile tileid="334" wangid="0,7,0,7,0,4,0,4"/>
   <wangtile tileid="335" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="336" wangid="0,5,0,5,0,6,0,6"/>
   <wangtile tileid="337" wangid="0,2,0,2,0,5,0,5"/>
   <wangtile tileid="341" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="342" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="343" wangid="0,5,0,6,0,5,0,4"/>
   <wangtile tileid="344" wangid="0,2,0,2,0,4,0,5"/>
   <wangtile tileid="348" wangid="0,4,0,5,0,2,0,2"/>
   <wangtile tileid="352" wangid="0,4,0,8,0,4,0,4"/>
   <wangtile tileid="353" wangid="0,5,0,8,0,8,0,4"/>
   <wangtile tileid="354" wangid="0,5,0,5,0,8,0,5"/>
   <wangtile tileid="358" wangid="0,2,0,2,0,4,0,4"/>
   <wangtile tileid="362" wangid="0,5,0,5,0,2,0,2"/>
   <wangtile tileid="366" wangid="0,7,0,7,0,5,0,4"/>
   <wangtile tileid="367" wangid="0,8,0,8,0,4,0,4"/>
   <wangtile tileid="368" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="369" wangid="0,5,0,5,0,8,0,8"/>
   <wangtile tileid="371" wangid="0,4,0,5,0,6,0,6"/>
   <wangtile tileid="372" wangid="0,2,0,2,0,5,0,4"/>
   <wangtile tileid="376" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="377" wangid="0,5,0,4,0,6,0,5"/>
   <wangtile tileid="378" wangid="0,3,0,3,0,5,0,4"/>
   <wangtile tileid="379" wangid="0,6,0,8,0,6,0,6"/>
   <wangtile tileid="380" wangid="0,6,0,4,0,2,0,5"/>
   <wangtile tileid="384" wangid="0,6,0,4,0,6,0,6"/>
   <wangtile tileid="385" wangid="0,6,0,5,0,4,0,6"/>
   <wangtile tileid="386" wangid="0,3,0,3,0,5,0,5"/>
   <wangtile tileid="387" wangid="0,8,0,8,0,6,0,6"/>
   <wangtile tileid="388" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="389" wangid="0,6,0,6,0,8,0,8"/>
   <wangtile tileid="390" wangid="0,6,0,5,0,5,0,4"/>
   <wangtile tileid="391" wangid="0,6,0,5,0,5,0,6"/>
   <wangtile tileid="392" wangid="0,4,0,5,0,5,0,6"/>
   <wangtile tileid="393" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="394" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="395" wangid="0,2,0,4,0,6,0,6"/>
   <wangtile tileid="399" wangid="0,2,0,2,0,4,0,2"/>
   <wangtile tileid="403" wangid="0,2,0,5,0,2,0,2"/>
   <wangtile tileid="407" wangid="0,4,0,4,0,5,0,2"/>
   <wangtile tileid="411" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="413" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="417" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="421" wangid="0,4,0,2,0,4,0,6"/>
   <wangtile tileid="425" wangid="0,2,0,2,0,2,0,4"/>
   <wangtile tileid="429" wangid="0,2,0,4,0,2,0,2"/>
   <wangtile tileid="433" wangid="0,5,0,4,0,4,0,2"/>
   <wangtile tileid="437" wangid="0,4,0,5,0,4,0,5"/>
   <wangtile tileid="438" wangid="0,8,0,8,0,8,0,4"/>
   <wangtile tileid="439" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="440" wangid="0,5,0,3,0,5,0,5"/>
   <wangtile tileid="441" wangid="0,3,0,3,0,3,0,5"/>
   <wangtile tileid="442" wangid="0,8,0,5,0,8,0,8"/>
   <wangtile tileid="443" wangid="0,5,0,5,0,5,0,8"/>
   <wangtile tileid="444" wangid="0,4,0,5,0,5,0,2"/>
   <wangtile tileid="448" wangid="0,6,0,8,0,8,0,8"/>
   <wangtile tileid="449" wangid="0,6,0,6,0,8,0,6"/>
   <wangtile tileid="450" wangid="0,4,0,8,0,5,0,5"/>
   <wangtile tileid="451" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="452" wangid="0,8,0,4,0,8,0,8"/>
   <wangtile tileid="453" wangid="0,5,0,5,0,4,0,8"/>
   <wangtile tileid="454" wangid="0,5,0,3,0,4,0,5"/>
   <wangtile tileid="455" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="459" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="463" wangid="0,8,0,6,0,6,0,6"/>
   <wangtile tileid="464" wangid="0,8,0,8,0,6,0,8"/>
   <wangtile tileid="465" wangid="0,5,0,8,0,5,0,5"/>
   <wangtile tileid="466" wangid="0,8,0,8,0,8,0,5"/>
   <wangtile tileid="467" wangid="0,4,0,5,0,4,0,8"/>
   <wangtile tileid="468" wangid="0,4,0,3,0,4,0,5"/>
   <wangtile tileid="469" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="470" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="474" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="478" wangid="0,6,0,4,0,8,0,8"/>
   <wangtile tileid="479" wangid="0,4,0,5,0,4,0,6"/>
   <wangtile tileid="480" wangid="0,4,0,8,0,5,0,4"/>
   <wangtile tileid="481" wangid="0,7,0,7,0,8,0,4"/>
   <wangtile tileid="482" wangid="0,4,0,8,0,7,0,7"/>
   <wangtile tileid="483" wangid="0,4,0,4,0,8,0,4"/>
   <wangtile tileid="484" wangid="0,5,0,8,0,5,0,4"/>
   <wangtile tileid="485" wangid="0,4,0,5,0,5,0,8"/>
   <wangtile tileid="486" wangid="0,8,0,8,0,4,0,6"/>
   <wangtile tileid="487" wangid="0,4,0,8,0,8,0,8"/>
   <wangtile tileid="488" wangid="0,4,0,8,0,8,0,4"/>
   <wangtile tileid="493" wangid="0,5,0,8,0,8,0,5"/>
   <wangtile tileid="494" wangid="0,4,0,8,0,8,0,5"/>
   <wangtile tileid="495" wangid="0,8,0,7,0,8,0,5"/>
   <wangtile tileid="496" wangid="0,7,0,7,0,7,0,8"/>
   <wangtile tileid="497" wangid="0,8,0,7,0,7,0,7"/>
   <wangtile tileid="498" wangid="0,4,0,8,0,7,0,8"/>
   <wangtile tileid="499" wangid="0,6,0,5,0,3,0,6"/>
   <wangtile tileid="500" wangid="0,8,0,4,0,4,0,4"/>
   <wangtile tileid="501" wangid="0,8,0,8,0,4,0,8"/>
   <wangtile tileid="503" wangid="0,8,0,7,0,8,0,8"/>
   <wangtile tileid="504" wangid="0,8,0,8,0,7,0,8"/>
   <wangtile tileid="505" wangid="0,5,0,3,0,3,0,3"/>
   <wangtile tileid="506" wangid="0,7,0,7,0,8,0,8"/>
   <wangtile tileid="507" wangid="0,8,0,8,0,7,0,7"/>
   <wangtile tileid="508" wangid="0,8,0,4,0,4,0,8"/>
   <wangtile tileid="509" wangid="0,8,0,5,0,4,0,8"/>
   <wangtile tileid="510" wangid="0,8,0,5,0,5,0,8"/>
   <wangtile tileid="511" wangid="0,8,0,4,0,5,0,8"/>
   <wangtile tileid="512" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="516" wangid="0,8,0,7,0,5,0,8"/>
   <wangtile tileid="517" wangid="0,4,0,4,0,7,0,8"/>
   <wangtile tileid="518" wangid="0,5,0,4,0,8,0,8"/>
   <wangtile tileid="519" wangid="0,4,0,3,0,5,0,4"/>
   <wangtile tileid="520" wangid="0,3,0,5,0,3,0,2"/>
   <wangtile tileid="524" wangid="0,4,0,4,0,8,0,8"/>
   <wangtile tileid="525" wangid="0,7,0,8,0,5,0,5"/>
   <wangtile tileid="526" wangid="0,7,0,7,0,8,0,7"/>
   <wangtile tileid="527" wangid="0,7,0,8,0,7,0,7"/>
   <wangtile tileid="528" wangid="0,4,0,4,0,8,0,7"/>
   <wangtile tileid="529" wangid="0,2,0,4,0,4,0,4"/>
   <wangtile tileid="533" wangid="0,8,0,8,0,4,0,5"/>
   <wangtile tileid="534" wangid="0,5,0,5,0,3,0,3"/>
   <wangtile tileid="535" wangid="0,4,0,4,0,4,0,8"/>
   <wangtile tileid="536" wangid="0,7,0,8,0,4,0,8"/>
   <wangtile tileid="537" wangid="0,8,0,4,0,8,0,7"/>
   <wangtile tileid="538" wangid="0,5,0,3,0,3,0,5"/>
   <wangtile tileid="539" wangid="0,4,0,5,0,8,0,8"/>
   <wangtile tileid="540" wangid="0,4,0,2,0,2,0,2"/>
   <wangtile tileid="544" wangid="0,4,0,4,0,2,0,4"/>
   <wangtile tileid="548" wangid="0,7,0,8,0,8,0,8"/>
   <wangtile tileid="549" wangid="0,8,0,8,0,8,0,7"/>
   <wangtile tileid="550" wangid="0,5,0,5,0,3,0,5"/>
   <wangtile tileid="551" wangid="0,8,0,8,0,5,0,4"/>
   <wangtile tileid="552" wangid="0,7,0,7,0,4,0,8"/>
   <wangtile tileid="553" wangid="0,8,0,4,0,7,0,7"/>
   <wangtile tileid="554" wangid="0,8,0,8,0,5,0,5"/>
   <wangtile tileid="555" wangid="0,7,0,3,0,4,0,4"/>
   <wangtile tileid="556" wangid="0,7,0,3,0,3,0,7"/>
   <wangtile tileid="557" wangid="0,4,0,4,0,3,0,7"/>
   <wangtile tileid="558" wangid="0,3,0,4,0,4,0,5"/>
   <wangtile tileid="561" wangid="0,4,0,3,0,5,0,5"/>
   <wangtile tileid="562" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="563" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="564" wangid="0,4,0,5,0,3,0,4"/>
   <wangtile tileid="565" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="566" wangid="0,8,0,4,0,5,0,5"/>
   <wangtile tileid="568" wangid="0,4,0,2,0,4,0,4"/>
   <wangtile tileid="572" wangid="0,4,0,4,0,3,0,5"/>
   <wangtile tileid="573" wangid="0,5,0,4,0,3,0,5"/>
   <wangtile tileid="574" wangid="0,2,0,2,0,3,0,4"/>
   <wangtile tileid="578" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="579" wangid="0,5,0,3,0,3,0,4"/>
   <wangtile tileid="580" wangid="0,5,0,5,0,4,0,2"/>
   <wangtile tileid="584" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="588" wangid="0,4,0,3,0,3,0,5"/>
   <wangtile tileid="589" wangid="0,4,0,3,0,2,0,2"/>
   <wangtile tileid="593" wangid="0,5,0,3,0,5,0,4"/>
   <wangtile tileid="594" wangid="0,5,0,4,0,3,0,3"/>
   <wangtile tileid="595" wangid="0,5,0,3,0,4,0,4"/>
  </wangset>
 </wangsets>
</tileset>
