# What Aerobat needs done inside FlightGear while it is connected.

# The first menu item, button or key whose name says that it starts the engines.
var autostart_in = func(node) {
  foreach (var tag; ["label", "legend", "desc"]) {
    var title = string.lc("" ~ (node.getValue(tag) or ""));
    foreach (var pattern; ["*auto*start*", "*quick*start*", "*magic*start*", "start*engine*"])
      if (string.match(title, pattern) and size(node.getChildren("binding")))
        return node;
  }
  foreach (var child; node.getChildren()) {
    var found = size(child.getChildren()) ? autostart_in(child) : nil;
    if (found != nil) return found;
  }
  return nil;
};

var autostart = func {
  foreach (var place; ["/sim/menubar", "/sim/gui/dialogs", "/input/keyboard"]) {
    var item = autostart_in(props.globals.getNode(place, 1));
    if (item != nil) {
      foreach (var binding; item.getChildren("binding")) props.runBinding(binding);
      return;
    }
  }
};

var force_start = func {
  setprop("/controls/electric/battery-switch", 1);
  foreach (var tank; props.globals.getNode("/consumables/fuel", 1).getChildren("tank"))
    tank.getNode("selected", 1).setBoolValue(1);
  foreach (var engine; props.globals.getNode("/controls/engines", 1).getChildren("engine"))
    engine.setValues({"cutoff": 0, "condition": 1, "fuel-pump": 1});
  foreach (var engine; props.globals.getNode("/engines", 1).getChildren("engine"))
    engine.getNode("running", 1).setBoolValue(1);
  setprop("/fdm/jsbsim/propulsion/set-running", -1);
};

setlistener("/aerobat/starting", func(way) {
  if (way.getValue() == 1) autostart();
  if (way.getValue() == 2) force_start();
}, 0, 0);

var values_in = func(node, found) {
  foreach (var child; node.getChildren()) values_in(child, found);
  if (node.getValue() != nil) append(found, [node, node.getValue()]);
};

# Many aircraft put their switches and their engines back as the flight model starts. And
# YASim's propellers race away if the air meets them at rest.
var kept = nil;
var last = nil;
var put_back = func(started) {
  if (!started.getValue() or kept == nil) return;
  foreach (var each; kept)
    if (each[0].getValue() != each[1]) each[0].setValue(each[1]);
  kept = nil;
  if (getprop("/aerobat/start/airspeed-kt"))
    foreach (var engine; props.globals.getNode("/engines", 1).getChildren("engine"))
      if (engine.getValue("rpm") != nil and engine.getValue("rpm") < 700)
        engine.setValue("rpm", 700);
};

var reposition = func {
  if (kept == nil) {
    kept = [];
    foreach (var part; ["/controls", "/engines"]) values_in(props.globals.getNode(part, 1), kept);
  }
  var presets = props.globals.getNode("/sim/presets");
  props.copy(props.globals.getNode("/aerobat/start"), presets);
  presets.setValues({"speed-set": "knots", "trim": 0, "onground": 0, "offset-distance-nm": 0});
  foreach (var place; ["airport-id", "runway", "parkpos", "vor-id", "ndb-id", "fix", "carrier"])
    presets.getNode(place, 1).setValue("");
  if (last != nil) removelistener(last); # so that it comes after all of the aircraft's
  last = globals.setlistener("/sim/signals/fdm-initialized", put_back);
  fgcommand("reposition");
};

# Only JSBSim takes an attitude and a speed that are written to it. Any other flight model is
# started anew at each placement, from the presets that came with it.
if (getprop("/sim/flight-model") != "jsb")
  setlistener("/aerobat/placement", reposition, 0, 0);

# While Aerobat holds the controls in a person's own flight, a joystick that lies still must not.
var LINK = "/aerobat/link/";
var HELD = ["throttle", "aileron", "elevator", "rudder"];
var hands = Hands.new(func(name) {
  hands.let_go();
  forindex (var k; HELD) if (HELD[k] == name) setprop(LINK ~ "moved", k + 1);
}, 1);
setlistener(LINK ~ "holding", func(holding) {
  if (holding.getValue()) hands.take();
  else hands.let_go();
  setprop(LINK ~ "moved", 0);
}, 0, 0);
foreach (var name; HELD)
  setlistener(LINK ~ name, func(held) hands.expect(held.getName(), held.getValue()));

# Meanwhile the key is Aerobat's, and no exported add-on's.
var chosen = nil;
var silence = maketimer(3, func { setprop(CHOSEN, chosen); chosen = nil; });
silence.singleShot = 1;
setlistener("/aerobat/connected", func {
  if (chosen == nil) chosen = getprop(CHOSEN) or "";
  setprop(CHOSEN, "/");
  silence.restart(3);
});
