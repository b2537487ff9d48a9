<?xml version="1.0" encoding="UTF-8"?>
<airplane mass="1150" version="YASIM_VERSION_CURRENT">
  <approach speed="62" aoa="9" fuel="0.5">
    <control-setting axis="/controls/engines/engine[0]/throttle" value="0.25"/>
    <control-setting axis="/controls/engines/engine[0]/mixture" value="1"/>
  </approach>
  <cruise speed="150" alt="4000" fuel="0.5">
    <control-setting axis="/controls/engines/engine[0]/throttle" value="1"/>
    <control-setting axis="/controls/engines/engine[0]/mixture" value="1"/>
  </cruise>
  <cockpit x="-0.6" y="0" z="0.5"/>
  <fuselage ax="1.9" ay="0" az="0" bx="-4.4" by="0" bz="0.1" width="0.9" taper="0.3" midpoint="0.3"/>
  <wing x="-0.3" y="0.45" z="-0.2" length="3.5" chord="1.6" taper="0.7" dihedral="3" twist="-2" camber="0.02">
    <stall aoa="16" width="6" peak="1.5"/>
    <flap0 start="0.45" end="1" lift="1.35" drag="1.1"/>
    <control-input axis="/controls/flight/aileron" control="FLAP0" split="true"/>
  </wing>
  <hstab x="-4" y="0.1" z="0.2" length="1.4" chord="1" taper="0.7">
    <stall aoa="22" width="8" peak="1.5"/>
    <flap0 start="0" end="1" lift="1.9" drag="1.3"/>
    <control-input axis="/controls/flight/elevator" control="FLAP0"/>
    <control-input axis="/controls/flight/elevator-trim" control="FLAP0"/>
  </hstab>
  <vstab x="-4.1" y="0" z="0.1" length="1.4" chord="1.2" taper="0.6">
    <stall aoa="20" width="8" peak="1.5"/>
    <flap0 start="0" end="1" lift="1.6" drag="1.3"/>
    <control-input axis="/controls/flight/rudder" control="FLAP0" invert="true"/>
  </vstab>
  <propeller x="1.5" y="0" z="0" mass="330" moment="1.5" radius="0.95" cruise-speed="150"
             cruise-rpm="2600" cruise-alt="4000" cruise-power="170" takeoff-power="190" takeoff-rpm="2400">
    <piston-engine eng-power="200" eng-rpm="2700"/>
    <control-input axis="/controls/engines/engine[0]/throttle" control="THROTTLE"/>
    <control-input axis="/controls/engines/engine[0]/starter" control="STARTER"/>
    <control-input axis="/controls/engines/engine[0]/mixture" control="MIXTURE"/>
    <control-input axis="/controls/sparrow/ignition" control="MAGNETOS"/>
  </propeller>
  <gear x="0.6" y="0.9" z="-1.2" compression="0.2"/>
  <gear x="0.6" y="-0.9" z="-1.2" compression="0.2"/>
  <gear x="-4.2" y="0" z="-0.4" compression="0.1"/>
  <tank x="0.2" y="0" z="0" capacity="150"/>
  <ballast x="0.6" y="0" z="0" mass="250"/>
</airplane>
