# For scripts that fly FlightGear with nobody there. Times are the simulation's, unless `real`.

var say = func(parts...) {
    var text = "";
    foreach (var part; parts) text ~= (size(text) ? " " : "") ~ (part == nil ? "nil" : part);
    logprint(LOG_ALERT, "SAY<" ~ text ~ ">");
};
var put = func(values) { foreach (var path; keys(values)) setprop(path, values[path]); };
var now = func { return getprop("/sim/time/elapsed-sec"); };

# Steps run in order. Each is called every frame, with the seconds that it has had, until it is true.
var steps = [];
var once = func(action) { append(steps, func(t) { action(); return 1; }); };
var during = func(seconds, action = nil) {
    append(steps, func(t) { if (action != nil) action(); return t >= seconds; });
};
var until = func(test, most_s = 2000) { append(steps, func(t) { return test() or t > most_s; }); };
var real = func(seconds) {
    var began = nil;
    once(func began = systime());
    until(func systime() > began + seconds);
};
var quit = func { once(func say("quit")); };

# `start` has the properties of a placement, and those that get the engine going and keep it so.
var cruise = func(start) {
    during(3, func { put(start.place); put(start.cranking); });
    during(4, func { put(start.place); put(start.flying); });
    during(start.free_s, func setprop("/controls/flight/aileron", -0.01 * getprop("/orientation/roll-deg")));
    once(func setprop("/controls/flight/aileron", 0));
};

var began_s = nil;
var stepper = maketimer(0, func {
    if (!getprop("/sim/sceneryloaded") or !getprop("/sim/signals/fdm-initialized")) return;
    if (began_s == nil) { put(HURRY); began_s = now(); }
    while (size(steps) and steps[0](now() - began_s)) {
        steps = subvec(steps, 1);
        began_s = now();
    }
});
stepper.start();
during(7);  # an aircraft's own scripts set things as it starts
