<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="160" tileheight="148" tilecount="65" columns="0">
 <tile id="0" x="65" y="298" width="112" height="112">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="1" x="320" y="298" width="56" height="56">
  <image source="props.png" width="512" height="698"/>
  <animation>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
   <frame tileid="4" duration="60"/>
  </animation>
 </tile>
 <tile id="2" x="377" y="298" width="56" height="56">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="3" x="434" y="298" width="56" height="56">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="4" x="0" y="427" width="56" height="56">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="5" x="178" y="298" width="96" height="96">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="6" x="57" y="427" width="30" height="52">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="7" x="264" y="484" width="28" height="28">
  <image source="props.png" width="512" height="698"/>
  <animation>
   <frame tileid="7" duration="220"/>
   <frame tileid="8" duration="220"/>
   <frame tileid="9" duration="220"/>
  </animation>
 </tile>
 <tile id="8" x="293" y="484" width="28" height="28">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="9" x="322" y="484" width="28" height="28">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="10" x="351" y="484" width="28" height="28">
  <image source="props.png" width="512" height="698"/>
  <animation>
   <frame tileid="10" duration="220"/>
   <frame tileid="11" duration="220"/>
   <frame tileid="12" duration="220"/>
  </animation>
 </tile>
 <tile id="11" x="380" y="484" width="28" height="28">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="12" x="409" y="484" width="28" height="28">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="13" x="131" y="427" width="48" height="46">
  <image source="props.png" width="512" height="698"/>
  <animation>
   <frame tileid="13" duration="150"/>
   <frame tileid="14" duration="150"/>
   <frame tileid="15" duration="150"/>
   <frame tileid="16" duration="150"/>
   <frame tileid="17" duration="150"/>
   <frame tileid="18" duration="150"/>
  </animation>
 </tile>
 <tile id="14" x="180" y="427" width="48" height="46">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="15" x="229" y="427" width="48" height="46">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="16" x="278" y="427" width="48" height="46">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="17" x="327" y="427" width="48" height="46">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="18" x="376" y="427" width="48" height="46">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="19" x="88" y="427" width="42" height="50">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="20" x="0" y="517" width="96" height="22">
  <image source="props.png" width="512" height="698"/>
  <animation>
   <frame tileid="20" duration="33"/>
   <frame tileid="21" duration="33"/>
   <frame tileid="22" duration="33"/>
   <frame tileid="23" duration="33"/>
   <frame tileid="24" duration="33"/>
   <frame tileid="25" duration="33"/>
   <frame tileid="26" duration="33"/>
   <frame tileid="27" duration="33"/>
  </animation>
 </tile>
 <tile id="21" x="97" y="517" width="96" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="22" x="194" y="517" width="96" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="23" x="291" y="517" width="96" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="24" x="388" y="517" width="96" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="25" x="0" y="540" width="96" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="26" x="97" y="540" width="96" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="27" x="194" y="540" width="96" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="28" x="291" y="540" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
  <animation>
   <frame tileid="28" duration="33"/>
   <frame tileid="29" duration="33"/>
   <frame tileid="30" duration="33"/>
   <frame tileid="31" duration="33"/>
   <frame tileid="32" duration="33"/>
   <frame tileid="33" duration="33"/>
   <frame tileid="34" duration="33"/>
   <frame tileid="35" duration="33"/>
  </animation>
 </tile>
 <tile id="29" x="0" y="563" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="30" x="161" y="563" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="31" x="322" y="563" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="32" x="0" y="586" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="33" x="161" y="586" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="34" x="322" y="586" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="35" x="0" y="609" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="36" x="161" y="609" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
  <animation>
   <frame tileid="36" duration="33"/>
   <frame tileid="37" duration="33"/>
   <frame tileid="38" duration="33"/>
   <frame tileid="39" duration="33"/>
   <frame tileid="40" duration="33"/>
   <frame tileid="41" duration="33"/>
   <frame tileid="42" duration="33"/>
   <frame tileid="43" duration="33"/>
  </animation>
 </tile>
 <tile id="37" x="322" y="609" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="38" x="0" y="632" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="39" x="161" y="632" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="40" x="322" y="632" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="41" x="0" y="655" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="42" x="161" y="655" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="43" x="322" y="655" width="160" height="22">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="44" x="0" y="678" width="96" height="20">
  <image source="props.png" width="512" height="698"/>
  <animation>
   <frame tileid="44" duration="300"/>
   <frame tileid="45" duration="300"/>
  </animation>
 </tile>
 <tile id="45" x="97" y="678" width="96" height="20">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="46" type="lever" x="425" y="427" width="32" height="34">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="47" x="0" y="298" width="64" height="128">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="48" x="438" y="484" width="64" height="28">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="49" type="goal" x="0" y="0" width="160" height="148">
  <image source="props.png" width="512" height="698"/>
  <animation>
   <frame tileid="49" duration="90"/>
   <frame tileid="50" duration="90"/>
   <frame tileid="51" duration="90"/>
   <frame tileid="52" duration="90"/>
   <frame tileid="53" duration="90"/>
   <frame tileid="54" duration="90"/>
  </animation>
 </tile>
 <tile id="50" x="161" y="0" width="160" height="148">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="51" x="322" y="0" width="160" height="148">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="52" x="0" y="149" width="160" height="148">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="53" x="161" y="149" width="160" height="148">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="54" x="322" y="149" width="160" height="148">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="55" type="checkpoint" x="275" y="298" width="44" height="68">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="56" type="crate" x="458" y="427" width="32" height="32">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="57" type="battery" x="0" y="484" width="32" height="32">
  <image source="props.png" width="512" height="698"/>
  <animation>
   <frame tileid="57" duration="110"/>
   <frame tileid="58" duration="110"/>
   <frame tileid="59" duration="110"/>
   <frame tileid="60" duration="110"/>
   <frame tileid="61" duration="110"/>
   <frame tileid="62" duration="110"/>
   <frame tileid="63" duration="110"/>
   <frame tileid="64" duration="110"/>
  </animation>
 </tile>
 <tile id="58" x="33" y="484" width="32" height="32">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="59" x="66" y="484" width="32" height="32">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="60" x="99" y="484" width="32" height="32">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="61" x="132" y="484" width="32" height="32">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="62" x="165" y="484" width="32" height="32">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="63" x="198" y="484" width="32" height="32">
  <image source="props.png" width="512" height="698"/>
 </tile>
 <tile id="64" x="231" y="484" width="32" height="32">
  <image source="props.png" width="512" height="698"/>
 </tile>
</tileset>
