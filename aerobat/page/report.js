const byId = (id) => document.getElementById(id);
const { flights, colours, edges } = JSON.parse(byId("replay").textContent);
const [sky, diagram, scrubber, choice, play] = ["sky", "diagram", "scrubber", "choice", "play"].map(byId);
let flight, toSky, aircraft, timer;

function draw(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function drawDiagram() {
  const y = (state) => 60 * state - 38;
  diagram.setAttribute("viewBox", `0 0 210 ${Math.max(y(colours.length - 1) + 24, 1)}`);
  const head = draw(diagram, "marker", { id: "head", orient: "auto", refX: 6, refY: 3, overflow: "visible" });
  draw(head, "path", { d: "M0 0L6 3L0 6z" });
  for (const [from, to, text] of edges) {
    const next = to === from + 1;
    const bend = to > from ? 8 : -8;
    const d = next ? `M40 ${y(from) + 16}V${y(to) - 17}` : `M24 ${y(from)}Q${bend} ${(y(from) + y(to)) / 2} 23 ${y(to)}`;
    draw(draw(diagram, "path", { d, fill: "none", stroke: "#566070", "marker-end": "url(#head)" }), "title", {}, text);
    if (next) draw(diagram, "text", { x: 52, y: y(from) + 34 }, text);
  }
  return colours.slice(1).map((fill, index) => {
    const node = draw(diagram, "g", { id: `state-${index + 1}` });
    draw(node, "circle", { cx: 40, cy: y(index + 1), r: 16, fill, stroke: fill });
    draw(node, "text", { x: 40, y: y(index + 1) + 4, "text-anchor": "middle" }, index + 1);
    return node;
  });
}

function choose() {
  flight = flights[choice.selectedIndex];
  const [left, , low, high] = [flight.x, flight.y].flatMap((v) => [Math.min(...v), Math.max(...v)]);
  const scale = Math.min(220 / (high - low + 1), 0.15);
  toSky = (i) => [20 + (flight.x[i] - left) * scale, 130 - (flight.y[i] - (low + high) / 2) * scale];
  sky.replaceChildren();
  flight.x.slice(1).forEach((_, i) => {
    const stroke = colours[flight.state[i]] ?? colours[0];
    draw(sky, "path", { d: `M${toSky(i)}L${toSky(i + 1)}`, stroke, "stroke-width": 2.5, "stroke-linecap": "round" });
  });
  aircraft = draw(sky, "path", { d: "M13 0L6 -4H-8L-12 -10H-14L-13 1L6 3z", fill: "#1c2330" });
  scrubber.max = flight.x.length - 1;
  show();
}

function show() {
  const i = scrubber.valueAsNumber;
  sky.setAttribute("viewBox", `${Math.max(toSky(i)[0] - 480, 0)} 0 600 260`);
  aircraft.setAttribute("transform", `translate(${toSky(i)}) rotate(${-flight.nose[i]})`);
  nodes.forEach((node, index) => node.classList.toggle("active", index + 1 === flight.state[i]));
  byId("yoke").setAttribute("cx", 50 + 45 * flight.aileron[i]);
  byId("yoke").setAttribute("cy", 65 - 45 * flight.elevator[i]);
  byId("lever").setAttribute("y", 107.5 - 90 * flight.throttle[i]);
  byId("pedal").setAttribute("x", 47.5 + 45 * flight.rudder[i]);
  byId("magnetos").textContent = `magnetos ${["off", "right", "left", "both"][flight.magnetos[i]]}`;
  byId("starter").textContent = `starter ${flight.starter[i] ? "on" : "off"}`;
  byId("readout").textContent =
    `${flight.time[i].toFixed(1)} s, ${flight.kt[i].toFixed(0)} kt, ${flight.g[i].toFixed(1)} g, ` +
    `${flight.y[i].toFixed(0)} ft from the first height`;
}

function toggle() {
  const advance = () => {
    scrubber.value = (scrubber.valueAsNumber + 1) % flight.x.length;
    show();
  };
  timer = timer ? clearInterval(timer) : setInterval(advance, 50);
  play.textContent = timer ? "Pause" : "Play";
}

const nodes = drawDiagram();
for (const { label } of flights) choice.add(new Option(label));
choice.onchange = choose;
scrubber.oninput = show;
play.onclick = toggle;
choose();

for (const chart of document.querySelectorAll(".chart")) {
  const { data, layout } = JSON.parse(chart.textContent);
  const frame = { margin: { l: 40, r: 10, t: 10, b: 40 }, legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom" } };
  Plotly.newPlot(chart, data, { ...frame, ...layout }, { responsive: true, displayModeBar: false });
}
