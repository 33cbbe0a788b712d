<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="112" tileheight="170" tilecount="93" columns="0">
 <tile id="0" x="202" y="296" width="72" height="88">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="1" x="275" y="296" width="56" height="68">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="2" x="0" y="0" width="112" height="170">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="3" x="81" y="448" width="44" height="19">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="4" x="126" y="448" width="30" height="19">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="5" x="157" y="448" width="40" height="16">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="6" x="270" y="448" width="26" height="13">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="7" x="345" y="473" width="12" height="11">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="8" x="136" y="486" width="8" height="7">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="9" x="409" y="296" width="18" height="34">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="9" duration="320"/>
   <frame tileid="10" duration="320"/>
   <frame tileid="11" duration="320"/>
   <frame tileid="12" duration="320"/>
  </animation>
 </tile>
 <tile id="10" x="428" y="296" width="18" height="34">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="11" x="447" y="296" width="18" height="34">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="12" x="466" y="296" width="18" height="34">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="13" x="0" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="13" duration="150"/>
   <frame tileid="14" duration="150"/>
   <frame tileid="15" duration="150"/>
   <frame tileid="16" duration="150"/>
   <frame tileid="17" duration="150"/>
   <frame tileid="18" duration="150"/>
  </animation>
 </tile>
 <tile id="14" x="41" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="15" x="82" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="16" x="123" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="17" x="164" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="18" x="205" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="19" x="246" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="19" duration="150"/>
   <frame tileid="20" duration="150"/>
   <frame tileid="21" duration="150"/>
   <frame tileid="22" duration="150"/>
   <frame tileid="23" duration="150"/>
   <frame tileid="24" duration="150"/>
  </animation>
 </tile>
 <tile id="20" x="287" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="21" x="328" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="22" x="369" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="23" x="410" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="24" x="451" y="421" width="40" height="26">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="25" x="332" y="296" width="76" height="66">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="26" x="113" y="0" width="100" height="124">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="26" duration="110"/>
   <frame tileid="27" duration="110"/>
   <frame tileid="28" duration="110"/>
   <frame tileid="29" duration="110"/>
   <frame tileid="30" duration="110"/>
   <frame tileid="31" duration="110"/>
   <frame tileid="32" duration="110"/>
   <frame tileid="33" duration="110"/>
   <frame tileid="34" duration="110"/>
   <frame tileid="35" duration="110"/>
  </animation>
 </tile>
 <tile id="27" x="214" y="0" width="100" height="124">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="28" x="315" y="0" width="100" height="124">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="29" x="0" y="171" width="100" height="124">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="30" x="101" y="171" width="100" height="124">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="31" x="202" y="171" width="100" height="124">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="32" x="303" y="171" width="100" height="124">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="33" x="404" y="171" width="100" height="124">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="34" x="0" y="296" width="100" height="124">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="35" x="101" y="296" width="100" height="124">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="36" x="45" y="448" width="17" height="20">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="37" x="63" y="448" width="17" height="20">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="38" x="16" y="486" width="9" height="10">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="38" duration="368"/>
   <frame tileid="39" duration="368"/>
   <frame tileid="40" duration="368"/>
   <frame tileid="41" duration="368"/>
  </animation>
 </tile>
 <tile id="39" x="26" y="486" width="9" height="10">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="40" x="36" y="486" width="9" height="10">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="41" x="46" y="486" width="9" height="10">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="42" x="96" y="486" width="9" height="8">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="42" duration="320"/>
   <frame tileid="43" duration="320"/>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
  </animation>
 </tile>
 <tile id="43" x="106" y="486" width="9" height="8">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="44" x="116" y="486" width="9" height="8">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="45" x="126" y="486" width="9" height="8">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="46" x="358" y="473" width="9" height="11">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="46" duration="346"/>
   <frame tileid="47" duration="346"/>
   <frame tileid="48" duration="346"/>
   <frame tileid="49" duration="346"/>
  </animation>
 </tile>
 <tile id="47" x="368" y="473" width="9" height="11">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="48" x="378" y="473" width="9" height="11">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="49" x="388" y="473" width="9" height="11">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="50" x="56" y="486" width="9" height="9">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="50" duration="375"/>
   <frame tileid="51" duration="375"/>
   <frame tileid="52" duration="375"/>
   <frame tileid="53" duration="375"/>
  </animation>
 </tile>
 <tile id="51" x="66" y="486" width="9" height="9">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="52" x="76" y="486" width="9" height="9">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="53" x="86" y="486" width="9" height="9">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="54" x="398" y="473" width="15" height="11">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="54" duration="280"/>
   <frame tileid="55" duration="280"/>
   <frame tileid="56" duration="280"/>
   <frame tileid="57" duration="280"/>
  </animation>
 </tile>
 <tile id="55" x="414" y="473" width="15" height="11">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="56" x="430" y="473" width="15" height="11">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="57" x="446" y="473" width="15" height="11">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="58" x="462" y="473" width="15" height="11">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="58" duration="308"/>
   <frame tileid="59" duration="308"/>
   <frame tileid="60" duration="308"/>
   <frame tileid="61" duration="308"/>
  </animation>
 </tile>
 <tile id="59" x="478" y="473" width="15" height="11">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="60" x="494" y="473" width="15" height="11">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="61" x="0" y="486" width="15" height="11">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="62" x="297" y="448" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="62" duration="130"/>
   <frame tileid="63" duration="130"/>
   <frame tileid="64" duration="130"/>
   <frame tileid="65" duration="130"/>
   <frame tileid="66" duration="130"/>
   <frame tileid="67" duration="130"/>
   <frame tileid="68" duration="130"/>
   <frame tileid="69" duration="130"/>
   <frame tileid="70" duration="130"/>
   <frame tileid="71" duration="130"/>
   <frame tileid="72" duration="130"/>
   <frame tileid="73" duration="130"/>
  </animation>
 </tile>
 <tile id="63" x="320" y="448" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="64" x="343" y="448" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="65" x="366" y="448" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="66" x="389" y="448" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="67" x="412" y="448" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="68" x="435" y="448" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="69" x="458" y="448" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="70" x="481" y="448" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="71" x="0" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="72" x="23" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="73" x="46" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="74" x="69" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="74" duration="130"/>
   <frame tileid="75" duration="130"/>
   <frame tileid="76" duration="130"/>
   <frame tileid="77" duration="130"/>
   <frame tileid="78" duration="130"/>
   <frame tileid="79" duration="130"/>
   <frame tileid="80" duration="130"/>
   <frame tileid="81" duration="130"/>
   <frame tileid="82" duration="130"/>
   <frame tileid="83" duration="130"/>
   <frame tileid="84" duration="130"/>
   <frame tileid="85" duration="130"/>
  </animation>
 </tile>
 <tile id="75" x="92" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="76" x="115" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="77" x="138" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="78" x="161" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="79" x="184" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="80" x="207" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="81" x="230" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="82" x="253" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="83" x="276" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="84" x="299" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="85" x="322" y="473" width="22" height="12">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="86" type="goal" x="0" y="448" width="44" height="24">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="87" type="berry" x="198" y="448" width="11" height="14">
  <image source="props.png" width="512" height="497"/>
  <animation>
   <frame tileid="87" duration="140"/>
   <frame tileid="88" duration="140"/>
   <frame tileid="89" duration="140"/>
   <frame tileid="90" duration="140"/>
   <frame tileid="91" duration="140"/>
   <frame tileid="92" duration="140"/>
  </animation>
 </tile>
 <tile id="88" x="210" y="448" width="11" height="14">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="89" x="222" y="448" width="11" height="14">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="90" x="234" y="448" width="11" height="14">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="91" x="246" y="448" width="11" height="14">
  <image source="props.png" width="512" height="497"/>
 </tile>
 <tile id="92" x="258" y="448" width="11" height="14">
  <image source="props.png" width="512" height="497"/>
 </tile>
</tileset>
