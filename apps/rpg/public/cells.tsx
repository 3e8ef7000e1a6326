<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cells" tilewidth="16" tileheight="16" tilecount="552" columns="24">
 <image source="cells.png" width="384" height="368"/>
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
  <animation>
   <frame tileid="16" duration="320"/>
   <frame tileid="17" duration="320"/>
   <frame tileid="18" duration="320"/>
   <frame tileid="19" duration="320"/>
  </animation>
 </tile>
 <tile id="20">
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
  <animation>
   <frame tileid="28" duration="320"/>
   <frame tileid="29" duration="320"/>
   <frame tileid="30" duration="320"/>
   <frame tileid="31" duration="320"/>
  </animation>
 </tile>
 <tile id="32">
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
  <animation>
   <frame tileid="40" duration="320"/>
   <frame tileid="41" duration="320"/>
   <frame tileid="42" duration="320"/>
   <frame tileid="43" duration="320"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
   <frame tileid="46" duration="320"/>
   <frame tileid="47" duration="320"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="320"/>
   <frame tileid="49" duration="320"/>
   <frame tileid="50" duration="320"/>
   <frame tileid="51" duration="320"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="320"/>
   <frame tileid="53" duration="320"/>
   <frame tileid="54" duration="320"/>
   <frame tileid="55" duration="320"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="320"/>
   <frame tileid="57" duration="320"/>
   <frame tileid="58" duration="320"/>
   <frame tileid="59" duration="320"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="320"/>
   <frame tileid="61" duration="320"/>
   <frame tileid="62" duration="320"/>
   <frame tileid="63" duration="320"/>
  </animation>
 </tile>
 <tile id="64">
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
 <tile id="84">
  <animation>
   <frame tileid="84" duration="320"/>
   <frame tileid="85" duration="320"/>
   <frame tileid="86" duration="320"/>
   <frame tileid="87" duration="320"/>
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
 <tile id="96">
  <animation>
   <frame tileid="96" duration="320"/>
   <frame tileid="97" duration="320"/>
   <frame tileid="98" duration="320"/>
   <frame tileid="99" duration="320"/>
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="320"/>
   <frame tileid="101" duration="320"/>
   <frame tileid="102" duration="320"/>
   <frame tileid="103" duration="320"/>
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="320"/>
   <frame tileid="105" duration="320"/>
   <frame tileid="106" duration="320"/>
   <frame tileid="107" duration="320"/>
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="108" duration="320"/>
   <frame tileid="109" duration="320"/>
   <frame tileid="110" duration="320"/>
   <frame tileid="111" duration="320"/>
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="320"/>
   <frame tileid="113" duration="320"/>
   <frame tileid="114" duration="320"/>
   <frame tileid="115" duration="320"/>
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="320"/>
   <frame tileid="117" duration="320"/>
   <frame tileid="118" duration="320"/>
   <frame tileid="119" duration="320"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="320"/>
   <frame tileid="121" duration="320"/>
   <frame tileid="122" duration="320"/>
   <frame tileid="123" duration="320"/>
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="320"/>
   <frame tileid="125" duration="320"/>
   <frame tileid="126" duration="320"/>
   <frame tileid="127" duration="320"/>
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="320"/>
   <frame tileid="129" duration="320"/>
   <frame tileid="130" duration="320"/>
   <frame tileid="131" duration="320"/>
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="320"/>
   <frame tileid="133" duration="320"/>
   <frame tileid="134" duration="320"/>
   <frame tileid="135" duration="320"/>
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="320"/>
   <frame tileid="137" duration="320"/>
   <frame tileid="138" duration="320"/>
   <frame tileid="139" duration="320"/>
  </animation>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="320"/>
   <frame tileid="141" duration="320"/>
   <frame tileid="142" duration="320"/>
   <frame tileid="143" duration="320"/>
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="320"/>
   <frame tileid="145" duration="320"/>
   <frame tileid="146" duration="320"/>
   <frame tileid="147" duration="320"/>
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="320"/>
   <frame tileid="149" duration="320"/>
   <frame tileid="150" duration="320"/>
   <frame tileid="151" duration="320"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="320"/>
   <frame tileid="153" duration="320"/>
   <frame tileid="154" duration="320"/>
   <frame tileid="155" duration="320"/>
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="320"/>
   <frame tileid="157" duration="320"/>
   <frame tileid="158" duration="320"/>
   <frame tileid="159" duration="320"/>
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="320"/>
   <frame tileid="163" duration="320"/>
   <frame tileid="164" duration="320"/>
   <frame tileid="165" duration="320"/>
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
 <tile id="172">
  <animation>
   <frame tileid="172" duration="320"/>
   <frame tileid="173" duration="320"/>
   <frame tileid="174" duration="320"/>
   <frame tileid="175" duration="320"/>
  </animation>
 </tile>
 <tile id="176">
  <animation>
   <frame tileid="176" duration="320"/>
   <frame tileid="177" duration="320"/>
   <frame tileid="178" duration="320"/>
   <frame tileid="179" duration="320"/>
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="320"/>
   <frame tileid="181" duration="320"/>
   <frame tileid="182" duration="320"/>
   <frame tileid="183" duration="320"/>
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="320"/>
   <frame tileid="187" duration="320"/>
   <frame tileid="188" duration="320"/>
   <frame tileid="189" duration="320"/>
  </animation>
 </tile>
 <tile id="192">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="192" duration="320"/>
   <frame tileid="193" duration="320"/>
   <frame tileid="194" duration="320"/>
   <frame tileid="195" duration="320"/>
  </animation>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="320"/>
   <frame tileid="197" duration="320"/>
   <frame tileid="198" duration="320"/>
   <frame tileid="199" duration="320"/>
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="320"/>
   <frame tileid="201" duration="320"/>
   <frame tileid="202" duration="320"/>
   <frame tileid="203" duration="320"/>
  </animation>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="320"/>
   <frame tileid="205" duration="320"/>
   <frame tileid="206" duration="320"/>
   <frame tileid="207" duration="320"/>
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="320"/>
   <frame tileid="209" duration="320"/>
   <frame tileid="210" duration="320"/>
   <frame tileid="211" duration="320"/>
  </animation>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="212" duration="320"/>
   <frame tileid="213" duration="320"/>
   <frame tileid="214" duration="320"/>
   <frame tileid="215" duration="320"/>
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="320"/>
   <frame tileid="217" duration="320"/>
   <frame tileid="218" duration="320"/>
   <frame tileid="219" duration="320"/>
  </animation>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="320"/>
   <frame tileid="221" duration="320"/>
   <frame tileid="222" duration="320"/>
   <frame tileid="223" duration="320"/>
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="320"/>
   <frame tileid="225" duration="320"/>
   <frame tileid="226" duration="320"/>
   <frame tileid="227" duration="320"/>
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="320"/>
   <frame tileid="229" duration="320"/>
   <frame tileid="230" duration="320"/>
   <frame tileid="231" duration="320"/>
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="320"/>
   <frame tileid="233" duration="320"/>
   <frame tileid="234" duration="320"/>
   <frame tileid="235" duration="320"/>
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="320"/>
   <frame tileid="237" duration="320"/>
   <frame tileid="238" duration="320"/>
   <frame tileid="239" duration="320"/>
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="320"/>
   <frame tileid="241" duration="320"/>
   <frame tileid="242" duration="320"/>
   <frame tileid="243" duration="320"/>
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
 <tile id="252">
  <animation>
   <frame tileid="252" duration="320"/>
   <frame tileid="253" duration="320"/>
   <frame tileid="254" duration="320"/>
   <frame tileid="255" duration="320"/>
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="320"/>
   <frame tileid="257" duration="320"/>
   <frame tileid="258" duration="320"/>
   <frame tileid="259" duration="320"/>
  </animation>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="320"/>
   <frame tileid="261" duration="320"/>
   <frame tileid="262" duration="320"/>
   <frame tileid="263" duration="320"/>
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="320"/>
   <frame tileid="265" duration="320"/>
   <frame tileid="266" duration="320"/>
   <frame tileid="267" duration="320"/>
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="320"/>
   <frame tileid="271" duration="320"/>
   <frame tileid="272" duration="320"/>
   <frame tileid="273" duration="320"/>
  </animation>
 </tile>
 <tile id="423">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="423" duration="320"/>
   <frame tileid="424" duration="320"/>
   <frame tileid="425" duration="320"/>
   <frame tileid="426" duration="320"/>
  </animation>
 </tile>
 <tile id="431">
  <animation>
   <frame tileid="431" duration="320"/>
   <frame tileid="432" duration="320"/>
   <frame tileid="433" duration="320"/>
   <frame tileid="434" duration="320"/>
  </animation>
 </tile>
 <tile id="435">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="435" duration="320"/>
   <frame tileid="436" duration="320"/>
   <frame tileid="437" duration="320"/>
   <frame tileid="438" duration="320"/>
  </animation>
 </tile>
 <tile id="439">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="439" duration="320"/>
   <frame tileid="440" duration="320"/>
   <frame tileid="441" duration="320"/>
   <frame tileid="442" duration="320"/>
  </animation>
 </tile>
 <tile id="447">
  <animation>
   <frame tileid="447" duration="320"/>
   <frame tileid="448" duration="320"/>
   <frame tileid="449" duration="320"/>
   <frame tileid="450" duration="320"/>
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="451" duration="320"/>
   <frame tileid="452" duration="320"/>
   <frame tileid="453" duration="320"/>
   <frame tileid="454" duration="320"/>
  </animation>
 </tile>
 <tile id="455">
  <animation>
   <frame tileid="455" duration="320"/>
   <frame tileid="456" duration="320"/>
   <frame tileid="457" duration="320"/>
   <frame tileid="458" duration="320"/>
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="320"/>
   <frame tileid="464" duration="320"/>
   <frame tileid="465" duration="320"/>
   <frame tileid="466" duration="320"/>
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="320"/>
   <frame tileid="468" duration="320"/>
   <frame tileid="469" duration="320"/>
   <frame tileid="470" duration="320"/>
  </animation>
 </tile>
 <tile id="473">
  <animation>
   <frame tileid="473" duration="320"/>
   <frame tileid="474" duration="320"/>
   <frame tileid="475" duration="320"/>
   <frame tileid="476" duration="320"/>
  </animation>
 </tile>
 <tile id="478">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="478" duration="320"/>
   <frame tileid="479" duration="320"/>
   <frame tileid="480" duration="320"/>
   <frame tileid="481" duration="320"/>
  </animation>
 </tile>
 <tile id="482">
  <animation>
   <frame tileid="482" duration="320"/>
   <frame tileid="483" duration="320"/>
   <frame tileid="484" duration="320"/>
   <frame tileid="485" duration="320"/>
  </animation>
 </tile>
 <tile id="486">
  <animation>
   <frame tileid="486" duration="320"/>
   <frame tileid="487" duration="320"/>
   <frame tileid="488" duration="320"/>
   <frame tileid="489" duration="320"/>
  </animation>
 </tile>
 <tile id="496">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="496" duration="320"/>
   <frame tileid="497" duration="320"/>
   <frame tileid="498" duration="320"/>
   <frame tileid="499" duration="320"/>
  </animation>
 </tile>
 <tile id="506">
  <properties>
   <property name="form" type="string" value="floor"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="506" duration="320"/>
   <frame tileid="507" duration="320"/>
   <frame tileid="508" duration="320"/>
   <frame tileid="509" duration="320"/>
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="320"/>
   <frame tileid="511" duration="320"/>
   <frame tileid="512" duration="320"/>
   <frame tileid="513" duration="320"/>
  </animation>
 </tile>
 <tile id="516">
  <animation>
   <frame tileid="516" duration="320"/>
   <frame tileid="517" duration="320"/>
   <frame tileid="518" duration="320"/>
   <frame tileid="519" duration="320"/>
  </animation>
 </tile>
 <tile id="521">
  <animation>
   <frame tileid="521" duration="320"/>
   <frame tileid="522" duration="320"/>
   <frame tileid="523" duration="320"/>
   <frame tileid="524" duration="320"/>
  </animation>
 </tile>
 <tile id="545">
  <properties>
   <property name="height" type="int" value="20"/>
   <property name="side" type="int" value="544"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="height" type="int" value="20"/>
   <property name="side" type="int" value="546"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="height" type="int" value="20"/>
   <property name="side" type="int" value="548"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="height" type="int" value="20"/>
   <property name="side" type="int" value="550"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="shallows" color="#2f9bc6" tile="0" probability="1"/>
   <wangcolor name="sand" color="#f2dca0" tile="160" probability="1"/>
   <wangcolor name="grass" color="#69af4e" tile="275" probability="1"/>
   <wangcolor name="meadow" color="#83c053" tile="279" probability="1"/>
   <wangcolor name="cobbles" color="#d2d2d0" tile="308" probability="1"/>
   <wangcolor name="path" color="#d2aa6e" tile="333" probability="1"/>
   <wangcolor name="woodland" color="#4c944b" tile="373" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="12" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="20" wangid="0,2,0,1,0,1,0,3"/>
   <wangtile tileid="24" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,3,0,1,0,1,0,2"/>
   <wangtile tileid="32" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,2,0,3"/>
   <wangtile tileid="48" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="52" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="56" wangid="0,2,0,1,0,2,0,3"/>
   <wangtile tileid="60" wangid="0,3,0,1,0,2,0,1"/>
   <wangtile tileid="64" wangid="0,3,0,1,0,2,0,2"/>
   <wangtile tileid="68" wangid="0,3,0,1,0,2,0,3"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,3,0,2"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="84" wangid="0,2,0,1,0,3,0,1"/>
   <wangtile tileid="88" wangid="0,2,0,1,0,3,0,2"/>
   <wangtile tileid="92" wangid="0,2,0,1,0,3,0,3"/>
   <wangtile tileid="96" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="100" wangid="0,3,0,1,0,3,0,2"/>
   <wangtile tileid="104" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="108" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="112" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="116" wangid="0,1,0,2,0,1,0,3"/>
   <wangtile tileid="120" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="124" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="128" wangid="0,2,0,2,0,1,0,3"/>
   <wangtile tileid="132" wangid="0,3,0,2,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,3,0,2,0,1,0,2"/>
   <wangtile tileid="140" wangid="0,3,0,2,0,1,0,3"/>
   <wangtile tileid="144" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="148" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="152" wangid="0,1,0,2,0,2,0,3"/>
   <wangtile tileid="156" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="160" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="161" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="162" wangid="0,3,0,2,0,2,0,1"/>
   <wangtile tileid="166" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="167" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="168" wangid="0,1,0,2,0,3,0,1"/>
   <wangtile tileid="172" wangid="0,1,0,2,0,3,0,2"/>
   <wangtile tileid="176" wangid="0,1,0,2,0,3,0,3"/>
   <wangtile tileid="180" wangid="0,2,0,2,0,3,0,1"/>
   <wangtile tileid="184" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="185" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="186" wangid="0,3,0,2,0,3,0,1"/>
   <wangtile tileid="190" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="191" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="192" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="196" wangid="0,1,0,3,0,1,0,2"/>
   <wangtile tileid="200" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="204" wangid="0,2,0,3,0,1,0,1"/>
   <wangtile tileid="208" wangid="0,2,0,3,0,1,0,2"/>
   <wangtile tileid="212" wangid="0,2,0,3,0,1,0,3"/>
   <wangtile tileid="216" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="220" wangid="0,3,0,3,0,1,0,2"/>
   <wangtile tileid="224" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="228" wangid="0,1,0,3,0,2,0,1"/>
   <wangtile tileid="232" wangid="0,1,0,3,0,2,0,2"/>
   <wangtile tileid="236" wangid="0,1,0,3,0,2,0,3"/>
   <wangtile tileid="240" wangid="0,2,0,3,0,2,0,1"/>
   <wangtile tileid="244" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="245" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="246" wangid="0,3,0,3,0,2,0,1"/>
   <wangtile tileid="250" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="251" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="252" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="256" wangid="0,1,0,3,0,3,0,2"/>
   <wangtile tileid="260" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="264" wangid="0,2,0,3,0,3,0,1"/>
   <wangtile tileid="268" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="269" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="270" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="274" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="275" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="276" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="277" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="278" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="279" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="280" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="281" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="282" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="283" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="284" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="285" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="286" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="287" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="288" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="289" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="290" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="291" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="292" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="293" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="294" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="295" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="296" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="297" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="298" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="299" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="300" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="301" wangid="0,3,0,5,0,3,0,3"/>
   <wangtile tileid="302" wangid="0,3,0,5,0,5,0,3"/>
   <wangtile tileid="303" wangid="0,3,0,5,0,5,0,3"/>
   <wangtile tileid="304" wangid="0,3,0,3,0,5,0,3"/>
   <wangtile tileid="305" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="306" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="307" wangid="0,5,0,5,0,5,0,3"/>
   <wangtile tileid="308" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="309" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="310" wangid="0,3,0,5,0,5,0,5"/>
   <wangtile tileid="311" wangid="0,3,0,3,0,5,0,3"/>
   <wangtile tileid="312" wangid="0,5,0,5,0,5,0,3"/>
   <wangtile tileid="313" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="314" wangid="0,3,0,5,0,5,0,5"/>
   <wangtile tileid="315" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="316" wangid="0,5,0,5,0,3,0,3"/>
   <wangtile tileid="317" wangid="0,3,0,3,0,5,0,5"/>
   <wangtile tileid="318" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="319" wangid="0,5,0,5,0,3,0,3"/>
   <wangtile tileid="320" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="321" wangid="0,3,0,3,0,5,0,5"/>
   <wangtile tileid="322" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="323" wangid="0,3,0,6,0,3,0,3"/>
   <wangtile tileid="324" wangid="0,3,0,6,0,6,0,3"/>
   <wangtile tileid="325" wangid="0,5,0,5,0,6,0,3"/>
   <wangtile tileid="326" wangid="0,3,0,6,0,5,0,5"/>
   <wangtile tileid="327" wangid="0,3,0,6,0,6,0,3"/>
   <wangtile tileid="328" wangid="0,4,0,6,0,6,0,3"/>
   <wangtile tileid="329" wangid="0,4,0,6,0,6,0,4"/>
   <wangtile tileid="330" wangid="0,3,0,6,0,6,0,4"/>
   <wangtile tileid="331" wangid="0,3,0,6,0,6,0,3"/>
   <wangtile tileid="332" wangid="0,6,0,6,0,3,0,3"/>
   <wangtile tileid="333" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="334" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="335" wangid="0,5,0,6,0,6,0,6"/>
   <wangtile tileid="336" wangid="0,5,0,5,0,6,0,5"/>
   <wangtile tileid="337" wangid="0,5,0,6,0,5,0,5"/>
   <wangtile tileid="338" wangid="0,6,0,6,0,6,0,5"/>
   <wangtile tileid="339" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="340" wangid="0,6,0,3,0,3,0,3"/>
   <wangtile tileid="341" wangid="0,6,0,3,0,3,0,6"/>
   <wangtile tileid="342" wangid="0,6,0,4,0,3,0,6"/>
   <wangtile tileid="343" wangid="0,6,0,3,0,4,0,6"/>
   <wangtile tileid="344" wangid="0,5,0,3,0,3,0,6"/>
   <wangtile tileid="345" wangid="0,5,0,5,0,3,0,5"/>
   <wangtile tileid="346" wangid="0,5,0,3,0,5,0,5"/>
   <wangtile tileid="347" wangid="0,6,0,3,0,3,0,5"/>
   <wangtile tileid="348" wangid="0,6,0,4,0,3,0,6"/>
   <wangtile tileid="349" wangid="0,6,0,4,0,4,0,6"/>
   <wangtile tileid="350" wangid="0,6,0,3,0,3,0,6"/>
   <wangtile tileid="351" wangid="0,6,0,3,0,3,0,6"/>
   <wangtile tileid="352" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="353" wangid="0,5,0,3,0,3,0,3"/>
   <wangtile tileid="354" wangid="0,5,0,3,0,3,0,5"/>
   <wangtile tileid="355" wangid="0,5,0,3,0,3,0,5"/>
   <wangtile tileid="356" wangid="0,3,0,3,0,3,0,5"/>
   <wangtile tileid="357" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="358" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="359" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="360" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="361" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="362" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="363" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="372" wangid="0,7,0,7,0,4,0,4"/>
   <wangtile tileid="373" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="374" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="375" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="376" wangid="0,3,0,3,0,7,0,7"/>
   <wangtile tileid="377" wangid="0,7,0,7,0,3,0,3"/>
   <wangtile tileid="378" wangid="0,7,0,7,0,4,0,4"/>
   <wangtile tileid="379" wangid="0,3,0,3,0,7,0,7"/>
   <wangtile tileid="380" wangid="0,7,0,7,0,3,0,3"/>
   <wangtile tileid="381" wangid="0,3,0,7,0,3,0,3"/>
   <wangtile tileid="382" wangid="0,7,0,7,0,7,0,3"/>
   <wangtile tileid="383" wangid="0,7,0,7,0,3,0,4"/>
   <wangtile tileid="384" wangid="0,7,0,3,0,7,0,7"/>
   <wangtile tileid="385" wangid="0,3,0,3,0,3,0,7"/>
   <wangtile tileid="386" wangid="0,7,0,7,0,3,0,3"/>
   <wangtile tileid="387" wangid="0,7,0,3,0,7,0,7"/>
   <wangtile tileid="388" wangid="0,7,0,3,0,3,0,7"/>
   <wangtile tileid="389" wangid="0,7,0,3,0,3,0,7"/>
   <wangtile tileid="390" wangid="0,7,0,3,0,3,0,7"/>
   <wangtile tileid="391" wangid="0,3,0,3,0,3,0,7"/>
   <wangtile tileid="392" wangid="0,3,0,7,0,3,0,3"/>
   <wangtile tileid="393" wangid="0,3,0,7,0,7,0,3"/>
   <wangtile tileid="394" wangid="0,3,0,7,0,7,0,3"/>
   <wangtile tileid="395" wangid="0,7,0,7,0,7,0,3"/>
   <wangtile tileid="396" wangid="0,3,0,7,0,7,0,7"/>
   <wangtile tileid="397" wangid="0,7,0,6,0,6,0,3"/>
   <wangtile tileid="398" wangid="0,7,0,6,0,6,0,7"/>
   <wangtile tileid="399" wangid="0,7,0,6,0,6,0,7"/>
   <wangtile tileid="400" wangid="0,7,0,6,0,6,0,7"/>
   <wangtile tileid="401" wangid="0,6,0,7,0,3,0,6"/>
   <wangtile tileid="402" wangid="0,6,0,3,0,7,0,6"/>
   <wangtile tileid="403" wangid="0,6,0,7,0,3,0,6"/>
   <wangtile tileid="404" wangid="0,6,0,7,0,7,0,6"/>
   <wangtile tileid="405" wangid="0,6,0,7,0,7,0,6"/>
   <wangtile tileid="406" wangid="0,6,0,7,0,7,0,6"/>
   <wangtile tileid="407" wangid="0,3,0,3,0,7,0,3"/>
   <wangtile tileid="408" wangid="0,7,0,3,0,3,0,3"/>
   <wangtile tileid="409" wangid="0,7,0,7,0,3,0,7"/>
   <wangtile tileid="410" wangid="0,7,0,3,0,3,0,3"/>
   <wangtile tileid="411" wangid="0,3,0,3,0,7,0,3"/>
   <wangtile tileid="412" wangid="0,7,0,3,0,3,0,3"/>
   <wangtile tileid="413" wangid="0,3,0,7,0,3,0,3"/>
   <wangtile tileid="414" wangid="0,3,0,7,0,7,0,3"/>
   <wangtile tileid="415" wangid="0,3,0,3,0,7,0,3"/>
   <wangtile tileid="416" wangid="0,3,0,7,0,7,0,7"/>
   <wangtile tileid="417" wangid="0,3,0,7,0,7,0,7"/>
   <wangtile tileid="422" wangid="0,4,0,4,0,7,0,7"/>
   <wangtile tileid="423" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="427" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="428" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="429" wangid="0,4,0,4,0,7,0,7"/>
   <wangtile tileid="430" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="431" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="435" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="439" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="443" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="444" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="445" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="446" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="447" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="451" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="455" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="459" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="460" wangid="0,4,0,3,0,7,0,7"/>
   <wangtile tileid="461" wangid="0,3,0,4,0,7,0,7"/>
   <wangtile tileid="462" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="463" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="467" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="471" wangid="0,4,0,4,0,7,0,7"/>
   <wangtile tileid="472" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="473" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="477" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="478" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="482" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="486" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="490" wangid="0,4,0,3,0,7,0,7"/>
   <wangtile tileid="491" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="492" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="493" wangid="0,3,0,6,0,6,0,7"/>
   <wangtile tileid="494" wangid="0,3,0,3,0,6,0,3"/>
   <wangtile tileid="495" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="496" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="500" wangid="0,3,0,6,0,3,0,3"/>
   <wangtile tileid="501" wangid="0,6,0,3,0,6,0,6"/>
   <wangtile tileid="502" wangid="0,3,0,3,0,3,0,6"/>
   <wangtile tileid="503" wangid="0,6,0,6,0,6,0,3"/>
   <wangtile tileid="504" wangid="0,6,0,3,0,7,0,6"/>
   <wangtile tileid="505" wangid="0,3,0,3,0,3,0,6"/>
   <wangtile tileid="506" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="510" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="514" wangid="0,6,0,4,0,3,0,3"/>
   <wangtile tileid="515" wangid="0,6,0,3,0,4,0,6"/>
   <wangtile tileid="516" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="520" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="521" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="525" wangid="0,4,0,3,0,7,0,7"/>
   <wangtile tileid="526" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="527" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="528" wangid="0,4,0,6,0,6,0,3"/>
   <wangtile tileid="529" wangid="0,4,0,6,0,6,0,4"/>
   <wangtile tileid="530" wangid="0,4,0,6,0,6,0,4"/>
   <wangtile tileid="531" wangid="0,3,0,6,0,6,0,4"/>
   <wangtile tileid="532" wangid="0,3,0,3,0,6,0,3"/>
   <wangtile tileid="533" wangid="0,3,0,3,0,6,0,6"/>
   <wangtile tileid="534" wangid="0,6,0,4,0,3,0,6"/>
   <wangtile tileid="535" wangid="0,6,0,4,0,4,0,6"/>
   <wangtile tileid="536" wangid="0,6,0,4,0,4,0,6"/>
  </wangset>
 </wangsets>
</tileset>
