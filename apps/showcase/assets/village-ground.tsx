<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="village-ground" tilewidth="16" tileheight="16" tilecount="544" columns="32">
 <image source="village-ground.png" width="512" height="272"/>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="280"/>
   <frame tileid="7" duration="280"/>
   <frame tileid="8" duration="280"/>
   <frame tileid="9" duration="280"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="280"/>
   <frame tileid="11" duration="280"/>
   <frame tileid="12" duration="280"/>
   <frame tileid="13" duration="280"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="280"/>
   <frame tileid="15" duration="280"/>
   <frame tileid="16" duration="280"/>
   <frame tileid="17" duration="280"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="280"/>
   <frame tileid="19" duration="280"/>
   <frame tileid="20" duration="280"/>
   <frame tileid="21" duration="280"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="280"/>
   <frame tileid="23" duration="280"/>
   <frame tileid="24" duration="280"/>
   <frame tileid="25" duration="280"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="280"/>
   <frame tileid="27" duration="280"/>
   <frame tileid="28" duration="280"/>
   <frame tileid="29" duration="280"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="280"/>
   <frame tileid="31" duration="280"/>
   <frame tileid="32" duration="280"/>
   <frame tileid="33" duration="280"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="280"/>
   <frame tileid="35" duration="280"/>
   <frame tileid="36" duration="280"/>
   <frame tileid="37" duration="280"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="280"/>
   <frame tileid="39" duration="280"/>
   <frame tileid="40" duration="280"/>
   <frame tileid="41" duration="280"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="280"/>
   <frame tileid="43" duration="280"/>
   <frame tileid="44" duration="280"/>
   <frame tileid="45" duration="280"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="280"/>
   <frame tileid="47" duration="280"/>
   <frame tileid="48" duration="280"/>
   <frame tileid="49" duration="280"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="280"/>
   <frame tileid="51" duration="280"/>
   <frame tileid="52" duration="280"/>
   <frame tileid="53" duration="280"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="280"/>
   <frame tileid="59" duration="280"/>
   <frame tileid="60" duration="280"/>
   <frame tileid="61" duration="280"/>
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="280"/>
   <frame tileid="63" duration="280"/>
   <frame tileid="64" duration="280"/>
   <frame tileid="65" duration="280"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="280"/>
   <frame tileid="81" duration="280"/>
   <frame tileid="82" duration="280"/>
   <frame tileid="83" duration="280"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="280"/>
   <frame tileid="85" duration="280"/>
   <frame tileid="86" duration="280"/>
   <frame tileid="87" duration="280"/>
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="280"/>
   <frame tileid="101" duration="280"/>
   <frame tileid="102" duration="280"/>
   <frame tileid="103" duration="280"/>
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="280"/>
   <frame tileid="105" duration="280"/>
   <frame tileid="106" duration="280"/>
   <frame tileid="107" duration="280"/>
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="280"/>
   <frame tileid="109" duration="280"/>
   <frame tileid="110" duration="280"/>
   <frame tileid="111" duration="280"/>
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
 <tile id="146">
  <animation>
   <frame tileid="146" duration="280"/>
   <frame tileid="147" duration="280"/>
   <frame tileid="148" duration="280"/>
   <frame tileid="149" duration="280"/>
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="280"/>
   <frame tileid="151" duration="280"/>
   <frame tileid="152" duration="280"/>
   <frame tileid="153" duration="280"/>
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="280"/>
   <frame tileid="155" duration="280"/>
   <frame tileid="156" duration="280"/>
   <frame tileid="157" duration="280"/>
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
 <tile id="173">
  <animation>
   <frame tileid="173" duration="280"/>
   <frame tileid="174" duration="280"/>
   <frame tileid="175" duration="280"/>
   <frame tileid="176" duration="280"/>
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="280"/>
   <frame tileid="178" duration="280"/>
   <frame tileid="179" duration="280"/>
   <frame tileid="180" duration="280"/>
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="280"/>
   <frame tileid="192" duration="280"/>
   <frame tileid="193" duration="280"/>
   <frame tileid="194" duration="280"/>
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="280"/>
   <frame tileid="196" duration="280"/>
   <frame tileid="197" duration="280"/>
   <frame tileid="198" duration="280"/>
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="280"/>
   <frame tileid="211" duration="280"/>
   <frame tileid="212" duration="280"/>
   <frame tileid="213" duration="280"/>
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="280"/>
   <frame tileid="235" duration="280"/>
   <frame tileid="236" duration="280"/>
   <frame tileid="237" duration="280"/>
  </animation>
 </tile>
 <tile id="243">
  <animation>
   <frame tileid="243" duration="280"/>
   <frame tileid="244" duration="280"/>
   <frame tileid="245" duration="280"/>
   <frame tileid="246" duration="280"/>
  </animation>
 </tile>
 <tile id="250">
  <animation>
   <frame tileid="250" duration="280"/>
   <frame tileid="251" duration="280"/>
   <frame tileid="252" duration="280"/>
   <frame tileid="253" duration="280"/>
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="280"/>
   <frame tileid="265" duration="280"/>
   <frame tileid="266" duration="280"/>
   <frame tileid="267" duration="280"/>
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="280"/>
   <frame tileid="281" duration="280"/>
   <frame tileid="282" duration="280"/>
   <frame tileid="283" duration="280"/>
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="280"/>
   <frame tileid="285" duration="280"/>
   <frame tileid="286" duration="280"/>
   <frame tileid="287" duration="280"/>
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="280"/>
   <frame tileid="299" duration="280"/>
   <frame tileid="300" duration="280"/>
   <frame tileid="301" duration="280"/>
  </animation>
 </tile>
 <tile id="308">
  <animation>
   <frame tileid="308" duration="280"/>
   <frame tileid="309" duration="280"/>
   <frame tileid="310" duration="280"/>
   <frame tileid="311" duration="280"/>
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="280"/>
   <frame tileid="313" duration="280"/>
   <frame tileid="314" duration="280"/>
   <frame tileid="315" duration="280"/>
  </animation>
 </tile>
 <tile id="329">
  <animation>
   <frame tileid="329" duration="280"/>
   <frame tileid="330" duration="280"/>
   <frame tileid="331" duration="280"/>
   <frame tileid="332" duration="280"/>
  </animation>
 </tile>
 <tile id="333">
  <animation>
   <frame tileid="333" duration="280"/>
   <frame tileid="334" duration="280"/>
   <frame tileid="335" duration="280"/>
   <frame tileid="336" duration="280"/>
  </animation>
 </tile>
 <tile id="350">
  <animation>
   <frame tileid="350" duration="280"/>
   <frame tileid="351" duration="280"/>
   <frame tileid="352" duration="280"/>
   <frame tileid="353" duration="280"/>
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="280"/>
   <frame tileid="355" duration="280"/>
   <frame tileid="356" duration="280"/>
   <frame tileid="357" duration="280"/>
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="280"/>
   <frame tileid="374" duration="280"/>
   <frame tileid="375" duration="280"/>
   <frame tileid="376" duration="280"/>
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="280"/>
   <frame tileid="378" duration="280"/>
   <frame tileid="379" duration="280"/>
   <frame tileid="380" duration="280"/>
  </animation>
 </tile>
 <tile id="381">
  <animation>
   <frame tileid="381" duration="280"/>
   <frame tileid="382" duration="280"/>
   <frame tileid="383" duration="280"/>
   <frame tileid="384" duration="280"/>
  </animation>
 </tile>
 <tile id="388">
  <animation>
   <frame tileid="388" duration="280"/>
   <frame tileid="389" duration="280"/>
   <frame tileid="390" duration="280"/>
   <frame tileid="391" duration="280"/>
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="280"/>
   <frame tileid="395" duration="280"/>
   <frame tileid="396" duration="280"/>
   <frame tileid="397" duration="280"/>
  </animation>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="280"/>
   <frame tileid="399" duration="280"/>
   <frame tileid="400" duration="280"/>
   <frame tileid="401" duration="280"/>
  </animation>
 </tile>
 <tile id="402">
  <animation>
   <frame tileid="402" duration="280"/>
   <frame tileid="403" duration="280"/>
   <frame tileid="404" duration="280"/>
   <frame tileid="405" duration="280"/>
  </animation>
 </tile>
 <tile id="406">
  <animation>
   <frame tileid="406" duration="280"/>
   <frame tileid="407" duration="280"/>
   <frame tileid="408" duration="280"/>
   <frame tileid="409" duration="280"/>
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="280"/>
   <frame tileid="415" duration="280"/>
   <frame tileid="416" duration="280"/>
   <frame tileid="417" duration="280"/>
  </animation>
 </tile>
 <tile id="418">
  <animation>
   <frame tileid="418" duration="280"/>
   <frame tileid="419" duration="280"/>
   <frame tileid="420" duration="280"/>
   <frame tileid="421" duration="280"/>
  </animation>
 </tile>
 <tile id="422">
  <animation>
   <frame tileid="422" duration="280"/>
   <frame tileid="423" duration="280"/>
   <frame tileid="424" duration="280"/>
   <frame tileid="425" duration="280"/>
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="280"/>
   <frame tileid="431" duration="280"/>
   <frame tileid="432" duration="280"/>
   <frame tileid="433" duration="280"/>
  </animation>
 </tile>
 <tile id="434">
  <animation>
   <frame tileid="434" duration="280"/>
   <frame tileid="435" duration="280"/>
   <frame tileid="436" duration="280"/>
   <frame tileid="437" duration="280"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="280"/>
   <frame tileid="442" duration="280"/>
   <frame tileid="443" duration="280"/>
   <frame tileid="444" duration="280"/>
  </animation>
 </tile>
 <tile id="455">
  <animation>
   <frame tileid="455" duration="280"/>
   <frame tileid="456" duration="280"/>
   <frame tileid="457" duration="280"/>
   <frame tileid="458" duration="280"/>
  </animation>
 </tile>
 <tile id="459">
  <animation>
   <frame tileid="459" duration="280"/>
   <frame tileid="460" duration="280"/>
   <frame tileid="461" duration="280"/>
   <frame tileid="462" duration="280"/>
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="280"/>
   <frame tileid="464" duration="280"/>
   <frame tileid="465" duration="280"/>
   <frame tileid="466" duration="280"/>
  </animation>
 </tile>
 <tile id="470">
  <animation>
   <frame tileid="470" duration="280"/>
   <frame tileid="471" duration="280"/>
   <frame tileid="472" duration="280"/>
   <frame tileid="473" duration="280"/>
  </animation>
 </tile>
 <tile id="474">
  <animation>
   <frame tileid="474" duration="280"/>
   <frame tileid="475" duration="280"/>
   <frame tileid="476" duration="280"/>
   <frame tileid="477" duration="280"/>
  </animation>
 </tile>
 <tile id="482">
  <animation>
   <frame tileid="482" duration="280"/>
   <frame tileid="483" duration="280"/>
   <frame tileid="484" duration="280"/>
   <frame tileid="485" duration="280"/>
  </animation>
 </tile>
 <tile id="486">
  <animation>
   <frame tileid="486" duration="280"/>
   <frame tileid="487" duration="280"/>
   <frame tileid="488" duration="280"/>
   <frame tileid="489" duration="280"/>
  </animation>
 </tile>
 <tile id="496">
  <animation>
   <frame tileid="496" duration="280"/>
   <frame tileid="497" duration="280"/>
   <frame tileid="498" duration="280"/>
   <frame tileid="499" duration="280"/>
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="280"/>
   <frame tileid="511" duration="280"/>
   <frame tileid="512" duration="280"/>
   <frame tileid="513" duration="280"/>
  </animation>
 </tile>
 <tile id="518">
  <animation>
   <frame tileid="518" duration="280"/>
   <frame tileid="519" duration="280"/>
   <frame tileid="520" duration="280"/>
   <frame tileid="521" duration="280"/>
  </animation>
 </tile>
 <tile id="522">
  <animation>
   <frame tileid="522" duration="280"/>
   <frame tileid="523" duration="280"/>
   <frame tileid="524" duration="280"/>
   <frame tileid="525" duration="280"/>
  </animation>
 </tile>
 <tile id="527">
  <animation>
   <frame tileid="527" duration="280"/>
   <frame tileid="528" duration="280"/>
   <frame tileid="529" duration="280"/>
   <frame tileid="530" duration="280"/>
  </animation>
 </tile>
 <tile id="531">
  <animation>
   <frame tileid="531" duration="280"/>
   <frame tileid="532" duration="280"/>
   <frame tileid="533" duration="280"/>
   <frame tileid="534" duration="280"/>
  </animation>
 </tile>
 <tile id="535">
  <animation>
   <frame tileid="535" duration="280"/>
   <frame tileid="536" duration="280"/>
   <frame tileid="537" duration="280"/>
   <frame tileid="538" duration="280"/>
  </animation>
 </tile>
 <tile id="539">
  <animation>
   <frame tileid="539" duration="280"/>
   <frame tileid="540" duration="280"/>
   <frame tileid="541" duration="280"/>
   <frame tileid="542" duration="280"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="forest" color="#47824c" tile="0" probability="1"/>
   <wangcolor name="water" color="#2e7ba5" tile="14" probability="1"/>
   <wangcolor name="shade" color="#5c994e" tile="68" probability="1"/>
   <wangcolor name="grass" color="#74ab52" tile="97" probability="1"/>
   <wangcolor name="meadow" color="#92bf5a" tile="114" probability="1"/>
   <wangcolor name="path" color="#c6a167" tile="189" probability="1"/>
   <wangcolor name="soil" color="#8f6649" tile="200" probability="1"/>
   <wangcolor name="cobbles" color="#d8c7a3" tile="274" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="14" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="18" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="22" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="26" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="34" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="42" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="50" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="54" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="58" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="66" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="67" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="68" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="69" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="70" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="71" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="72" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="73" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="74" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="75" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="76" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="77" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="78" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="79" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="80" wangid="0,2,0,2,0,3,0,1"/>
   <wangtile tileid="84" wangid="0,3,0,3,0,2,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="89" wangid="0,3,0,5,0,3,0,3"/>
   <wangtile tileid="90" wangid="0,3,0,5,0,5,0,3"/>
   <wangtile tileid="91" wangid="0,3,0,5,0,5,0,3"/>
   <wangtile tileid="92" wangid="0,3,0,4,0,5,0,3"/>
   <wangtile tileid="93" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="94" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="95" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="96" wangid="0,3,0,5,0,4,0,3"/>
   <wangtile tileid="97" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="98" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="99" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="100" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="104" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="108" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="112" wangid="0,3,0,5,0,3,0,3"/>
   <wangtile tileid="113" wangid="0,5,0,5,0,5,0,3"/>
   <wangtile tileid="114" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="115" wangid="0,4,0,4,0,5,0,5"/>
   <wangtile tileid="116" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="117" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="118" wangid="0,5,0,4,0,4,0,4"/>
   <wangtile tileid="119" wangid="0,5,0,4,0,4,0,5"/>
   <wangtile tileid="120" wangid="0,5,0,4,0,4,0,5"/>
   <wangtile tileid="121" wangid="0,4,0,4,0,4,0,5"/>
   <wangtile tileid="122" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="123" wangid="0,2,0,2,0,4,0,3"/>
   <wangtile tileid="127" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="131" wangid="0,3,0,4,0,2,0,3"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="136" wangid="0,5,0,5,0,5,0,3"/>
   <wangtile tileid="137" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="138" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="139" wangid="0,4,0,5,0,5,0,5"/>
   <wangtile tileid="140" wangid="0,4,0,5,0,5,0,4"/>
   <wangtile tileid="141" wangid="0,4,0,5,0,5,0,4"/>
   <wangtile tileid="142" wangid="0,4,0,4,0,5,0,4"/>
   <wangtile tileid="143" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="144" wangid="0,4,0,5,0,4,0,4"/>
   <wangtile tileid="145" wangid="0,4,0,4,0,5,0,4"/>
   <wangtile tileid="146" wangid="0,2,0,4,0,4,0,4"/>
   <wangtile tileid="150" wangid="0,2,0,2,0,4,0,2"/>
   <wangtile tileid="154" wangid="0,4,0,4,0,2,0,2"/>
   <wangtile tileid="158" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="159" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="160" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="161" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="162" wangid="0,4,0,5,0,5,0,5"/>
   <wangtile tileid="163" wangid="0,5,0,5,0,4,0,4"/>
   <wangtile tileid="164" wangid="0,2,0,2,0,4,0,4"/>
   <wangtile tileid="168" wangid="0,5,0,5,0,4,0,3"/>
   <wangtile tileid="169" wangid="0,5,0,6,0,5,0,5"/>
   <wangtile tileid="170" wangid="0,5,0,6,0,6,0,5"/>
   <wangtile tileid="171" wangid="0,4,0,4,0,6,0,5"/>
   <wangtile tileid="172" wangid="0,4,0,4,0,4,0,5"/>
   <wangtile tileid="173" wangid="0,2,0,2,0,4,0,4"/>
   <wangtile tileid="177" wangid="0,4,0,4,0,2,0,2"/>
   <wangtile tileid="181" wangid="0,4,0,7,0,4,0,4"/>
   <wangtile tileid="182" wangid="0,4,0,7,0,7,0,4"/>
   <wangtile tileid="183" wangid="0,3,0,7,0,7,0,4"/>
   <wangtile tileid="184" wangid="0,3,0,3,0,7,0,3"/>
   <wangtile tileid="185" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="186" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="187" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="188" wangid="0,6,0,6,0,5,0,5"/>
   <wangtile tileid="189" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="190" wangid="0,4,0,5,0,6,0,6"/>
   <wangtile tileid="191" wangid="0,4,0,2,0,4,0,4"/>
   <wangtile tileid="195" wangid="0,2,0,2,0,2,0,4"/>
   <wangtile tileid="199" wangid="0,7,0,7,0,4,0,4"/>
   <wangtile tileid="200" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="201" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="202" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="203" wangid="0,3,0,3,0,7,0,7"/>
   <wangtile tileid="204" wangid="0,5,0,4,0,4,0,4"/>
   <wangtile tileid="205" wangid="0,5,0,5,0,4,0,5"/>
   <wangtile tileid="206" wangid="0,6,0,5,0,5,0,5"/>
   <wangtile tileid="207" wangid="0,6,0,6,0,5,0,6"/>
   <wangtile tileid="208" wangid="0,5,0,6,0,6,0,6"/>
   <wangtile tileid="209" wangid="0,4,0,4,0,6,0,5"/>
   <wangtile tileid="210" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="214" wangid="0,7,0,4,0,4,0,4"/>
   <wangtile tileid="215" wangid="0,7,0,4,0,4,0,7"/>
   <wangtile tileid="216" wangid="0,7,0,5,0,4,0,7"/>
   <wangtile tileid="217" wangid="0,3,0,4,0,5,0,7"/>
   <wangtile tileid="218" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="219" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="220" wangid="0,5,0,5,0,4,0,5"/>
   <wangtile tileid="221" wangid="0,5,0,4,0,5,0,5"/>
   <wangtile tileid="222" wangid="0,6,0,4,0,4,0,5"/>
   <wangtile tileid="223" wangid="0,6,0,6,0,4,0,6"/>
   <wangtile tileid="224" wangid="0,4,0,6,0,6,0,6"/>
   <wangtile tileid="225" wangid="0,4,0,4,0,6,0,4"/>
   <wangtile tileid="226" wangid="0,4,0,5,0,4,0,4"/>
   <wangtile tileid="227" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="228" wangid="0,4,0,5,0,5,0,3"/>
   <wangtile tileid="229" wangid="0,5,0,4,0,5,0,5"/>
   <wangtile tileid="230" wangid="0,6,0,6,0,4,0,4"/>
   <wangtile tileid="231" wangid="0,4,0,4,0,6,0,6"/>
   <wangtile tileid="232" wangid="0,5,0,5,0,5,0,4"/>
   <wangtile tileid="233" wangid="0,4,0,4,0,5,0,5"/>
   <wangtile tileid="234" wangid="0,4,0,5,0,2,0,2"/>
   <wangtile tileid="238" wangid="0,5,0,5,0,5,0,4"/>
   <wangtile tileid="239" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="240" wangid="0,5,0,5,0,3,0,3"/>
   <wangtile tileid="241" wangid="0,6,0,6,0,4,0,4"/>
   <wangtile tileid="242" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="243" wangid="0,5,0,5,0,2,0,2"/>
   <wangtile tileid="247" wangid="0,5,0,5,0,4,0,4"/>
   <wangtile tileid="248" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="249" wangid="0,4,0,5,0,6,0,6"/>
   <wangtile tileid="250" wangid="0,5,0,5,0,2,0,2"/>
   <wangtile tileid="254" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="255" wangid="0,5,0,5,0,3,0,3"/>
   <wangtile tileid="256" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="257" wangid="0,5,0,8,0,6,0,6"/>
   <wangtile tileid="258" wangid="0,5,0,8,0,8,0,5"/>
   <wangtile tileid="259" wangid="0,5,0,8,0,8,0,5"/>
   <wangtile tileid="260" wangid="0,4,0,8,0,8,0,5"/>
   <wangtile tileid="261" wangid="0,4,0,8,0,8,0,4"/>
   <wangtile tileid="262" wangid="0,4,0,8,0,8,0,4"/>
   <wangtile tileid="263" wangid="0,4,0,4,0,8,0,4"/>
   <wangtile tileid="264" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="268" wangid="0,5,0,4,0,3,0,3"/>
   <wangtile tileid="269" wangid="0,4,0,6,0,4,0,4"/>
   <wangtile tileid="270" wangid="0,4,0,6,0,6,0,4"/>
   <wangtile tileid="271" wangid="0,6,0,8,0,6,0,4"/>
   <wangtile tileid="272" wangid="0,6,0,8,0,8,0,6"/>
   <wangtile tileid="273" wangid="0,8,0,8,0,8,0,6"/>
   <wangtile tileid="274" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="275" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="276" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="277" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="278" wangid="0,4,0,8,0,8,0,8"/>
   <wangtile tileid="279" wangid="0,4,0,4,0,8,0,4"/>
   <wangtile tileid="280" wangid="0,2,0,5,0,4,0,4"/>
   <wangtile tileid="284" wangid="0,2,0,2,0,5,0,2"/>
   <wangtile tileid="288" wangid="0,5,0,6,0,6,0,5"/>
   <wangtile tileid="289" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="290" wangid="0,6,0,4,0,4,0,4"/>
   <wangtile tileid="291" wangid="0,6,0,8,0,4,0,6"/>
   <wangtile tileid="292" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="293" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="294" wangid="0,4,0,8,0,8,0,8"/>
   <wangtile tileid="295" wangid="0,6,0,6,0,8,0,4"/>
   <wangtile tileid="296" wangid="0,6,0,4,0,6,0,6"/>
   <wangtile tileid="297" wangid="0,4,0,4,0,4,0,6"/>
   <wangtile tileid="298" wangid="0,2,0,2,0,5,0,5"/>
   <wangtile tileid="302" wangid="0,6,0,6,0,5,0,5"/>
   <wangtile tileid="303" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="304" wangid="0,4,0,4,0,6,0,6"/>
   <wangtile tileid="305" wangid="0,8,0,8,0,4,0,4"/>
   <wangtile tileid="306" wangid="0,6,0,4,0,8,0,8"/>
   <wangtile tileid="307" wangid="0,4,0,5,0,4,0,6"/>
   <wangtile tileid="308" wangid="0,2,0,2,0,4,0,5"/>
   <wangtile tileid="312" wangid="0,5,0,4,0,2,0,2"/>
   <wangtile tileid="316" wangid="0,4,0,4,0,6,0,4"/>
   <wangtile tileid="317" wangid="0,8,0,5,0,4,0,4"/>
   <wangtile tileid="318" wangid="0,8,0,8,0,5,0,8"/>
   <wangtile tileid="319" wangid="0,4,0,5,0,8,0,8"/>
   <wangtile tileid="320" wangid="0,5,0,6,0,4,0,4"/>
   <wangtile tileid="321" wangid="0,6,0,6,0,6,0,5"/>
   <wangtile tileid="322" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="323" wangid="0,4,0,6,0,6,0,6"/>
   <wangtile tileid="324" wangid="0,8,0,6,0,5,0,5"/>
   <wangtile tileid="325" wangid="0,8,0,8,0,6,0,8"/>
   <wangtile tileid="326" wangid="0,8,0,6,0,8,0,8"/>
   <wangtile tileid="327" wangid="0,5,0,6,0,6,0,8"/>
   <wangtile tileid="328" wangid="0,4,0,6,0,6,0,5"/>
   <wangtile tileid="329" wangid="0,2,0,2,0,6,0,4"/>
   <wangtile tileid="333" wangid="0,4,0,6,0,2,0,2"/>
   <wangtile tileid="337" wangid="0,6,0,6,0,6,0,4"/>
   <wangtile tileid="338" wangid="0,6,0,5,0,6,0,6"/>
   <wangtile tileid="339" wangid="0,5,0,5,0,5,0,6"/>
   <wangtile tileid="340" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="341" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="342" wangid="0,4,0,6,0,6,0,4"/>
   <wangtile tileid="343" wangid="0,5,0,6,0,6,0,4"/>
   <wangtile tileid="344" wangid="0,8,0,6,0,6,0,6"/>
   <wangtile tileid="345" wangid="0,8,0,6,0,6,0,8"/>
   <wangtile tileid="346" wangid="0,8,0,8,0,6,0,8"/>
   <wangtile tileid="347" wangid="0,8,0,4,0,8,0,8"/>
   <wangtile tileid="348" wangid="0,8,0,6,0,4,0,8"/>
   <wangtile tileid="349" wangid="0,6,0,6,0,6,0,8"/>
   <wangtile tileid="350" wangid="0,2,0,2,0,6,0,6"/>
   <wangtile tileid="354" wangid="0,6,0,6,0,2,0,2"/>
   <wangtile tileid="358" wangid="0,6,0,4,0,6,0,6"/>
   <wangtile tileid="359" wangid="0,6,0,4,0,4,0,6"/>
   <wangtile tileid="360" wangid="0,5,0,4,0,4,0,6"/>
   <wangtile tileid="361" wangid="0,4,0,5,0,3,0,3"/>
   <wangtile tileid="362" wangid="0,6,0,5,0,4,0,6"/>
   <wangtile tileid="363" wangid="0,6,0,5,0,5,0,6"/>
   <wangtile tileid="364" wangid="0,6,0,5,0,5,0,6"/>
   <wangtile tileid="365" wangid="0,6,0,4,0,5,0,6"/>
   <wangtile tileid="366" wangid="0,8,0,4,0,4,0,6"/>
   <wangtile tileid="367" wangid="0,8,0,6,0,4,0,8"/>
   <wangtile tileid="368" wangid="0,8,0,6,0,6,0,8"/>
   <wangtile tileid="369" wangid="0,8,0,4,0,6,0,8"/>
   <wangtile tileid="370" wangid="0,8,0,4,0,4,0,8"/>
   <wangtile tileid="371" wangid="0,4,0,4,0,4,0,8"/>
   <wangtile tileid="372" wangid="0,6,0,4,0,4,0,6"/>
   <wangtile tileid="373" wangid="0,6,0,2,0,4,0,6"/>
   <wangtile tileid="377" wangid="0,2,0,2,0,2,0,6"/>
   <wangtile tileid="381" wangid="0,6,0,6,0,2,0,2"/>
   <wangtile tileid="385" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="386" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="387" wangid="0,6,0,4,0,5,0,4"/>
   <wangtile tileid="388" wangid="0,4,0,2,0,4,0,4"/>
   <wangtile tileid="392" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="393" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="394" wangid="0,4,0,2,0,2,0,4"/>
   <wangtile tileid="398" wangid="0,4,0,2,0,2,0,4"/>
   <wangtile tileid="402" wangid="0,2,0,5,0,2,0,2"/>
   <wangtile tileid="406" wangid="0,6,0,6,0,5,0,2"/>
   <wangtile tileid="410" wangid="0,4,0,7,0,7,0,4"/>
   <wangtile tileid="411" wangid="0,5,0,7,0,7,0,4"/>
   <wangtile tileid="412" wangid="0,4,0,7,0,7,0,5"/>
   <wangtile tileid="413" wangid="0,4,0,4,0,7,0,4"/>
   <wangtile tileid="414" wangid="0,2,0,2,0,2,0,4"/>
   <wangtile tileid="418" wangid="0,2,0,5,0,2,0,2"/>
   <wangtile tileid="422" wangid="0,5,0,5,0,5,0,2"/>
   <wangtile tileid="426" wangid="0,7,0,7,0,4,0,4"/>
   <wangtile tileid="427" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="428" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="429" wangid="0,4,0,4,0,7,0,7"/>
   <wangtile tileid="430" wangid="0,5,0,2,0,2,0,2"/>
   <wangtile tileid="434" wangid="0,5,0,5,0,2,0,5"/>
   <wangtile tileid="438" wangid="0,6,0,4,0,5,0,5"/>
   <wangtile tileid="439" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="440" wangid="0,4,0,4,0,7,0,7"/>
   <wangtile tileid="441" wangid="0,5,0,5,0,5,0,2"/>
   <wangtile tileid="445" wangid="0,6,0,4,0,4,0,4"/>
   <wangtile tileid="446" wangid="0,6,0,6,0,4,0,6"/>
   <wangtile tileid="447" wangid="0,5,0,4,0,6,0,4"/>
   <wangtile tileid="448" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="449" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="450" wangid="0,7,0,4,0,4,0,4"/>
   <wangtile tileid="451" wangid="0,7,0,5,0,4,0,7"/>
   <wangtile tileid="452" wangid="0,7,0,5,0,5,0,7"/>
   <wangtile tileid="453" wangid="0,7,0,5,0,5,0,7"/>
   <wangtile tileid="454" wangid="0,4,0,4,0,5,0,7"/>
   <wangtile tileid="455" wangid="0,2,0,4,0,4,0,4"/>
   <wangtile tileid="459" wangid="0,2,0,5,0,4,0,2"/>
   <wangtile tileid="463" wangid="0,2,0,2,0,5,0,2"/>
   <wangtile tileid="467" wangid="0,6,0,5,0,4,0,4"/>
   <wangtile tileid="468" wangid="0,4,0,5,0,5,0,6"/>
   <wangtile tileid="469" wangid="0,4,0,6,0,5,0,5"/>
   <wangtile tileid="470" wangid="0,2,0,4,0,5,0,5"/>
   <wangtile tileid="474" wangid="0,2,0,4,0,4,0,2"/>
   <wangtile tileid="478" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="479" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="480" wangid="0,6,0,6,0,6,0,5"/>
   <wangtile tileid="481" wangid="0,4,0,4,0,4,0,6"/>
   <wangtile tileid="482" wangid="0,2,0,2,0,4,0,2"/>
   <wangtile tileid="486" wangid="0,5,0,5,0,2,0,5"/>
   <wangtile tileid="490" wangid="0,4,0,3,0,5,0,5"/>
   <wangtile tileid="491" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="492" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="493" wangid="0,5,0,3,0,4,0,5"/>
   <wangtile tileid="494" wangid="0,3,0,3,0,3,0,5"/>
   <wangtile tileid="495" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="496" wangid="0,5,0,2,0,2,0,2"/>
   <wangtile tileid="500" wangid="0,5,0,5,0,3,0,4"/>
   <wangtile tileid="501" wangid="0,5,0,5,0,4,0,6"/>
   <wangtile tileid="502" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="503" wangid="0,5,0,3,0,3,0,3"/>
   <wangtile tileid="504" wangid="0,5,0,3,0,3,0,5"/>
   <wangtile tileid="505" wangid="0,5,0,4,0,3,0,5"/>
   <wangtile tileid="506" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="507" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="508" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="509" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="510" wangid="0,5,0,3,0,2,0,2"/>
   <wangtile tileid="514" wangid="0,5,0,3,0,3,0,5"/>
   <wangtile tileid="515" wangid="0,4,0,3,0,3,0,5"/>
   <wangtile tileid="516" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="517" wangid="0,5,0,5,0,3,0,4"/>
   <wangtile tileid="518" wangid="0,2,0,2,0,3,0,4"/>
   <wangtile tileid="522" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="526" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="527" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="531" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="535" wangid="0,3,0,1,0,1,0,2"/>
   <wangtile tileid="539" wangid="0,2,0,2,0,1,0,3"/>
  </wangset>
 </wangsets>
</tileset>
