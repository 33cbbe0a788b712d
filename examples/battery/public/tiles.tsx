<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="32" tileheight="32" tilecount="160" columns="16">
 <image source="tiles.png" width="512" height="320"/>
 <tile id="37" type="oneWay">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="6"/>
  </objectgroup>
 </tile>
 <tile id="38" type="ladder">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="39" type="hurt">
  <objectgroup>
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="39" duration="70"/>
   <frame tileid="40" duration="70"/>
   <frame tileid="41" duration="70"/>
   <frame tileid="42" duration="70"/>
  </animation>
 </tile>
 <tile id="43" type="water">
  <objectgroup>
   <object id="1" x="0" y="8" width="32" height="24"/>
  </objectgroup>
  <animation>
   <frame tileid="43" duration="120"/>
   <frame tileid="44" duration="120"/>
   <frame tileid="45" duration="120"/>
   <frame tileid="46" duration="120"/>
   <frame tileid="47" duration="120"/>
   <frame tileid="48" duration="120"/>
   <frame tileid="49" duration="120"/>
   <frame tileid="50" duration="120"/>
  </animation>
 </tile>
 <tile id="51" type="water">
  <objectgroup>
   <object id="1" x="0" y="8" width="32" height="24"/>
  </objectgroup>
  <animation>
   <frame tileid="51" duration="120"/>
   <frame tileid="52" duration="120"/>
   <frame tileid="53" duration="120"/>
   <frame tileid="54" duration="120"/>
   <frame tileid="55" duration="120"/>
   <frame tileid="56" duration="120"/>
   <frame tileid="57" duration="120"/>
   <frame tileid="58" duration="120"/>
  </animation>
 </tile>
 <tile id="59" type="water">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="59" duration="120"/>
   <frame tileid="60" duration="120"/>
   <frame tileid="61" duration="120"/>
   <frame tileid="62" duration="120"/>
   <frame tileid="63" duration="120"/>
   <frame tileid="64" duration="120"/>
   <frame tileid="65" duration="120"/>
   <frame tileid="66" duration="120"/>
  </animation>
 </tile>
 <tile id="67" type="water">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="67" duration="120"/>
   <frame tileid="68" duration="120"/>
   <frame tileid="69" duration="120"/>
   <frame tileid="70" duration="120"/>
   <frame tileid="71" duration="120"/>
   <frame tileid="72" duration="120"/>
   <frame tileid="73" duration="120"/>
   <frame tileid="74" duration="120"/>
  </animation>
 </tile>
 <tile id="75" type="water">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="75" duration="120"/>
   <frame tileid="76" duration="120"/>
   <frame tileid="77" duration="120"/>
   <frame tileid="78" duration="120"/>
   <frame tileid="79" duration="120"/>
   <frame tileid="80" duration="120"/>
   <frame tileid="81" duration="120"/>
   <frame tileid="82" duration="120"/>
  </animation>
 </tile>
 <tile id="83" type="water">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="83" duration="120"/>
   <frame tileid="84" duration="120"/>
   <frame tileid="85" duration="120"/>
   <frame tileid="86" duration="120"/>
   <frame tileid="87" duration="120"/>
   <frame tileid="88" duration="120"/>
   <frame tileid="89" duration="120"/>
   <frame tileid="90" duration="120"/>
  </animation>
 </tile>
 <tile id="91" type="water">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="91" duration="120"/>
   <frame tileid="92" duration="120"/>
   <frame tileid="93" duration="120"/>
   <frame tileid="94" duration="120"/>
   <frame tileid="95" duration="120"/>
   <frame tileid="96" duration="120"/>
   <frame tileid="97" duration="120"/>
   <frame tileid="98" duration="120"/>
  </animation>
 </tile>
 <tile id="99" type="water">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="99" duration="120"/>
   <frame tileid="100" duration="120"/>
   <frame tileid="101" duration="120"/>
   <frame tileid="102" duration="120"/>
   <frame tileid="103" duration="120"/>
   <frame tileid="104" duration="120"/>
   <frame tileid="105" duration="120"/>
   <frame tileid="106" duration="120"/>
  </animation>
 </tile>
</tileset>
