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
 </objecttype>
</objecttypes>
