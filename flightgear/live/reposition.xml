<?xml version="1.0" encoding="UTF-8"?>
<!-- Only JSBSim takes an attitude and a speed that are written to it. Any other flight model is
     started anew at each placement, from the presets that came with it. -->
<PropertyList>
  <nasal>
    <aerobat>
      <script><![CDATA[
        if (getprop("/sim/flight-model") != "jsb") {
          setlistener("/aerobat/placement", func {
            var presets = props.globals.getNode("/sim/presets");
            props.copy(props.globals.getNode("/aerobat/start"), presets);
            presets.setValues({"speed-set": "knots", "trim": 0, "onground": 0, "offset-distance-nm": 0});
            foreach (var place; ["airport-id", "runway", "parkpos", "vor-id", "ndb-id", "fix", "carrier"])
              presets.getNode(place, 1).setValue("");
            fgcommand("reposition");
          }, 0, 0);
        }
      ]]></script>
    </aerobat>
  </nasal>
</PropertyList>
