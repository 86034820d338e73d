<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="forest.png" width="128" height="64"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" value="top"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" value="top"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" value="top"/>
  </properties>
 </tile>
 <tile id="11" type="acorn"/>
 <tile id="12" type="thorns"/>
 <tile id="13" type="mushroom"/>
 <tile id="14" type="flag"/>
 <tile id="15" type="raised flag"/>
 <tile id="27" type="home"/>
</tileset>
