# Translated from Aerobat's Python. First come the words that Python has and Nasal lacks.

var max = func(a, b) { return b > a ? b : a; };
var min = func(a, b) { return b < a ? b : a; };
var float = func(x) { return x; };
var len = size;
var ceil = math.ceil;
var degrees = func(angle) { return angle * R2D; };
var radians = func(angle) { return angle * D2R; };
var isfinite = func(x) { return abs(x) < 1e30; };

var range = func(count) {
    var each = setsize([], count);
    forindex (var k; each) each[k] = k;
    return each;
};

# A list, or the fields of a named tuple in their order.
var items = func(thing) { return typeof(thing) == "vector" ? thing : thing.items(); };

var changed = func(old, changes) {
    foreach (var name; keys(old)) if (!contains(changes, name)) changes[name] = old[name];
    return changes;
};

var sum = func(numbers) {
    var total = 0;
    foreach (var each; items(numbers)) total += each;
    return total;
};

var dist = func(a, b) {
    var total = 0;
    forindex (var k; a) total += (a[k] - b[k]) * (a[k] - b[k]);
    return math.sqrt(total);
};
