// The replay's picture. Space is in feet: ahead of the first heading, to its right, and up.

// How far round from behind the camera is, and how high, in degrees.
const VIEWS = { side: [78, 9], corner: [56, 9], above: [70, 62], behind: [0, 8] };
const WIDEST_FT = 9000;
const LEAST_FT = 900;
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const turning = (degrees) => [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];

// The directions that are right on the screen, down on it, and into it.
function camera(round, high) {
  const [[sa, ca], [se, ce]] = [turning(round), turning(high)];
  return [[sa, ca, 0], [-ca * se, sa * se, -ce], [ca * ce, -sa * ce, -se]];
}

// The directions of the nose, the right wing and the fin.
function attitude(flight, row) {
  const [[sy, cy], [sp, cp], [sr, cr]] = ["turned_deg", "pitch_deg", "roll_deg"].map((name) => turning(flight[name][row]));
  return [
    [cp * cy, cp * sy, sp],
    [sr * sp * cy - cr * sy, sr * sp * sy + cr * cy, -sr * cp],
    [-cr * sp * cy - sr * sy, -cr * sp * sy + sr * cy, cr * cp],
  ];
}

const mirrored = (points) => [points, points.map(([x, y, z]) => [x, -y, z])];
const FLAT = [
  ...mirrored([[0.36, 0, 0], [0.24, 1, 0.07], [0, 1, 0.07], [-0.1, 0, 0]]),
  ...mirrored([[-0.62, 0, 0.03], [-0.72, 0.38, 0.03], [-0.87, 0.38, 0.03], [-0.87, 0, 0.03]]),
];
const BODY = [[0.8, 0, 0], [0.6, 0, 0.1], [0.25, 0, 0.12], [0.05, 0, 0.23], [-0.2, 0, 0.12], [-0.6, 0, 0.08],
  [-0.78, 0, 0.42], [-0.92, 0, 0.42], [-0.9, 0, -0.01], [0.1, 0, -0.12], [0.6, 0, -0.1]];

// Its upper side is pale, and its underside dark.
function drawAircraft(parent, whose, axes, eye, [x, y], size) {
  const group = draw(parent, "g", { class: `aircraft ${whose}`, transform: `translate(${x} ${y})` });
  const [across, down, deep] = eye.map((way) => axes.map((axis) => dot(axis, way)));
  const depth = (part) => part.reduce((sum, point) => sum + point[1] * deep[1], 0);
  for (const part of [...FLAT, BODY].toSorted((a, b) => depth(b) - depth(a))) {
    const points = part.map((point) => `${(size * dot(point, across)).toFixed(1)},${(size * dot(point, down)).toFixed(1)}`);
    draw(group, "polygon", { points: points.join(" "), class: part === BODY ? "body" : deep[2] < 0 ? "top" : "under" });
  }
}

function drawTail(own, row, leg) {
  const tail = byId("tail");
  const steep = leg.stages.includes("in the turn") || leg.stages.length < 2;
  const eye = camera(steep ? -own.turned_deg[row] : -leg.heading, 6);
  tail.replaceChildren();
  draw(tail, "circle", { cy: 8, r: 52 });
  draw(tail, "path", { d: "M-52 8H52", class: "rule" });
  draw(tail, "text", { y: -50, "text-anchor": "middle" }, "from behind");
  drawAircraft(tail, "own", attitude(own, row), eye, [0, 8], 44);
}

// The figure fills the picture, which moves only as far as it must to keep the aircraft in it.
function framing(own, row, leg, eye, width, height) {
  const flat = (place) => [dot(place, eye[0]), dot(place, eye[1])];
  const whole = leg.stages.length < 2;
  const first = whole ? leg.edges[0] : Math.max(leg.edges[1] - 25, leg.edges[0]);
  const end = whole ? leg.end : Math.min(leg.edges.at(-2) + 30, leg.end);
  const rows = Array.from({ length: Math.max(end - first, 1) }, (_, k) => Math.min(first + k, own.length - 1));
  const points = [...rows.map((at) => placeOf(own, at)), ...leg.ideal].map(flat);
  const spans = [0, 1].map((k) => extent(points.map((point) => point[k])));
  const room = [width - 70, height - 80];
  const fits = spans.map(([low, high], k) => room[k] / Math.max(high - low, LEAST_FT / (k + 1)));
  const zoom = Math.max(Math.min(...fits), width / WIDEST_FT);
  const centre = flat(placeOf(own, row)).map((now, k) =>
    clamp((spans[k][0] + spans[k][1]) / 2, now - room[k] / 2 / zoom, now + room[k] / 2 / zoom));
  const screen = (place) => flat(place).map((value, k) => (value - centre[k]) * zoom + [width, height][k] / 2);
  return { screen, zoom, rows, floor: extent([own.up[row], ...rows.map((at) => own.up[at])])[0] - 30 / zoom };
}

