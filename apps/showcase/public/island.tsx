<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="island" tilewidth="16" tileheight="16" tilecount="576" columns="32">
 <image source="island.png" width="512" height="288"/>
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
  <animation>
   <frame tileid="68" duration="320"/>
   <frame tileid="69" duration="320"/>
   <frame tileid="70" duration="320"/>
   <frame tileid="71" duration="320"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="92">
  <animation>
   <frame tileid="92" duration="320"/>
   <frame tileid="93" duration="320"/>
   <frame tileid="94" duration="320"/>
   <frame tileid="95" duration="320"/>
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="113" duration="320"/>
   <frame tileid="114" duration="320"/>
   <frame tileid="115" duration="320"/>
   <frame tileid="116" duration="320"/>
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="133" duration="320"/>
   <frame tileid="134" duration="320"/>
   <frame tileid="135" duration="320"/>
   <frame tileid="136" duration="320"/>
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="320"/>
   <frame tileid="152" duration="320"/>
   <frame tileid="153" duration="320"/>
   <frame tileid="154" duration="320"/>
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="320"/>
   <frame tileid="167" duration="320"/>
   <frame tileid="168" duration="320"/>
   <frame tileid="169" duration="320"/>
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="217" duration="320"/>
   <frame tileid="218" duration="320"/>
   <frame tileid="219" duration="320"/>
   <frame tileid="220" duration="320"/>
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="221" duration="320"/>
   <frame tileid="222" duration="320"/>
   <frame tileid="223" duration="320"/>
   <frame tileid="224" duration="320"/>
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="225" duration="320"/>
   <frame tileid="226" duration="320"/>
   <frame tileid="227" duration="320"/>
   <frame tileid="228" duration="320"/>
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="320"/>
   <frame tileid="230" duration="320"/>
   <frame tileid="231" duration="320"/>
   <frame tileid="232" duration="320"/>
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="320"/>
   <frame tileid="239" duration="320"/>
   <frame tileid="240" duration="320"/>
   <frame tileid="241" duration="320"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="320"/>
   <frame tileid="243" duration="320"/>
   <frame tileid="244" duration="320"/>
   <frame tileid="245" duration="320"/>
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="247" duration="320"/>
   <frame tileid="248" duration="320"/>
   <frame tileid="249" duration="320"/>
   <frame tileid="250" duration="320"/>
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="270" duration="320"/>
   <frame tileid="271" duration="320"/>
   <frame tileid="272" duration="320"/>
   <frame tileid="273" duration="320"/>
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="274" duration="320"/>
   <frame tileid="275" duration="320"/>
   <frame tileid="276" duration="320"/>
   <frame tileid="277" duration="320"/>
  </animation>
 </tile>
 <tile id="370">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="370" duration="320"/>
   <frame tileid="371" duration="320"/>
   <frame tileid="372" duration="320"/>
   <frame tileid="373" duration="320"/>
  </animation>
 </tile>
 <tile id="412">
  <properties>
   <property name="height" type="int" value="96"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="height" type="int" value="96"/>
   <property name="side" type="int" value="413"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="height" type="int" value="96"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="height" type="int" value="96"/>
   <property name="side" type="int" value="413"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="height" type="int" value="116"/>
   <property name="side" type="int" value="417"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="height" type="int" value="96"/>
   <property name="side" type="int" value="413"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="425"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="425"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="height" type="int" value="96"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="height" type="int" value="96"/>
   <property name="side" type="int" value="413"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="height" type="int" value="96"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="425"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="433"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="height" type="int" value="60"/>
   <property name="side" type="int" value="417"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="440"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="height" type="int" value="48"/>
   <property name="side" type="int" value="425"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="413"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="425"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="433"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="440"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="413"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="433"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="453"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="425"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="height" type="int" value="12"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="height" type="int" value="24"/>
   <property name="side" type="int" value="453"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="height" type="int" value="24"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="height" type="int" value="12"/>
   <property name="side" type="int" value="453"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="440"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="433"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="433"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="433"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="433"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="height" type="int" value="12"/>
   <property name="side" type="int" value="453"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="height" type="int" value="12"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="height" type="int" value="56"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="height" type="int" value="56"/>
   <property name="side" type="int" value="433"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="411"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="height" type="int" value="56"/>
   <property name="side" type="int" value="420"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="height" type="int" value="56"/>
   <property name="side" type="int" value="413"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="height" type="int" value="56"/>
   <property name="side" type="int" value="413"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="height" type="int" value="56"/>
   <property name="side" type="int" value="433"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="479"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="481"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="479"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="479"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="481"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="481"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="496"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="501"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="496"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="501"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="height" type="int" value="40"/>
   <property name="side" type="int" value="508"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="height" type="int" value="40"/>
   <property name="side" type="int" value="508"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="height" type="int" value="40"/>
   <property name="side" type="int" value="513"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="height" type="int" value="40"/>
   <property name="side" type="int" value="513"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="481"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="496"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="520"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="501"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="496"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="520"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="501"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="479"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="481"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="483"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="height" type="int" value="18"/>
   <property name="side" type="int" value="481"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="501"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="501"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="height" type="int" value="40"/>
   <property name="side" type="int" value="513"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="height" type="int" value="40"/>
   <property name="side" type="int" value="513"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="height" type="int" value="40"/>
   <property name="side" type="int" value="508"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="height" type="int" value="40"/>
   <property name="side" type="int" value="508"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="520"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="501"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="520"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="501"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="496"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="501"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="height" type="int" value="40"/>
   <property name="side" type="int" value="417"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="height" type="int" value="40"/>
   <property name="side" type="int" value="417"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="496"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="498"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="520"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="height" type="int" value="32"/>
   <property name="side" type="int" value="501"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="sea" color="#1f5b9c" tile="0" probability="1"/>
   <wangcolor name="shallows" color="#2f9bc6" tile="40" probability="1"/>
   <wangcolor name="sand" color="#f2dca0" tile="84" probability="1"/>
   <wangcolor name="grass" color="#69af4e" tile="120" probability="1"/>
   <wangcolor name="meadow" color="#83c053" tile="108" probability="1"/>
   <wangcolor name="woodland" color="#4c944b" tile="149" probability="1"/>
   <wangcolor name="path" color="#d2aa6e" tile="205" probability="1"/>
   <wangcolor name="cobbles" color="#eaddc0" tile="206" probability="1"/>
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
   <wangtile tileid="44" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="48" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="56" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="60" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="64" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="68" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="72" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="76" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="80" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="84" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="85" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="86" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="87" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="88" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="92" wangid="0,3,0,4,0,3,0,2"/>
   <wangtile tileid="96" wangid="0,3,0,5,0,4,0,3"/>
   <wangtile tileid="97" wangid="0,3,0,4,0,5,0,3"/>
   <wangtile tileid="98" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="99" wangid="0,3,0,5,0,5,0,3"/>
   <wangtile tileid="100" wangid="0,3,0,3,0,5,0,3"/>
   <wangtile tileid="101" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="102" wangid="0,4,0,5,0,5,0,3"/>
   <wangtile tileid="103" wangid="0,5,0,5,0,5,0,4"/>
   <wangtile tileid="104" wangid="0,4,0,5,0,5,0,5"/>
   <wangtile tileid="105" wangid="0,4,0,5,0,5,0,4"/>
   <wangtile tileid="106" wangid="0,4,0,4,0,5,0,4"/>
   <wangtile tileid="107" wangid="0,5,0,5,0,4,0,4"/>
   <wangtile tileid="108" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="109" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="110" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="111" wangid="0,3,0,4,0,5,0,5"/>
   <wangtile tileid="112" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="113" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="117" wangid="0,3,0,6,0,3,0,3"/>
   <wangtile tileid="118" wangid="0,3,0,6,0,6,0,3"/>
   <wangtile tileid="119" wangid="0,4,0,4,0,6,0,3"/>
   <wangtile tileid="120" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="121" wangid="0,5,0,4,0,4,0,4"/>
   <wangtile tileid="122" wangid="0,5,0,5,0,4,0,5"/>
   <wangtile tileid="123" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="124" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="125" wangid="0,4,0,4,0,5,0,5"/>
   <wangtile tileid="126" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="127" wangid="0,5,0,4,0,5,0,5"/>
   <wangtile tileid="128" wangid="0,4,0,4,0,4,0,5"/>
   <wangtile tileid="129" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="130" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="131" wangid="0,3,0,6,0,4,0,4"/>
   <wangtile tileid="132" wangid="0,3,0,3,0,6,0,3"/>
   <wangtile tileid="133" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="137" wangid="0,6,0,6,0,6,0,3"/>
   <wangtile tileid="138" wangid="0,6,0,4,0,6,0,6"/>
   <wangtile tileid="139" wangid="0,4,0,4,0,4,0,6"/>
   <wangtile tileid="140" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="141" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="142" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="143" wangid="0,5,0,4,0,5,0,4"/>
   <wangtile tileid="144" wangid="0,5,0,4,0,4,0,5"/>
   <wangtile tileid="145" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="146" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="147" wangid="0,4,0,6,0,4,0,4"/>
   <wangtile tileid="148" wangid="0,6,0,6,0,6,0,4"/>
   <wangtile tileid="149" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="150" wangid="0,3,0,6,0,6,0,6"/>
   <wangtile tileid="151" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="155" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="156" wangid="0,4,0,6,0,6,0,6"/>
   <wangtile tileid="157" wangid="0,4,0,4,0,6,0,4"/>
   <wangtile tileid="158" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="163" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="164" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="165" wangid="0,3,0,3,0,6,0,6"/>
   <wangtile tileid="166" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="170" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="171" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="172" wangid="0,4,0,4,0,6,0,6"/>
   <wangtile tileid="173" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="174" wangid="0,6,0,6,0,4,0,4"/>
   <wangtile tileid="175" wangid="0,6,0,6,0,3,0,3"/>
   <wangtile tileid="176" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="177" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="178" wangid="0,4,0,5,0,6,0,4"/>
   <wangtile tileid="179" wangid="0,6,0,4,0,4,0,5"/>
   <wangtile tileid="180" wangid="0,6,0,6,0,4,0,6"/>
   <wangtile tileid="181" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="182" wangid="0,5,0,5,0,6,0,6"/>
   <wangtile tileid="183" wangid="0,6,0,4,0,4,0,4"/>
   <wangtile tileid="184" wangid="0,3,0,4,0,6,0,3"/>
   <wangtile tileid="185" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="186" wangid="0,6,0,5,0,6,0,6"/>
   <wangtile tileid="187" wangid="0,6,0,6,0,5,0,6"/>
   <wangtile tileid="188" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="189" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="190" wangid="0,6,0,7,0,6,0,6"/>
   <wangtile tileid="191" wangid="0,6,0,6,0,7,0,6"/>
   <wangtile tileid="192" wangid="0,5,0,5,0,5,0,6"/>
   <wangtile tileid="193" wangid="0,6,0,4,0,4,0,6"/>
   <wangtile tileid="194" wangid="0,5,0,5,0,4,0,6"/>
   <wangtile tileid="195" wangid="0,6,0,5,0,5,0,5"/>
   <wangtile tileid="196" wangid="0,6,0,5,0,5,0,6"/>
   <wangtile tileid="197" wangid="0,4,0,4,0,5,0,6"/>
   <wangtile tileid="198" wangid="0,7,0,7,0,6,0,6"/>
   <wangtile tileid="199" wangid="0,6,0,7,0,7,0,7"/>
   <wangtile tileid="200" wangid="0,6,0,7,0,7,0,6"/>
   <wangtile tileid="201" wangid="0,5,0,4,0,6,0,6"/>
   <wangtile tileid="202" wangid="0,4,0,5,0,4,0,4"/>
   <wangtile tileid="203" wangid="0,7,0,6,0,6,0,6"/>
   <wangtile tileid="204" wangid="0,7,0,7,0,6,0,7"/>
   <wangtile tileid="205" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="206" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="207" wangid="0,3,0,3,0,5,0,4"/>
   <wangtile tileid="208" wangid="0,6,0,3,0,3,0,3"/>
   <wangtile tileid="209" wangid="0,6,0,6,0,3,0,6"/>
   <wangtile tileid="210" wangid="0,7,0,6,0,6,0,7"/>
   <wangtile tileid="211" wangid="0,8,0,8,0,4,0,4"/>
   <wangtile tileid="212" wangid="0,4,0,4,0,8,0,8"/>
   <wangtile tileid="213" wangid="0,3,0,3,0,5,0,5"/>
   <wangtile tileid="214" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="215" wangid="0,6,0,4,0,7,0,7"/>
   <wangtile tileid="216" wangid="0,3,0,4,0,4,0,5"/>
   <wangtile tileid="217" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="221" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="225" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="229" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="233" wangid="0,6,0,3,0,3,0,6"/>
   <wangtile tileid="234" wangid="0,4,0,7,0,7,0,7"/>
   <wangtile tileid="235" wangid="0,4,0,4,0,7,0,4"/>
   <wangtile tileid="236" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="237" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="238" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="242" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="246" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="247" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="251" wangid="0,6,0,5,0,3,0,3"/>
   <wangtile tileid="252" wangid="0,7,0,7,0,4,0,6"/>
   <wangtile tileid="253" wangid="0,4,0,4,0,7,0,7"/>
   <wangtile tileid="254" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="255" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="256" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="257" wangid="0,5,0,4,0,3,0,3"/>
   <wangtile tileid="258" wangid="0,6,0,5,0,4,0,5"/>
   <wangtile tileid="259" wangid="0,4,0,5,0,5,0,6"/>
   <wangtile tileid="260" wangid="0,7,0,4,0,4,0,4"/>
   <wangtile tileid="261" wangid="0,7,0,7,0,4,0,7"/>
   <wangtile tileid="262" wangid="0,4,0,7,0,7,0,4"/>
   <wangtile tileid="263" wangid="0,8,0,8,0,7,0,4"/>
   <wangtile tileid="264" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="265" wangid="0,4,0,7,0,8,0,8"/>
   <wangtile tileid="266" wangid="0,5,0,7,0,7,0,4"/>
   <wangtile tileid="267" wangid="0,5,0,7,0,7,0,5"/>
   <wangtile tileid="268" wangid="0,4,0,7,0,7,0,5"/>
   <wangtile tileid="269" wangid="0,4,0,5,0,7,0,4"/>
   <wangtile tileid="270" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="274" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="278" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="279" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="280" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="281" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="282" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="283" wangid="0,8,0,8,0,7,0,7"/>
   <wangtile tileid="284" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="285" wangid="0,7,0,7,0,8,0,8"/>
   <wangtile tileid="286" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="287" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="288" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="289" wangid="0,5,0,5,0,7,0,7"/>
   <wangtile tileid="290" wangid="0,5,0,3,0,5,0,5"/>
   <wangtile tileid="291" wangid="0,3,0,3,0,3,0,5"/>
   <wangtile tileid="292" wangid="0,7,0,4,0,4,0,7"/>
   <wangtile tileid="293" wangid="0,7,0,5,0,4,0,7"/>
   <wangtile tileid="294" wangid="0,7,0,4,0,5,0,7"/>
   <wangtile tileid="295" wangid="0,7,0,8,0,7,0,7"/>
   <wangtile tileid="296" wangid="0,8,0,8,0,8,0,7"/>
   <wangtile tileid="297" wangid="0,7,0,8,0,8,0,8"/>
   <wangtile tileid="298" wangid="0,7,0,7,0,8,0,7"/>
   <wangtile tileid="299" wangid="0,7,0,5,0,7,0,7"/>
   <wangtile tileid="300" wangid="0,7,0,5,0,5,0,7"/>
   <wangtile tileid="301" wangid="0,5,0,5,0,5,0,7"/>
   <wangtile tileid="302" wangid="0,4,0,7,0,4,0,4"/>
   <wangtile tileid="303" wangid="0,4,0,5,0,3,0,3"/>
   <wangtile tileid="304" wangid="0,7,0,8,0,7,0,4"/>
   <wangtile tileid="305" wangid="0,5,0,7,0,8,0,7"/>
   <wangtile tileid="306" wangid="0,5,0,5,0,7,0,5"/>
   <wangtile tileid="307" wangid="0,7,0,7,0,4,0,4"/>
   <wangtile tileid="308" wangid="0,3,0,5,0,3,0,3"/>
   <wangtile tileid="309" wangid="0,5,0,5,0,5,0,3"/>
   <wangtile tileid="310" wangid="0,7,0,8,0,5,0,4"/>
   <wangtile tileid="311" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="312" wangid="0,5,0,5,0,8,0,7"/>
   <wangtile tileid="313" wangid="0,7,0,7,0,5,0,4"/>
   <wangtile tileid="314" wangid="0,5,0,4,0,4,0,3"/>
   <wangtile tileid="315" wangid="0,8,0,8,0,5,0,5"/>
   <wangtile tileid="316" wangid="0,5,0,5,0,8,0,8"/>
   <wangtile tileid="317" wangid="0,5,0,7,0,5,0,5"/>
   <wangtile tileid="318" wangid="0,7,0,7,0,7,0,5"/>
   <wangtile tileid="319" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="320" wangid="0,5,0,4,0,8,0,8"/>
   <wangtile tileid="321" wangid="0,5,0,7,0,4,0,4"/>
   <wangtile tileid="322" wangid="0,7,0,4,0,7,0,7"/>
   <wangtile tileid="323" wangid="0,4,0,4,0,4,0,7"/>
   <wangtile tileid="324" wangid="0,3,0,5,0,4,0,5"/>
   <wangtile tileid="325" wangid="0,8,0,7,0,5,0,5"/>
   <wangtile tileid="326" wangid="0,8,0,8,0,7,0,8"/>
   <wangtile tileid="327" wangid="0,8,0,7,0,8,0,8"/>
   <wangtile tileid="328" wangid="0,4,0,4,0,7,0,8"/>
   <wangtile tileid="329" wangid="0,7,0,7,0,7,0,4"/>
   <wangtile tileid="330" wangid="0,4,0,4,0,5,0,7"/>
   <wangtile tileid="331" wangid="0,4,0,6,0,6,0,4"/>
   <wangtile tileid="332" wangid="0,5,0,6,0,6,0,4"/>
   <wangtile tileid="333" wangid="0,3,0,3,0,6,0,5"/>
   <wangtile tileid="334" wangid="0,5,0,7,0,4,0,5"/>
   <wangtile tileid="335" wangid="0,8,0,7,0,7,0,7"/>
   <wangtile tileid="336" wangid="0,7,0,7,0,7,0,8"/>
   <wangtile tileid="337" wangid="0,5,0,4,0,4,0,7"/>
   <wangtile tileid="338" wangid="0,4,0,5,0,6,0,6"/>
   <wangtile tileid="339" wangid="0,6,0,4,0,5,0,6"/>
   <wangtile tileid="340" wangid="0,6,0,5,0,4,0,6"/>
   <wangtile tileid="341" wangid="0,8,0,8,0,4,0,7"/>
   <wangtile tileid="342" wangid="0,7,0,4,0,8,0,8"/>
   <wangtile tileid="345" wangid="0,5,0,3,0,3,0,3"/>
   <wangtile tileid="346" wangid="0,5,0,5,0,3,0,5"/>
   <wangtile tileid="347" wangid="0,6,0,3,0,6,0,6"/>
   <wangtile tileid="348" wangid="0,3,0,3,0,3,0,6"/>
   <wangtile tileid="349" wangid="0,4,0,5,0,3,0,5"/>
   <wangtile tileid="350" wangid="0,7,0,7,0,5,0,5"/>
   <wangtile tileid="351" wangid="0,4,0,3,0,5,0,4"/>
   <wangtile tileid="352" wangid="0,8,0,3,0,3,0,4"/>
   <wangtile tileid="353" wangid="0,8,0,3,0,3,0,8"/>
   <wangtile tileid="354" wangid="0,4,0,3,0,3,0,8"/>
   <wangtile tileid="355" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="356" wangid="0,7,0,5,0,5,0,5"/>
   <wangtile tileid="357" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="358" wangid="0,5,0,3,0,3,0,4"/>
   <wangtile tileid="359" wangid="0,5,0,3,0,3,0,5"/>
   <wangtile tileid="360" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="361" wangid="0,6,0,3,0,4,0,4"/>
   <wangtile tileid="368" wangid="0,4,0,5,0,3,0,4"/>
   <wangtile tileid="369" wangid="0,4,0,3,0,3,0,5"/>
   <wangtile tileid="370" wangid="0,2,0,1,0,1,0,2"/>
  </wangset>
 </wangsets>
</tileset>
