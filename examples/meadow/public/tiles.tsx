<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="432" columns="16">
 <image source="tiles.png" width="256" height="432"/>
 <tile id="21" type="oneWay">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="22" type="oneWay">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="23" type="oneWay">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="24" type="ladder">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="25" type="water">
  <objectgroup>
   <object id="1" x="0" y="4" width="16" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="25" duration="150"/>
   <frame tileid="26" duration="150"/>
   <frame tileid="27" duration="150"/>
   <frame tileid="28" duration="150"/>
   <frame tileid="29" duration="150"/>
   <frame tileid="30" duration="150"/>
   <frame tileid="31" duration="150"/>
   <frame tileid="32" duration="150"/>
  </animation>
 </tile>
 <tile id="33" type="water">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="34" type="water">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="35" type="water">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
</tileset>
