// Charts as plain SVG. They hear only clicks, so they never hold up scrolling.

function draw(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

const through = (points) => points.map(([x, y], k) => `${k ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");

// The least of 1, 2, 5, 10 and so on that is at least so large.
function round(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * [1, 2, 5, 10].find((each) => each * power >= size * 0.999);
}

function scale({ range: [low, high], tight, whole }, from, to, room) {
  const step = Math.max(round(((high - low || 1) * room) / Math.abs(to - from)), whole ? 1 : 0);
  if (!tight) [low, high] = [Math.floor(low / step) * step, Math.ceil(high / step - 1e-9) * step];
  const at = (value) => from + ((value - low) / (high - low || 1)) * (to - from);
  at.ticks = [];
  for (let k = Math.ceil(low / step - 1e-9); k * step <= high + 1e-9; k++) at.ticks.push(+(k * step).toPrecision(9));
  at.back = (pixel) => low + ((pixel - from) / (to - from)) * (high - low);
  return at;
}

// `fill` gets the SVG and both scales, at first and whenever the width changes.
function chart(holder, across, upright, fill) {
  new ResizeObserver(() => {
    const { width, height } = holder.getBoundingClientRect();
    if (!width) return;
    holder.replaceChildren();
    const svg = draw(holder, "svg", { role: "group", "aria-label": `${upright.title} by ${across.title}` });
    const [left, right, top, bottom] = [48, width - 16, 26, height - 38];
    const [x, y] = [scale(across, left, right, 55), scale(upright, bottom, top, 24)];
    const under = draw(svg, "g");
    const label = (value) => value.toLocaleString("en");
    for (const tick of y.ticks) {
      draw(svg, "path", { d: `M${left} ${y(tick)}H${right}`, class: tick ? "rule" : "axis" });
      draw(svg, "text", { x: left - 6, y: y(tick) + 4, "text-anchor": "end" }, label(tick));
    }
    for (const tick of x.ticks) draw(svg, "text", { x: x(tick), y: bottom + 16, "text-anchor": "middle" }, label(tick));
    draw(svg, "text", { x: (left + right) / 2, y: height - 6, "text-anchor": "middle", class: "title" }, across.title);
    draw(svg, "text", { x: 2, y: 14, "font-weight": 600, class: "title" }, upright.title);
    fill(svg, x, y, { under, top, bottom });
  }).observe(holder);
}

function newChart(parent) {
  return parent.appendChild(Object.assign(document.createElement("div"), { className: "chart" }));
}

const outcomeOf = (flight) => flight.outcome.split(",")[0];
const SPOTS = { clean: "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0", completed: "M0-6L6 0L0 6L-6 0z", failed: "M-5-5L5 5M5-5L-5 5" };

// The lists reach the same flights, so a crowd of spots is left out of the keyboard's way.
function spots(svg, some, place) {
  for (const flight of some.toSorted((a, b) => (b.outcome === "clean") - (a.outcome === "clean"))) {
    const spot = draw(svg, "a", { href: `#${flights.indexOf(flight)}`, class: `spot ${outcomeOf(flight)}` });
    if (some.length > 30) spot.setAttribute("tabindex", -1);
    const at = draw(spot, "g", { transform: `translate(${place(flight)})` });
    draw(spot, "title", {}, `${flight.name}: ${flight.outcome}, mark ${flight.mark.toFixed(1)}`);
    draw(at, "circle", { r: some.length > 30 && flight.outcome === "clean" ? 6 : 12 });
    draw(at, "path", { d: SPOTS[outcomeOf(flight)] });
  }
}

