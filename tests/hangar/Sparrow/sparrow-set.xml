<?xml version="1.0" encoding="UTF-8"?>
<!-- A small YASim aircraft for the tests, with nothing to draw and two awkward habits: only its
     menu can start it, and its script stops the engine whenever the flight model starts. -->
<PropertyList>
  <sim>
    <description>Sparrow</description>
    <flight-model>yasim</flight-model>
    <aero>airframe</aero>
    <fuel-fraction>0.5</fuel-fraction>
    <menubar>
      <default>
        <menu n="20">
          <label>Sparrow</label>
          <item>
            <label>Autostart</label>
            <binding>
              <command>property-assign</command>
              <property>/controls/sparrow/ignition</property>
              <value>3</value>
            </binding>
          </item>
        </menu>
      </default>
    </menubar>
  </sim>
  <controls>
    <sparrow>
      <ignition type="double">0</ignition>
    </sparrow>
  </controls>
  <nasal>
    <sparrow>
      <script><![CDATA[
        setlistener("/sim/signals/fdm-initialized", func {
          setprop("/controls/sparrow/ignition", 0);
          setprop("/engines/engine/rpm", 0);
        });
      ]]></script>
    </sparrow>
  </nasal>
</PropertyList>
