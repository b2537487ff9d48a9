# Holds the controls for an autopilot, and notices when a person wants them.

var KEY = "/aerobat/key";        # counts the presses of our key
var CHOSEN = "/aerobat/chosen";  # names whoever answers that key
var REPLAY = "/sim/replay/replay-state";
var SPEED_UP = "/sim/speed-up";
var LONGEST_FRAME = "/sim/max-simtime-per-frame";
var COORDINATION = "/controls/flight/auto-coordination-factor";

# What joysticks, keys and the mouse write.
var WATCHED = {
    "/controls/flight/aileron": "aileron",
    "/controls/flight/elevator": "elevator",
    "/controls/flight/rudder": "rudder",
    "/controls/engines/engine[0]/throttle": "throttle",
    "/controls/engines/current-engine/throttle": "throttle",
};

var Hands = {
    # `moved` hears which control a person has moved. A speed-up is kept within `most_speed_up`.
    new: func(moved, most_speed_up) {
        return {parents: [Hands], moved: moved, most_speed_up: most_speed_up, holding: 0};
    },

    take: func {
        if (me.holding) return;
        (me.holding, me.writing, me.held, me.before, me.listeners) = [1, 0, {}, {}, []];
        me.longest_s = getprop(LONGEST_FRAME) or 0;
        me.coordination = getprop(COORDINATION);
        setprop(COORDINATION, 0);  # or the ailerons would work the rudder
        foreach (var path; keys(WATCHED)) if (getprop(path) != nil) me.watch(path);
        me.deaf_until = 0;  # a replay still writes the controls as it ends
        append(me.listeners, globals.setlistener(REPLAY, func me.deaf_until = systime() + 0.5, 0, 0));
        append(me.listeners, globals.setlistener(SPEED_UP, func me.pace(), 1));
    },

    # No frame may take longer than a tick. So a slow computer flies the figure in slow motion.
    pace: func {
        var speed_up = getprop(SPEED_UP) or 1;
        if (speed_up > me.most_speed_up) setprop(SPEED_UP, speed_up = me.most_speed_up);
        var longest_s = 1.001 * TICK_S / speed_up;
        setprop(LONGEST_FRAME, me.longest_s ? min(me.longest_s, longest_s) : longest_s);
    },

    # The flight model runs before any timer, so a stray value must be put right as it is written.
    watch: func(path) {
        var (name, found) = (WATCHED[path], getprop(path));
        append(me.listeners, globals.setlistener(path, func(node) {
            if (me.writing) return;
            var (value, held) = (node.getValue(), me.held[name]);
            if (held == nil or abs(value - held) < 1e-6 or getprop(REPLAY)) return;
            var echo = name == "throttle" and abs(value - me.before[name]) < SAME;
            var heard = !echo and systime() > me.deaf_until;
            if (heard and is_moved(value, held, found, name != "throttle")) return me.moved(name);
            me.writing = 1;
            node.setValue(held);
            me.writing = 0;
        }));
    },

    # The autopilot is about to write this. An aircraft may copy the value before it a frame late.
    expect: func(name, value) {
        if (!me.holding) return;
        me.before[name] = me.held[name] == nil ? value : me.held[name];
        me.held[name] = value;
    },

    let_go: func {
        if (!me.holding) return;
        me.holding = 0;
        foreach (var each; me.listeners) removelistener(each);
        setprop(LONGEST_FRAME, me.longest_s);
        if (me.coordination != nil) setprop(COORDINATION, me.coordination);
    },
};

# The command `aerobat` does what the key does, or engages the <autopilot> that it is given.
if (!contains(globals, "aerobat_addons")) {
    globals.aerobat_addons = {};  # who flies each name
    addcommand("aerobat", func(given) {
        var name = given.getValue("autopilot");
        if (name == nil) setprop(KEY, (getprop(KEY) or 0) + 1);
        else setprop("/aerobat/engage", getprop("/aerobat/state") ? "" : "" ~ name);
    });
}