function drawSummaries() {
  const [takes, flown] = ["take", "flight"].map((kind) => flights.filter((each) => each.kind === kind));
  if (byId("progress")) {
    const across = { title: "Take, in the order flown", range: [0.5, takes.length + 0.5], tight: true, whole: true };
    chart(byId("progress"), across, { title: "Mark", range: [0, 10] }, (svg, x, y) => {
      const place = (take) => [x(takes.indexOf(take) + 1), y(take.mark)];
      draw(svg, "path", { d: through(takes.map(place)), class: "axis" });
      spots(svg, takes, place);
    });
  }
  if (byId("starts")) {
    const [kt, ft] = [0, 1].map((k) => extent(flown.map((each) => each.start[k])));
    const across = { title: "Airspeed at the start, kt", range: [kt[0], kt[1] + 1] };
    chart(byId("starts"), across, { title: "Altitude at the start, ft", range: [ft[0], ft[1] + 10] }, (svg, x, y) =>
      spots(svg, flown, ({ start }) => [x(start[0]), y(start[1])]));
  }
  for (const [across, upright, values] of curves) {
    const axes = [{ title: across, range: [0, values.length], whole: true }, { title: upright, range: extent([0, ...values]) }];
    chart(newChart(byId("curves")), ...axes, (svg, x, y) =>
      draw(svg, "path", { d: through(values.map((value, k) => [x(k + 1), y(value)])), class: "line own" }));
  }
}

// The title, the column, its factor, and the least that the scale shows.
const TRACES = [
  ["Elevator, % back", "elevator", -100, [-10, 10]],
  ["Aileron, % right", "aileron", 100, [-20, 20]],
  ["Rudder, % right", "rudder", 100, [-20, 20]],
  ["Throttle, %", "throttle", 100, [0, 100]],
  ["Airspeed, kt", "airspeed_kt", 1, [0, 0]],
  ["Load, g", "load_factor_g", 1, [0, 2]],
];

function drawStages(under, own, x, top, bottom) {
  for (const leg of own.legs) {
    leg.stages.forEach((words, k) => {
      const rows = [leg.edges[k], k + 1 < leg.stages.length ? leg.edges[k + 1] : leg.end];
      const [left, right] = rows.map((row) => x(own.elapsed_s[Math.min(row, own.length - 1)]));
      const band = draw(under, "rect", { x: left, y: top, width: right - left, height: bottom - top, class: "band" });
      band.style.opacity = k % 2;
      draw(band, "title", {}, words);
      const short = words.split(" ").at(-1);
      if (leg.stages.length > 1 && right - left > 6 * short.length)
        draw(under, "text", { x: (left + right) / 2, y: top + 11, "text-anchor": "middle", class: "faint" }, short);
    });
  }
}

// Returns a function that moves the cursors to a row. `seek` hears of a click at some time.
function drawTraces(own, other, pins, seek) {
  const rows = Array.from(own.elapsed_s.keys());
  const pairs = other ? rows.map((row) => [row, matching(own, other, row)]).filter(([, at]) => at < other.length) : [];
  const cursors = [];
  let now = 0;
  byId("traces").replaceChildren();
  TRACES.forEach(([title, column, factor, least], k) => {
    const lines = {
      other: pairs.map(([row, at]) => [own.elapsed_s[row], factor * other[column][at]]),
      own: rows.map((row) => [own.elapsed_s[row], factor * own[column][row]]),
    };
    const range = extent([...least, ...Object.values(lines).flat().map(([, value]) => value)]);
    const across = { title: "Time, s", range: [0, own.elapsed_s.at(-1)], tight: true };
    chart(newChart(byId("traces")), across, { title, range }, (svg, x, y, { under, top, bottom }) => {
      drawStages(under, own, x, top, bottom);
      for (const [whose, points] of Object.entries(lines))
        draw(svg, "path", { d: through(points.map(([time, value]) => [x(time), y(value)])), class: `line ${whose}` });
      for (const { at, look, label } of pins.toReversed()) {
        const pin = draw(svg, "g", { class: `pin ${look}`, transform: `translate(${x(own.elapsed_s[at])} ${bottom - 8})` });
        draw(pin, "circle", { r: 7 });
        draw(pin, "text", { y: 4 }, label);
      }
      const cursor = draw(svg, "path", { class: "axis" });
      (cursors[k] = (row) => cursor.setAttribute("d", `M${x(own.elapsed_s[row])} ${top}V${bottom}`))(now);
      svg.onclick = (event) => seek(x.back(event.clientX - svg.getBoundingClientRect().left));
    });
  });
  return (row) => {
    now = row;
    cursors.forEach((cursor) => cursor(row));
  };
}
