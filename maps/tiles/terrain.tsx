<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="Terrain" tilewidth="32" tileheight="32" tilecount="240" columns="20">
 <image source="terrain.png" width="640" height="384" />
 <tile id="40" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="49" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16 16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="51" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59" type="road">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="68" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="69" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16 16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="70" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="71" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="72" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="73" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="74" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="79" type="rough">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="81" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="82" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="83" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="84" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="85" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="87" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="88" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="89" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16 16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="90" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="91" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="92" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="93" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="94" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="95" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="99" type="scrub">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="101" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="102" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="103" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="104" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="107" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="108" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16 16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="112" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="113" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="114" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="116" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="117" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119" type="woods">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="121" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="122" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="123" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="124" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="125" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="126" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="127" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="128" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="129" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16 16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="130" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="131" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="132" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="133" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="134" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139" type="water">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="141" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="142" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="143" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="144" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="145" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="146" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="147" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="148" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="149" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16 16,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="150" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="151" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="152" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,32 0,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="154" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="155" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="159" type="rock">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="160" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="161" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 32,16 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="162" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 32,16 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="163" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 16,16 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="164" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,16 16,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,32 32,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="165" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,32 32,32 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="166" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,32 32,32 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="167" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 16,16 0,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="168" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="169" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 32,16 32,0 16,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,16 0,16 0,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="170" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,32 16,32 16,16 32,16 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="171" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,32 32,32 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="172" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,32 32,32 32,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="173" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,16 0,32 32,32 32,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="174" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="177" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="178" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179" type="ruins">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="181" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 32,16 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="182" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 32,16 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="183" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 16,16 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="184" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,16 16,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,32 32,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="185" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,32 32,32 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="186" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,32 32,32 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="187" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 16,16 0,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="188" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="189" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 32,16 32,0 16,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,16 0,16 0,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="190" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,32 16,32 16,16 32,16 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="191" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,32 32,32 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="192" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,32 32,32 32,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="193" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,16 0,32 32,32 32,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="194" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="195" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199" type="building">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 0,16 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="201" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 32,16 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="202" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 32,16 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="203" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 16,16 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="204" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,16 16,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,32 32,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="205" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,32 32,32 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="206" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,32 32,32 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="207" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 16,16 0,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="208" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="209" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 32,16 32,0 16,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,16 0,16 0,32 16,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="210" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,32 16,32 16,16 32,16 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="211" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,32 32,32 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="212" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,32 32,32 32,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="213" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,16 0,32 32,32 32,0 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="214" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="217" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219" type="bridge">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,24 24,24" />
   </object>
  </objectgroup>
 </tile>
 <tile id="221" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,24 32,24 32,8 8,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="222" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,24 32,24 32,8 24,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="223" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,8 8,8 8,32 24,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="224" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,32 24,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="225" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,8 8,32 24,32 24,24 32,24 32,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="226" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 8,32 24,32 24,24 32,24 32,8 24,8 24,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="227" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 24,24 24,8 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="228" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,8 0,8 0,24 24,24" />
   </object>
  </objectgroup>
 </tile>
 <tile id="229" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,24 32,8 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="230" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,8 0,8 0,24 32,24 32,8 24,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="231" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,24 8,24 8,32 24,32 24,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="232" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,32 24,0 8,0 8,8 0,8 0,24 8,24 8,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="233" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,8 0,8 0,24 8,24 8,32 24,32 24,24 32,24" />
   </object>
  </objectgroup>
 </tile>
 <tile id="234" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,8 0,8 0,24 8,24 8,32 24,32 24,24 32,24 32,8 24,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="235" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,8 0,8 0,24 8,24 8,32 24,32 24,24 32,24 32,8 24,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="236" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,8 0,8 0,24 8,24 8,32 24,32 24,24 32,24 32,8 24,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="237" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,8 0,8 0,24 8,24 8,32 24,32 24,24 32,24 32,8 24,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="238" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,8 0,8 0,24 8,24 8,32 24,32 24,24 32,24 32,8 24,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="239" type="wall">
  <properties>
   <property name="sketch" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,0 8,0 8,8 0,8 0,24 8,24 8,32 24,32 24,24 32,24 32,8 24,8" />
   </object>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Grass" type="corner" tile="14">
   <wangcolor name="Grass" color="#ffd43b" tile="14" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="3" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="4" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="6" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="7" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="10" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Gravel" type="corner" tile="34">
   <wangcolor name="Gravel" color="#ffd43b" tile="34" probability="1" />
   <wangtile tileid="20" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="21" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="22" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="27" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="28" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="30" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="31" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="32" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Road" type="corner" tile="54">
   <wangcolor name="Road" color="#ffd43b" tile="54" probability="1" />
   <wangtile tileid="40" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="41" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="42" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="43" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="44" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="46" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="47" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="48" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="49" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="50" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="51" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="52" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Rough" type="corner" tile="74">
   <wangcolor name="Rough" color="#ffd43b" tile="74" probability="1" />
   <wangtile tileid="60" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="61" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="62" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="63" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="64" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="66" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="71" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="72" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Scrub" type="corner" tile="94">
   <wangcolor name="Scrub" color="#ffd43b" tile="94" probability="1" />
   <wangtile tileid="80" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="83" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="85" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="86" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="87" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="88" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="89" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="90" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="91" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="93" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Woods" type="corner" tile="114">
   <wangcolor name="Woods" color="#ffd43b" tile="114" probability="1" />
   <wangtile tileid="100" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="102" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="103" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="105" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="106" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="107" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="111" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="112" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Water" type="corner" tile="134">
   <wangcolor name="Water" color="#ffd43b" tile="134" probability="1" />
   <wangtile tileid="120" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="122" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="123" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="124" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="126" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="127" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="128" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="129" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="130" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Rock" type="corner" tile="154">
   <wangcolor name="Rock" color="#ffd43b" tile="154" probability="1" />
   <wangtile tileid="140" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="141" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="142" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="143" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="144" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="145" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="146" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="147" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="148" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="149" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="151" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="152" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="153" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="154" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="155" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="156" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="157" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Ruins" type="corner" tile="174">
   <wangcolor name="Ruins" color="#ffd43b" tile="174" probability="1" />
   <wangtile tileid="160" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="161" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="163" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="164" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="165" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="166" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="167" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="168" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="170" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="171" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="179" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Building" type="corner" tile="194">
   <wangcolor name="Building" color="#ffd43b" tile="194" probability="1" />
   <wangtile tileid="180" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="181" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="182" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="183" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="184" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="185" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="186" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="187" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="188" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="189" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="190" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="191" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="192" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="193" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="194" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="195" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="196" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="197" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="198" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="199" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Bridge" type="corner" tile="214">
   <wangcolor name="Bridge" color="#ffd43b" tile="214" probability="1" />
   <wangtile tileid="200" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="201" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="202" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="203" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="204" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="205" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="206" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="207" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="208" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="209" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="210" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="211" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="212" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="213" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="214" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="215" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="216" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="217" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="218" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="219" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Wall" type="edge" tile="234">
   <wangcolor name="Wall" color="#ffd43b" tile="234" probability="1" />
   <wangtile tileid="220" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="221" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="222" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="223" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="224" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="225" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="226" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="227" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="228" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="229" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="230" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="231" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="232" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="233" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="234" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="235" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="236" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="237" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="238" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="239" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>