<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="48" tileheight="56" tilecount="10" columns="0">
 <tile id="0" type="pit" x="307" y="0" width="24" height="16">
  <image source="props.png" width="512" height="56"/>
 </tile>
 <tile id="1" x="0" y="0" width="48" height="56">
  <image source="props.png" width="512" height="56"/>
  <objectgroup>
   <object id="1" x="20" y="48" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="2" x="49" y="0" width="48" height="56">
  <image source="props.png" width="512" height="56"/>
  <objectgroup>
   <object id="1" x="20" y="48" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="3" x="98" y="0" width="48" height="56">
  <image source="props.png" width="512" height="56"/>
  <objectgroup>
   <object id="1" x="20" y="48" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="4" x="147" y="0" width="48" height="56">
  <image source="props.png" width="512" height="56"/>
  <objectgroup>
   <object id="1" x="20" y="48" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="5" x="273" y="0" width="16" height="20">
  <image source="props.png" width="512" height="56"/>
  <objectgroup>
   <object id="1" x="2" y="13" width="12" height="5"/>
  </objectgroup>
 </tile>
 <tile id="6" x="290" y="0" width="16" height="20">
  <image source="props.png" width="512" height="56"/>
  <objectgroup>
   <object id="1" x="2" y="13" width="12" height="5"/>
  </objectgroup>
 </tile>
 <tile id="7" type="beacon" x="248" y="0" width="24" height="24">
  <image source="props.png" width="512" height="56"/>
  <objectgroup>
   <object id="1" x="5" y="14" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="8" x="229" y="0" width="18" height="36">
  <image source="props.png" width="512" height="56"/>
  <objectgroup>
   <object id="1" x="2" y="26" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="9" type="bell" x="196" y="0" width="32" height="38">
  <image source="props.png" width="512" height="56"/>
  <objectgroup>
   <object id="1" x="2" y="30" width="28" height="6"/>
  </objectgroup>
 </tile>
</tileset>
