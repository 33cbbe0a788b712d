<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="32" tileheight="32" tilecount="496" columns="16">
 <image source="tiles.png" width="512" height="992"/>
 <tile id="154" type="oneWay">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="8"/>
  </objectgroup>
 </tile>
 <tile id="156" type="hurt">
  <objectgroup>
   <object id="1" x="4" y="14" width="24" height="18"/>
  </objectgroup>
 </tile>
</tileset>
