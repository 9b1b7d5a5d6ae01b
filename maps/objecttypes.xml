<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="rough" color="#8a6f48">
  <property name="blocks_sight" type="bool" default="false"/>
  <property name="cover" type="string" propertytype="Cover" default="none"/>
  <property name="going" type="string" propertytype="Going" default="difficult"/>
  <property name="paint" type="bool" default="true"/>
  <property name="thickness" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="scrub" color="#b5b24e">
  <property name="blocks_sight" type="bool" default="false"/>
  <property name="cover" type="string" propertytype="Cover" default="light"/>
  <property name="going" type="string" propertytype="Going" default="open"/>
  <property name="paint" type="bool" default="true"/>
  <property name="thickness" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="woods" color="#2f9e55">
  <property name="blocks_sight" type="bool" default="true"/>
  <property name="cover" type="string" propertytype="Cover" default="light"/>
  <property name="going" type="string" propertytype="Going" default="difficult"/>
  <property name="paint" type="bool" default="true"/>
  <property name="thickness" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="ruins" color="#c98f6b">
  <property name="blocks_sight" type="bool" default="false"/>
  <property name="cover" type="string" propertytype="Cover" default="heavy"/>
  <property name="going" type="string" propertytype="Going" default="difficult"/>
  <property name="paint" type="bool" default="true"/>
  <property name="thickness" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="wall" color="#e0d8c0">
  <property name="blocks_sight" type="bool" default="false"/>
  <property name="cover" type="string" propertytype="Cover" default="heavy"/>
  <property name="going" type="string" propertytype="Going" default="difficult"/>
  <property name="paint" type="bool" default="true"/>
  <property name="thickness" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="building" color="#b48ae0">
  <property name="blocks_sight" type="bool" default="true"/>
  <property name="cover" type="string" propertytype="Cover" default="heavy"/>
  <property name="going" type="string" propertytype="Going" default="building"/>
  <property name="paint" type="bool" default="true"/>
  <property name="thickness" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="rock" color="#7f8894">
  <property name="blocks_sight" type="bool" default="true"/>
  <property name="cover" type="string" propertytype="Cover" default="none"/>
  <property name="going" type="string" propertytype="Going" default="impassable"/>
  <property name="paint" type="bool" default="true"/>
  <property name="thickness" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="water" color="#3f9fd0">
  <property name="blocks_sight" type="bool" default="false"/>
  <property name="cover" type="string" propertytype="Cover" default="none"/>
  <property name="going" type="string" propertytype="Going" default="water"/>
  <property name="paint" type="bool" default="true"/>
  <property name="thickness" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="road" color="#c8ccd2">
  <property name="paint" type="bool" default="true"/>
  <property name="thickness" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="bridge" color="#a9814f">
  <property name="paint" type="bool" default="true"/>
  <property name="thickness" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="deployment" color="#e879b9">
  <property name="side" type="string" propertytype="Side" default=""/>
 </objecttype>
 <objecttype name="objective" color="#ffd43b">
  <property name="after" type="string" default=""/>
  <property name="from_turn" type="int" default="2"/>
  <property name="points" type="int" default="1"/>
  <property name="side" type="string" propertytype="Side" default=""/>
 </objecttype>
 <objecttype name="unit" color="#6c8ebf">
  <property name="arrives" type="string" default=""/>
  <property name="card" type="string" propertytype="Card" default=""/>
  <property name="faction" type="string" propertytype="Faction" default=""/>
  <property name="inside" type="string" default=""/>
  <property name="markers" type="int" default="0"/>
  <property name="side" type="string" propertytype="Side" default=""/>
  <property name="squads" type="int" default="1"/>
  <property name="tray" type="string" propertytype="Tray" default="1"/>
 </objecttype>
 <objecttype name="exit" color="#1fa88c">
  <property name="after" type="string" default=""/>
  <property name="side" type="string" propertytype="Side" default=""/>
  <property name="who" type="string" default=""/>
 </objecttype>
 <objecttype name="area" color="#e08a1e">
 </objecttype>
 <objecttype name="trigger" color="#c77dff">
  <property name="after" type="string" default=""/>
  <property name="check" type="string" propertytype="Check" default="always"/>
  <property name="count" type="int" default="0"/>
  <property name="each" type="bool" default="false"/>
  <property name="points" type="int" default="0"/>
  <property name="repeat" type="bool" default="false"/>
  <property name="say" type="string" default=""/>
  <property name="side" type="string" propertytype="Side" default=""/>
  <property name="speaker" type="string" default=""/>
  <property name="star" type="bool" default="false"/>
  <property name="unless" type="string" default=""/>
  <property name="wait" type="int" default="0"/>
  <property name="when" type="string" propertytype="When" default=""/>
  <property name="where" type="string" default=""/>
  <property name="who" type="string" default=""/>
  <property name="wins" type="bool" default="false"/>
 </objecttype>
 <objecttype name="label" color="#f2e8cf">
 </objecttype>
</objecttypes>
