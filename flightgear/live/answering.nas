# Opens Aerobat's channels while an Aerobat command on this machine asks for them, on loopback only.

var STALE_S = 8;  # a command renews its request more often than this
var answered = "";
var opened = [];

# Its first line is the time when it was last renewed.
var request = func(path) {
    var text = io.stat(path) == nil ? "" : call(io.readfile, [path], nil, nil, []) or "";
    var parts = split("\n", text);
    var fresh = abs(systime() - (num(parts[0]) or 0)) < STALE_S;
    return fresh ? substr(text, size(parts[0])) : "";
};

# From Aerobat's options on the command line, or added over telnet.
var has_channels = func {
    foreach (var channel; props.globals.getNode("/io/channels", 1).getChildren())
        if (find("aerobat-", channel.getValue("config") or "") >= 0) return 1;
    return 0;
};

var answer = func(asked) {
    if (streq(asked, answered)) return;
    foreach (var name; opened) fgcommand("remove-io-channel", props.Node.new({name: name}));
    if (size(opened)) setprop("/aerobat/link/holding", 0);
    (answered, opened) = [asked, []];
    if (has_channels()) return;
    foreach (var line; split("\n", asked)) {
        var parts = split(",", line);
        if (size(parts) != 7 or parts[0] != "socket" or !streq(parts[3], "127.0.0.1")) continue;
        append(opened, "link" ~ size(opened));
        fgcommand("add-io-channel", props.Node.new({name: opened[-1], config: "generic," ~ line}));
    }
};

var main = func(addon) {
    if (!contains(globals, "aerobat")) io.load_nasal(addon.basePath ~ "/helper.nas", "aerobat");
    maketimer(0.5, func answer(request(addon.basePath ~ "/request.txt"))).start();
};

var unload = func(addon) { answer(""); };
