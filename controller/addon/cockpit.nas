# Engages an autopilot from the menu, a key or /aerobat/engage, and hands the aircraft back.

var ENGAGE = "/aerobat/engage";
var STATE = "/aerobat/state";
var CAPTION = "/aerobat/caption";
var STICK = ["aileron", "elevator", "rudder"];
var MOST_SPEED_UP = 12;  # at which one step of the flight model is a tick
var LATEST_S = 0.04;     # from a sample to its stick. Training counts on 0.026, and on some far later.

var own = {};      # the autopilots that this add-on answers for, by name
var asked = nil;   # the one to engage in the next frame
var flight = nil;  # the engagement under way
var hands = nil;
var timer = nil;

var text_of = func(path) { return getprop(path) == nil ? "" : "" ~ getprop(path); };

var tell = func(text) {
    setprop("/aerobat/message", text);
    screen.log.write(text, 1, 1, 1);
};

var put = func(values) { foreach (var path; keys(values)) setprop(path, values[path]); };

# Each is a field of the sample, a property that adds to it, and that property's neutral value.
# Trim counts as stick, as it does in the recordings.
var sources = func(aircraft) {
    var (found, handle) = ([], func(path) props.globals.getNode(path, 1)._g);
    foreach (var name; keys(aircraft.sampled)) append(found, [name, handle(aircraft.sampled[name]), 0]);
    foreach (var name; keys(aircraft.trims))
        append(found, [name, handle(aircraft.trims[name][0]), aircraft.trims[name][1]]);
    return found;
};

# The bare function behind Node.getValue is several times as quick as that, or as getprop.
var read = func(sources) {
    var (sample, value_of, no_path) = ({parents: [Sample]}, props._getValue, []);
    foreach (var each; sources)
        sample[each[0]] = (sample[each[0]] or 0) + (value_of(each[1], no_path) or 0) - each[2];
    sample.roll_deg = wrap(sample.roll_deg);
    sample.damage = 0;
    return sample;
};

var write = func(aircraft, name, value) {
    hands.expect(name, value);
    hands.writing = 1;
    foreach (var path; aircraft.controls[name]) setprop(path, value);
    hands.writing = 0;
};

var show_caption = func(shown) {
    var named = props.Node.new({"dialog-name": "aerobat-caption"});
    if (!shown) return fgcommand("dialog-close", named);
    fgcommand("dialog-new", props.Node.new({
        name: "aerobat-caption", layout: "vbox", y: 40, modal: 0,
        text: {label: "", "pref-width": 300, halign: "center", live: 1, property: CAPTION},
    }));
    fgcommand("dialog-show", named);
};

# With `trim`, the aircraft is trimmed for those controls. Otherwise it gets its own trims back.
var hand_back = func(text, trim = nil) {
    if (flight == nil) return;
    var (aircraft, name, trims) = (flight.aircraft, flight.name, flight.trims);
    flight = nil;
    if (hands.holding) {
        hands.let_go();
        foreach (var control; STICK ~ ["starter"]) write(aircraft, control, 0);
        if (trim != nil)
            foreach (var control; keys(aircraft.trims))
                trims[aircraft.trims[control][0]] = aircraft.trims[control][1] + trim[control];
        put(trims);
        show_caption(0);
        setprop(STATE, 0);
    }
    if (streq(text_of(ENGAGE), name)) setprop(ENGAGE, "");
    tell(text);
};

var take_over = func {
    hands.take();
    foreach (var control; keys(flight.aircraft.trims)) {
        var (path, neutral) = flight.aircraft.trims[control];
        flight.trims[path] = getprop(path) or 0;
        setprop(path, neutral);
    }
    put(flight.aircraft.ready);
    show_caption(1);
};

var sense = func {
    var last = flight.sample;
    flight.sample = read(flight.sources);
    flight.sample.time_s = flight.time_s;
    if (last != nil and !follows(last, flight.sample))
        return hand_back("You have the controls: the aircraft was moved.");
    flight.pilot.look(flight.sample);
};

var decide = func {
    var pilot = flight.pilot;
    flight.controls = pilot.act(flight.sample);
    if (pilot.finished) hand_back(pilot.farewell(), pilot.refusal or pilot.trouble ? nil : pilot.trim);
};

var move = func {
    var (aircraft, pilot, controls) = (flight.aircraft, flight.pilot, flight.controls);
    if (!hands.holding) take_over();
    foreach (var name; controls.fields) write(aircraft, name, controls[name]);
    put(aircraft.assist);
    setprop(STATE, pilot.state);
    if (!streq(flight.caption, pilot.caption))
        setprop(CAPTION, flight.name ~ ", " ~ (flight.caption = pilot.caption));
};

var PARTS = [sense, decide, move];

# A tick's parts take a frame each, as long as the stick is not too late for that.
var work = func(frame_s) {
    while (flight != nil and flight.part < size(PARTS)) {
        PARTS[(flight.part += 1) - 1]();
        if (flight != nil and flight.time_s + frame_s - flight.sample.time_s < LATEST_S) return;
    }
};