function drawGround(sky, own, row, { screen, zoom, floor, rows }, width, height) {
  const step = round(70 / zoom);
  const [x, y] = placeOf(own, row).map((value) => Math.round(value / step) * step);
  const reach = Math.ceil(width / zoom / step);
  const lines = Array.from({ length: 2 * reach + 1 }, (_, k) => (k - reach) * step).flatMap((offset) => [
    [[x + offset, y - reach * step], [x + offset, y + reach * step]],
    [[x - reach * step, y + offset], [x + reach * step, y + offset]],
  ]);
  draw(sky, "path", { d: lines.map((ends) => through(ends.map((end) => screen([...end, floor])))).join(""), class: "rule", opacity: 0.6 });
  const shadow = rows.map((at) => screen([own.ahead[at], own.right[at], floor]));
  draw(sky, "path", { d: through(shadow), class: "rule", "stroke-width": 4 });
  const place = placeOf(own, row);
  draw(sky, "path", { d: through([screen(place), screen([place[0], place[1], floor])]), class: "axis", opacity: 0.6 });
  draw(sky, "path", { d: `M10 ${height - 14}v4h${step * zoom}v-4`, class: "axis" });
  draw(sky, "text", { x: 10, y: height - 19 }, `${step.toLocaleString("en")} ft`);
}

function drawPath(sky, own, first, end, screen) {
  for (let from = first, to = from; from < end - 1; from = to) {
    while (to < end - 1 && own.state[to] === own.state[from]) to++;
    const points = Array.from({ length: to - from + 1 }, (_, k) => screen(placeOf(own, from + k)));
    const path = draw(sky, "path", { d: through(points), class: "line own" });
    if (own.state[from] && byId("states")) path.style.setProperty("--tint", `var(--s${(own.state[from] - 1) % 8})`);
  }
}

// The other flight is moved so that both begin the figure at one point.
function drawOther(sky, own, other, row, eye, screen, size) {
  const k = legAt(own, row);
  const [a, b] = [own.legs[k], other.legs[k]];
  if (!b) return;
  const begun = (flight, leg) => placeOf(flight, Math.min(leg.edges[leg.stages.length > 1 ? 1 : 0], flight.length - 1));
  const [here, there] = [begun(own, a), begun(other, b)];
  const moved = (at) => screen(placeOf(other, at).map((value, axis) => value + here[axis] - there[axis]));
  draw(sky, "path", { d: through(Array.from({ length: b.end - b.edges[0] }, (_, n) => moved(b.edges[0] + n))), class: "line other" });
  const at = matching(own, other, row);
  if (at < other.length) drawAircraft(sky, "other", attitude(other, at), eye, moved(at), size * 0.85);
}

function drawSky(own, other, row, view, pins) {
  const sky = byId("sky");
  const { width, height } = sky.getBoundingClientRect();
  if (Math.min(width, height) < 100) return;
  const k = legAt(own, row);
  const leg = own.legs[k];
  const [round, high] = VIEWS[view || leg.view];
  const eye = camera(round - leg.heading, high);
  const frame = framing(own, row, leg, eye, width, height);
  const [first, end] = [Math.max(leg.edges[0] - 100, 0), own.legs[k + 1]?.edges[0] + 1 || own.length];
  const size = clamp(width / 24, 21, 32);
  sky.replaceChildren();
  drawGround(sky, own, row, frame, width, height);
  draw(sky, "path", { d: through(leg.ideal.map(frame.screen)), class: "ideal" });
  if (leg.ideal.length) {
    draw(sky, "path", { d: `M${width - 74} 15h24`, class: "ideal" });
    draw(sky, "text", { x: width - 44, y: 19 }, "ideal");
  }
  drawPath(sky, own, first, end, frame.screen);
  if (other) drawOther(sky, own, other, row, eye, frame.screen, size);
  pins.forEach(({ at, look, label }, n) => {
    if (at < first || at >= end) return;
    const stacked = pins.slice(0, n).filter((pin) => Math.abs(pin.at - at) < 6).length;
    const pin = draw(sky, "g", { class: `pin ${look}`, transform: `translate(${frame.screen(placeOf(own, at))})` });
    draw(pin, "path", { d: `M0 0V${-14 - 19 * stacked}`, class: "axis" });
    draw(pin, "circle", { cy: -22 - 19 * stacked, r: 9 });
    draw(pin, "text", { y: -18 - 19 * stacked }, label);
  });
  drawAircraft(sky, "own", attitude(own, row), eye, frame.screen(placeOf(own, row)), size);
  drawTail(own, row, leg);
}
