<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="croquet-clover" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <image source="croquet-clover.png" width="256" height="128"/>
 <tile id="0" type="lawn"/>
 <tile id="1" type="hedge"/>
 <tile id="2" type="water"/>
 <tile id="3" type="hoop"/>
 <tile id="4" type="start_peg"/>
 <tile id="5" type="goal_peg"/>
 <tile id="6" type="tree"/>
 <tile id="7" type="hedge">
  <properties>
   <property name="decor" value="shrub"/>
  </properties>
 </tile>
 <tile id="8" type="hedge">
  <properties>
   <property name="decor" value="flowerbed"/>
  </properties>
 </tile>
 <tile id="9" type="hedge">
  <properties>
   <property name="decor" value="roses"/>
  </properties>
 </tile>
 <tile id="10" type="hedge">
  <properties>
   <property name="decor" value="lavender"/>
  </properties>
 </tile>
 <tile id="11" type="hedge">
  <properties>
   <property name="decor" value="vegetables"/>
  </properties>
 </tile>
 <tile id="12" type="hedge">
  <properties>
   <property name="decor" value="stone wall"/>
  </properties>
 </tile>
 <tile id="13" type="hedge">
  <properties>
   <property name="decor" value="boulder"/>
  </properties>
 </tile>
 <tile id="14" type="hedge">
  <properties>
   <property name="decor" value="apple tree"/>
  </properties>
 </tile>
 <tile id="15" type="hedge">
  <properties>
   <property name="decor" value="oak"/>
  </properties>
 </tile>
 <tile id="16" type="hedge">
  <properties>
   <property name="decor" value="fir"/>
  </properties>
 </tile>
 <tile id="17" type="hedge">
  <properties>
   <property name="decor" value="long grass"/>
  </properties>
 </tile>
 <tile id="18" type="hedge">
  <properties>
   <property name="decor" value="parasol"/>
  </properties>
 </tile>
 <tile id="19" type="hedge">
  <properties>
   <property name="decor" value="lantern"/>
  </properties>
 </tile>
 <tile id="20" type="water">
  <properties>
   <property name="decor" value="lilies"/>
  </properties>
 </tile>
 <tile id="21" type="water">
  <properties>
   <property name="decor" value="reeds"/>
  </properties>
 </tile>
 <tile id="22" type="water">
  <properties>
   <property name="decor" value="ducks"/>
  </properties>
 </tile>
 <tile id="23" type="water">
  <properties>
   <property name="decor" value="fountain"/>
  </properties>
 </tile>
 <tile id="24" type="water">
  <properties>
   <property name="decor" value="boat"/>
  </properties>
 </tile>
 <tile id="25" type="lawn">
  <properties>
   <property name="decor" value="daisies"/>
  </properties>
 </tile>
 <tile id="26" type="lawn">
  <properties>
   <property name="decor" value="gravel"/>
  </properties>
 </tile>
 <tile id="27" type="lawn">
  <properties>
   <property name="decor" value="sand"/>
  </properties>
 </tile>
 <tile id="28" type="lawn">
  <properties>
   <property name="decor" value="leaves"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="decor" value="clover"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="decor" value="petals"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="decor" value="mushrooms"/>
  </properties>
 </tile>
</tileset>