var engage = func(autopilot) {
    var (aircraft, version) = (autopilot.aircraft, split(".", text_of("/sim/version/flightgear")));
    flight = {name: autopilot.name, aircraft: aircraft, trims: {}, caption: "", sample: nil, part: 0};
    if (!streq(string.lc(text_of("/sim/aircraft")), string.lc(aircraft.name)))
        return hand_back("Not in this aircraft: " ~ autopilot.name ~ " flies the " ~ aircraft.name ~ ".");
    if (getprop(REPLAY)) return hand_back("Not in a replay: end it first.");
    setprop(CHOSEN, autopilot.name);
    flight.sources = sources(aircraft);
    flight.pilot = autopilot.new(version[0] ~ "." ~ version[1]);
    (flight.clock_s, flight.time_s, flight.due_s) = [getprop(aircraft.sampled.time_s) or 0, 0, TICK_S];
    work(TICK_S);
};

# Time is the flight's own, so that a pause or a replay takes none.
var frame = func {
    if (asked != nil) {
        var autopilot = asked;
        asked = nil;
        return engage(autopilot);
    }
    if (flight == nil) return timer.stop();
    var clock_s = getprop(flight.aircraft.sampled.time_s) or 0;
    var passed_s = clock_s - flight.clock_s;
    flight.clock_s = clock_s;
    if (passed_s == 0 or getprop(REPLAY)) return;
    if (passed_s < 0 or passed_s > 3 * LONGEST_FILLED_S)
        return hand_back("You have the controls: FlightGear's clock has jumped.");
    flight.time_s += passed_s;
    work(passed_s);
    if (flight == nil or flight.time_s + 0.49 * passed_s < flight.due_s) return;
    flight.due_s = max(flight.due_s, flight.time_s - TICK_S / 2) + TICK_S;
    flight.part = 0;
    work(passed_s);
};

var guarded_frame = func {
    var errors = [];
    call(frame, [], nil, nil, errors);
    if (!size(errors)) return;
    debug.printerror(errors);
    hand_back("You have the controls: the autopilot has failed. FlightGear's log says why.");
};

# It engages a frame later, when any other add-on of ours has handed back.
var on_engage = func {
    var name = text_of(ENGAGE);
    if (flight != nil and streq(name, flight.name)) return;
    hand_back("You have the controls.");
    asked = own[name];
    if (asked != nil) timer.start();
    elsif (size(name) and !contains(globals.aerobat_addons, name)) {
        setprop(ENGAGE, "");
        tell("There is no autopilot " ~ name ~ ".");
    }
};

var on_key = func {
    if (!getprop(KEY)) return;
    if (flight != nil) hand_back("You have the controls.");
    elsif (contains(own, text_of(CHOSEN))) setprop(ENGAGE, text_of(CHOSEN));
};

# The autopilot, and what tells the end of its figure, ask for the same signals of each sample.
var remembering = func(signals) {
    var (last, origin, row) = [nil, nil, nil];
    return func(sample, first, before, m) {
        if (sample != last or first != origin) row = signals(last = sample, origin = first, before, m);
        return row;
    };
};

var main = func(addon) {
    foreach (var part; ["pilots", "hands", "autopilots"])
        io.load_nasal(addon.basePath ~ "/" ~ part ~ ".nas", addons.getNamespaceName(addon));
    signals = remembering(signals);
    hands = Hands.new(func(name) hand_back("You have the controls: the " ~ name ~ " moved."), MOST_SPEED_UP);
    timer = maketimer(0, guarded_frame);
    foreach (var autopilot; AUTOPILOTS) {
        var fits = streq(string.lc(text_of("/sim/aircraft")), string.lc(autopilot.aircraft.name));
        var rival = globals.aerobat_addons[autopilot.name];
        if (rival != nil and !(fits and !rival.fits)) continue;
        if (rival != nil) delete(rival.own, autopilot.name);
        globals.aerobat_addons[autopilot.name] = {own: own, fits: fits};
        own[autopilot.name] = autopilot;
        var chosen = globals.aerobat_addons[text_of(CHOSEN)];
        if (!size(text_of(CHOSEN)) or (fits and chosen != nil and !chosen.fits))
            props.globals.initNode(CHOSEN, "", "STRING").setValue(autopilot.name);
    }
    props.globals.initNode(STATE, 0, "INT");
    props.globals.initNode(KEY, 0, "INT");
    props.globals.initNode(CAPTION, "", "STRING");
    props.globals.initNode(ENGAGE, "", "STRING");
    setlistener(ENGAGE, on_engage, 1);
    setlistener(KEY, on_key, 0, 0);
    setlistener("/sim/signals/reinit", func hand_back("You have the controls: the aircraft was moved."));
};

var unload = func(addon) {
    hand_back("You have the controls.");
    foreach (var name; keys(own)) delete(globals.aerobat_addons, name);
};
