<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="190" tileheight="170" tilecount="29" columns="0">
 <tile id="0" x="151" y="0" width="190" height="160">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="1" x="0" y="0" width="150" height="170">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="2" x="0" y="171" width="190" height="160">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="3" x="161" y="483" width="44" height="58">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="4" x="280" y="483" width="60" height="30">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="5" x="206" y="483" width="36" height="44">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="6" x="372" y="483" width="30" height="24">
  <image source="props.png" width="512" height="656"/>
  <animation>
   <frame tileid="6" duration="260"/>
   <frame tileid="7" duration="260"/>
   <frame tileid="8" duration="260"/>
   <frame tileid="9" duration="260"/>
  </animation>
 </tile>
 <tile id="7" x="403" y="483" width="30" height="24">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="8" x="434" y="483" width="30" height="24">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="9" x="465" y="483" width="30" height="24">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="10" type="goal" x="191" y="171" width="160" height="150">
  <image source="props.png" width="512" height="656"/>
  <animation>
   <frame tileid="10" duration="110"/>
   <frame tileid="11" duration="110"/>
   <frame tileid="12" duration="110"/>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="110"/>
   <frame tileid="15" duration="110"/>
  </animation>
 </tile>
 <tile id="11" x="352" y="171" width="160" height="150">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="12" x="0" y="332" width="160" height="150">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="13" x="161" y="332" width="160" height="150">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="14" x="322" y="332" width="160" height="150">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="15" x="0" y="483" width="160" height="150">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="16" type="spring" x="243" y="483" width="36" height="36">
  <properties>
   <property name="velocityY" type="float" value="-10.5"/>
  </properties>
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="17" type="booster" x="147" y="634" width="56" height="16">
  <properties>
   <property name="speed" type="int" value="11"/>
  </properties>
  <image source="props.png" width="512" height="656"/>
  <animation>
   <frame tileid="17" duration="70"/>
   <frame tileid="18" duration="70"/>
   <frame tileid="19" duration="70"/>
   <frame tileid="20" duration="70"/>
  </animation>
 </tile>
 <tile id="18" x="204" y="634" width="56" height="16">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="19" x="261" y="634" width="56" height="16">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="20" x="318" y="634" width="56" height="16">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="21" type="gem" x="0" y="634" width="20" height="22">
  <image source="props.png" width="512" height="656"/>
  <animation>
   <frame tileid="21" duration="100"/>
   <frame tileid="22" duration="100"/>
   <frame tileid="23" duration="100"/>
   <frame tileid="24" duration="100"/>
   <frame tileid="25" duration="100"/>
   <frame tileid="26" duration="100"/>
  </animation>
 </tile>
 <tile id="22" x="21" y="634" width="20" height="22">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="23" x="42" y="634" width="20" height="22">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="24" x="63" y="634" width="20" height="22">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="25" x="84" y="634" width="20" height="22">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="26" x="105" y="634" width="20" height="22">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="27" x="126" y="634" width="20" height="20">
  <image source="props.png" width="512" height="656"/>
 </tile>
 <tile id="28" x="341" y="483" width="30" height="30">
  <image source="props.png" width="512" height="656"/>
 </tile>
</tileset>
