<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="village-ground" tilewidth="16" tileheight="16" tilecount="288" columns="32">
 <image source="village-ground.png" width="512" height="144"/>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="280"/>
   <frame tileid="100" duration="280"/>
   <frame tileid="101" duration="280"/>
   <frame tileid="102" duration="280"/>
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="280"/>
   <frame tileid="104" duration="280"/>
   <frame tileid="105" duration="280"/>
   <frame tileid="106" duration="280"/>
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="280"/>
   <frame tileid="108" duration="280"/>
   <frame tileid="109" duration="280"/>
   <frame tileid="110" duration="280"/>
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="280"/>
   <frame tileid="112" duration="280"/>
   <frame tileid="113" duration="280"/>
   <frame tileid="114" duration="280"/>
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="280"/>
   <frame tileid="120" duration="280"/>
   <frame tileid="121" duration="280"/>
   <frame tileid="122" duration="280"/>
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="280"/>
   <frame tileid="124" duration="280"/>
   <frame tileid="125" duration="280"/>
   <frame tileid="126" duration="280"/>
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="280"/>
   <frame tileid="128" duration="280"/>
   <frame tileid="129" duration="280"/>
   <frame tileid="130" duration="280"/>
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="280"/>
   <frame tileid="132" duration="280"/>
   <frame tileid="133" duration="280"/>
   <frame tileid="134" duration="280"/>
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="280"/>
   <frame tileid="136" duration="280"/>
   <frame tileid="137" duration="280"/>
   <frame tileid="138" duration="280"/>
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="280"/>
   <frame tileid="140" duration="280"/>
   <frame tileid="141" duration="280"/>
   <frame tileid="142" duration="280"/>
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="280"/>
   <frame tileid="145" duration="280"/>
   <frame tileid="146" duration="280"/>
   <frame tileid="147" duration="280"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="280"/>
   <frame tileid="153" duration="280"/>
   <frame tileid="154" duration="280"/>
   <frame tileid="155" duration="280"/>
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="280"/>
   <frame tileid="157" duration="280"/>
   <frame tileid="158" duration="280"/>
   <frame tileid="159" duration="280"/>
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="280"/>
   <frame tileid="161" duration="280"/>
   <frame tileid="162" duration="280"/>
   <frame tileid="163" duration="280"/>
  </animation>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="280"/>
   <frame tileid="165" duration="280"/>
   <frame tileid="166" duration="280"/>
   <frame tileid="167" duration="280"/>
  </animation>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="280"/>
   <frame tileid="205" duration="280"/>
   <frame tileid="206" duration="280"/>
   <frame tileid="207" duration="280"/>
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="280"/>
   <frame tileid="209" duration="280"/>
   <frame tileid="210" duration="280"/>
   <frame tileid="211" duration="280"/>
  </animation>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="212" duration="280"/>
   <frame tileid="213" duration="280"/>
   <frame tileid="214" duration="280"/>
   <frame tileid="215" duration="280"/>
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="280"/>
   <frame tileid="217" duration="280"/>
   <frame tileid="218" duration="280"/>
   <frame tileid="219" duration="280"/>
  </animation>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="280"/>
   <frame tileid="221" duration="280"/>
   <frame tileid="222" duration="280"/>
   <frame tileid="223" duration="280"/>
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="280"/>
   <frame tileid="225" duration="280"/>
   <frame tileid="226" duration="280"/>
   <frame tileid="227" duration="280"/>
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="280"/>
   <frame tileid="229" duration="280"/>
   <frame tileid="230" duration="280"/>
   <frame tileid="231" duration="280"/>
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="280"/>
   <frame tileid="233" duration="280"/>
   <frame tileid="234" duration="280"/>
   <frame tileid="235" duration="280"/>
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="280"/>
   <frame tileid="237" duration="280"/>
   <frame tileid="238" duration="280"/>
   <frame tileid="239" duration="280"/>
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="280"/>
   <frame tileid="241" duration="280"/>
   <frame tileid="242" duration="280"/>
   <frame tileid="243" duration="280"/>
  </animation>
 </tile>
 <tile id="244">
  <animation>
   <frame tileid="244" duration="280"/>
   <frame tileid="245" duration="280"/>
   <frame tileid="246" duration="280"/>
   <frame tileid="247" duration="280"/>
  </animation>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="248" duration="280"/>
   <frame tileid="249" duration="280"/>
   <frame tileid="250" duration="280"/>
   <frame tileid="251" duration="280"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="shade" color="#5c994e" tile="0" probability="1"/>
   <wangcolor name="grass" color="#74ab52" tile="18" probability="1"/>
   <wangcolor name="meadow" color="#92bf5a" tile="21" probability="1"/>
   <wangcolor name="path" color="#d6b67b" tile="63" probability="1"/>
   <wangcolor name="water" color="#2e7ba5" tile="123" probability="1"/>
   <wangcolor name="cobbles" color="#d8c7a3" tile="266" probability="1"/>
   <wangcolor name="soil" color="#8f6649" tile="281" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,3,0,2,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,2,0,3,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="15" wangid="0,2,0,3,0,3,0,1"/>
   <wangtile tileid="16" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="17" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="19" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="20" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="21" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="22" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="23" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="25" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="26" wangid="0,1,0,3,0,2,0,2"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="30" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="31" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="32" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="33" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="34" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="35" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="36" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="38" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="39" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="40" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="41" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="42" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="43" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="44" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="45" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="46" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="47" wangid="0,1,0,2,0,2,0,3"/>
   <wangtile tileid="48" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="50" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="52" wangid="0,3,0,3,0,2,0,1"/>
   <wangtile tileid="53" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="54" wangid="0,2,0,4,0,3,0,3"/>
   <wangtile tileid="55" wangid="0,2,0,4,0,4,0,2"/>
   <wangtile tileid="56" wangid="0,2,0,2,0,4,0,2"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="58" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="60" wangid="0,2,0,4,0,2,0,2"/>
   <wangtile tileid="61" wangid="0,3,0,3,0,4,0,2"/>
   <wangtile tileid="62" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="63" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="64" wangid="0,2,0,2,0,4,0,4"/>
   <wangtile tileid="65" wangid="0,4,0,4,0,2,0,2"/>
   <wangtile tileid="66" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="67" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="68" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="69" wangid="0,2,0,2,0,4,0,4"/>
   <wangtile tileid="70" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="72" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="73" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="74" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="75" wangid="0,4,0,2,0,4,0,4"/>
   <wangtile tileid="76" wangid="0,2,0,2,0,2,0,4"/>
   <wangtile tileid="77" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="78" wangid="0,4,0,4,0,2,0,2"/>
   <wangtile tileid="79" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="80" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="81" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="82" wangid="0,4,0,2,0,4,0,4"/>
   <wangtile tileid="83" wangid="0,4,0,2,0,2,0,4"/>
   <wangtile tileid="84" wangid="0,1,0,1,0,3,0,2"/>
   <wangtile tileid="85" wangid="0,2,0,3,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="87" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="88" wangid="0,4,0,2,0,3,0,2"/>
   <wangtile tileid="89" wangid="0,4,0,2,0,2,0,4"/>
   <wangtile tileid="90" wangid="0,4,0,3,0,2,0,4"/>
   <wangtile tileid="91" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="92" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="93" wangid="0,2,0,2,0,2,0,4"/>
   <wangtile tileid="94" wangid="0,3,0,1,0,3,0,2"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="96" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="98" wangid="0,2,0,3,0,4,0,4"/>
   <wangtile tileid="99" wangid="0,2,0,5,0,3,0,2"/>
   <wangtile tileid="103" wangid="0,2,0,5,0,5,0,2"/>
   <wangtile tileid="107" wangid="0,2,0,5,0,5,0,2"/>
   <wangtile tileid="111" wangid="0,2,0,3,0,5,0,2"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="116" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="117" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="118" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="119" wangid="0,5,0,5,0,3,0,3"/>
   <wangtile tileid="123" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="127" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="131" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="135" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="139" wangid="0,3,0,3,0,5,0,5"/>
   <wangtile tileid="143" wangid="0,4,0,4,0,2,0,3"/>
   <wangtile tileid="144" wangid="0,3,0,3,0,5,0,5"/>
   <wangtile tileid="148" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="149" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,2,0,2,0,1,0,3"/>
   <wangtile tileid="151" wangid="0,3,0,2,0,4,0,4"/>
   <wangtile tileid="152" wangid="0,5,0,2,0,2,0,3"/>
   <wangtile tileid="156" wangid="0,5,0,2,0,2,0,5"/>
   <wangtile tileid="160" wangid="0,5,0,2,0,2,0,5"/>
   <wangtile tileid="164" wangid="0,3,0,2,0,2,0,5"/>
   <wangtile tileid="168" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="169" wangid="0,4,0,2,0,2,0,2"/>
   <wangtile tileid="170" wangid="0,3,0,1,0,2,0,2"/>
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="172" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="173" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="174" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="176" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="177" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="179" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="180" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="181" wangid="0,3,0,1,0,1,0,2"/>
   <wangtile tileid="182" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="183" wangid="0,2,0,1,0,1,0,3"/>
   <wangtile tileid="184" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="185" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="186" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="187" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="188" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="189" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="190" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="191" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="192" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="193" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="194" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="195" wangid="0,4,0,2,0,2,0,2"/>
   <wangtile tileid="196" wangid="0,2,0,2,0,4,0,2"/>
   <wangtile tileid="197" wangid="0,4,0,2,0,4,0,2"/>
   <wangtile tileid="198" wangid="0,2,0,4,0,2,0,2"/>
   <wangtile tileid="199" wangid="0,2,0,4,0,2,0,4"/>
   <wangtile tileid="200" wangid="0,4,0,4,0,2,0,4"/>
   <wangtile tileid="201" wangid="0,2,0,4,0,4,0,2"/>
   <wangtile tileid="202" wangid="0,2,0,4,0,4,0,4"/>
   <wangtile tileid="203" wangid="0,4,0,4,0,4,0,2"/>
   <wangtile tileid="204" wangid="0,2,0,2,0,2,0,5"/>
   <wangtile tileid="208" wangid="0,5,0,2,0,2,0,2"/>
   <wangtile tileid="212" wangid="0,2,0,2,0,5,0,2"/>
   <wangtile tileid="216" wangid="0,2,0,2,0,5,0,5"/>
   <wangtile tileid="220" wangid="0,5,0,2,0,5,0,2"/>
   <wangtile tileid="224" wangid="0,5,0,2,0,5,0,5"/>
   <wangtile tileid="228" wangid="0,2,0,5,0,2,0,2"/>
   <wangtile tileid="232" wangid="0,2,0,5,0,2,0,5"/>
   <wangtile tileid="236" wangid="0,5,0,5,0,2,0,2"/>
   <wangtile tileid="240" wangid="0,5,0,5,0,2,0,5"/>
   <wangtile tileid="244" wangid="0,2,0,5,0,5,0,5"/>
   <wangtile tileid="248" wangid="0,5,0,5,0,5,0,2"/>
   <wangtile tileid="252" wangid="0,2,0,2,0,2,0,6"/>
   <wangtile tileid="253" wangid="0,6,0,2,0,2,0,2"/>
   <wangtile tileid="254" wangid="0,6,0,2,0,2,0,6"/>
   <wangtile tileid="255" wangid="0,2,0,2,0,6,0,2"/>
   <wangtile tileid="256" wangid="0,2,0,2,0,6,0,6"/>
   <wangtile tileid="257" wangid="0,6,0,2,0,6,0,2"/>
   <wangtile tileid="258" wangid="0,6,0,2,0,6,0,6"/>
   <wangtile tileid="259" wangid="0,2,0,6,0,2,0,2"/>
   <wangtile tileid="260" wangid="0,2,0,6,0,2,0,6"/>
   <wangtile tileid="261" wangid="0,6,0,6,0,2,0,2"/>
   <wangtile tileid="262" wangid="0,6,0,6,0,2,0,6"/>
   <wangtile tileid="263" wangid="0,2,0,6,0,6,0,2"/>
   <wangtile tileid="264" wangid="0,2,0,6,0,6,0,6"/>
   <wangtile tileid="265" wangid="0,6,0,6,0,6,0,2"/>
   <wangtile tileid="266" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="267" wangid="0,2,0,2,0,2,0,7"/>
   <wangtile tileid="268" wangid="0,7,0,2,0,2,0,2"/>
   <wangtile tileid="269" wangid="0,7,0,2,0,2,0,7"/>
   <wangtile tileid="270" wangid="0,2,0,2,0,7,0,2"/>
   <wangtile tileid="271" wangid="0,2,0,2,0,7,0,7"/>
   <wangtile tileid="272" wangid="0,7,0,2,0,7,0,2"/>
   <wangtile tileid="273" wangid="0,7,0,2,0,7,0,7"/>
   <wangtile tileid="274" wangid="0,2,0,7,0,2,0,2"/>
   <wangtile tileid="275" wangid="0,2,0,7,0,2,0,7"/>
   <wangtile tileid="276" wangid="0,7,0,7,0,2,0,2"/>
   <wangtile tileid="277" wangid="0,7,0,7,0,2,0,7"/>
   <wangtile tileid="278" wangid="0,2,0,7,0,7,0,2"/>
   <wangtile tileid="279" wangid="0,2,0,7,0,7,0,7"/>
   <wangtile tileid="280" wangid="0,7,0,7,0,7,0,2"/>
   <wangtile tileid="281" wangid="0,7,0,7,0,7,0,7"/>
  </wangset>
 </wangsets>
</tileset>
