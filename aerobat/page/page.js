// The address names the flight and the one beside it, such as #12 or #12-3. So links and Back work.

const [scrubber, play, view, pace] = ["scrubber", "play", "view", "pace"].map(byId);
let own, other, pins, moveCursors, playing;

const byMark = (some) => some.toSorted((a, b) => a.mark - b.mark);
const alike = (flight) => flights.filter((each) => each !== flight && each.figure === flight.figure);

// A take gets a middling flight of the autopilot, or else the best other take.
function companion(flight) {
  const [flown, takes] = ["flight", "take"].map((kind) => byMark(alike(flight).filter((each) => each.kind === kind)));
  return flight.kind === "take" ? (flown[flown.length >> 1] ?? takes.at(-1)) : undefined;
}

function showHands(whose, flight, row) {
  const hands = document.querySelector(`.hands.${whose}`);
  hands.style.display = flight && row < flight.length ? "" : "none";
  if (hands.style.display) return;
  const [stick, lever, pedal] = hands.children;
  stick.setAttribute("cx", 50 + 45 * flight.aileron[row]);
  stick.setAttribute("cy", 63 - 45 * flight.elevator[row]);
  lever.setAttribute("y", 105.5 - 90 * flight.throttle[row]);
  pedal.setAttribute("x", 47.5 + 45 * flight.rudder[row]);
}

function show() {
  if (!own) return;
  const row = scrubber.valueAsNumber;
  const leg = own.legs[legAt(own, row)];
  drawSky(own, other, row, view.value, pins);
  moveCursors(row);
  showHands("own", own, row);
  showHands("other", other, other && matching(own, other, row));
  byId("engine").textContent = own.starter[row] ? "starter on" : own.magnetos[row] ? "" : "magnetos off";
  document.querySelectorAll("#states li").forEach((item, k) => item.classList.toggle("active", k + 1 === own.state[row]));
  const where = row >= leg.end ? "on to the next figure" : leg.stages.length > 1 ? leg.stages[stageAt(leg, row)] : "";
  const height = `${Math.abs(own.up[row]).toFixed(0)} ft ${own.up[row] < 0 ? "below" : "above"} the start`;
  const parts = [`${own.elapsed_s[row].toFixed(1)} s`, own.legs.length > 1 && leg.figure, where,
    `${own.airspeed_kt[row].toFixed(0)} kt`, `${own.load_factor_g[row].toFixed(1)} g`, height];
  scrubber.ariaValueText = byId("readout").textContent = parts.filter(Boolean).join(", ");
}

function seek(row) {
  scrubber.value = row;
  show();
}

function toggle(on = !playing) {
  cancelAnimationFrame(playing);
  playing = 0;
  play.textContent = on ? "Pause" : "Play";
  if (!on) return;
  let row = scrubber.valueAsNumber % (own.length - 1);
  let before;
  const advance = (now) => {
    row += ((now - (before ?? now)) / 100) * pace.value;
    before = now;
    if (Math.floor(row) !== scrubber.valueAsNumber) seek(Math.floor(row));
    if (row < own.length - 1) playing = requestAnimationFrame(advance);
    else toggle(false);
  };
  playing = requestAnimationFrame(advance);
}

function showRemarks() {
  const last = own.length - 1;
  pins = [
    ...own.faults.map(([text, at, fatal], n) =>
      ({ text: fatal ? `${text} This failed the flight.` : text, at, label: n + 1, title: `Fault ${n + 1}`, look: fatal ? "failed" : "completed" })),
    ...own.tips.map(([text, at], n) => ({ text, at, label: "AB"[n], title: `Advice ${"AB"[n]}`, look: "clean" })),
  ].map((pin) => ({ ...pin, at: Math.min(pin.at, last) }));
  byId("remarks").replaceChildren(...pins.map(({ text, at, title, look }) => {
    const item = Object.assign(document.createElement("li"), { className: look });
    const onclick = () => {
      toggle(false);
      seek(at);
      byId("window").scrollIntoView({ block: "nearest" });
    };
    item.append(Object.assign(document.createElement("button"), { textContent: title, onclick }), text);
    return item;
  }));
  const lost = Object.entries(own.lost).toSorted((a, b) => b[1] - a[1]).map(([cause, points]) => `${cause} ${points.toFixed(1)}`);
  byId("lost").textContent = own.outcome !== "failed" && lost.length ? `Points lost: ${lost.join("; ")}.` : "";
  const named = (flight, className) => Object.assign(document.createElement("b"), { textContent: flight.name, className: `tag ${className}` });
  const beside = other ? [", and ", named(other, "other"), " stretched so that the stages of the figure line up"] : [];
  byId("key").replaceChildren(named(own, "own"), ...beside, ". Click a chart to go to that moment.");
}

const option = (flight) => new Option(`${flight.name} (${flight.mark.toFixed(1)}, ${flight.outcome})`, flights.indexOf(flight));

async function follow() {
  const address = location.hash;
  const first = (document.querySelector("#flights a") ?? document.querySelector("#takes a")).hash;
  const [, one, two] = address.match(/^#(\d+)(?:-(\d*))?$/) ?? [];
  const chosen = flights[one] ?? flights[first.slice(1)];
  const beside = two === undefined ? companion(chosen) : flights[two];
  const unpacked = await Promise.all([chosen, beside].map((flight) => flight && unpack(flight)));
  if (address !== location.hash) return;
  const same = own?.rows === chosen.rows;
  [own, other] = unpacked;
  toggle(false);
  byId("own").value = flights.indexOf(chosen);
  byId("other").replaceChildren(new Option("nothing", ""), ...alike(chosen).map(option));
  byId("other").value = beside ? flights.indexOf(beside) : "";
  byId("shown").textContent = `${own.name}: ${own.outcome}` + (own.outcome === "failed" ? "" : `, mark ${own.mark.toFixed(1)}`);
  scrubber.max = own.length - 1;
  showRemarks();
  moveCursors = drawTraces(own, other, pins, (time) => {
    toggle(false);
    seek(own.elapsed_s.findLastIndex((each) => each <= time));
  });
  const { edges } = own.legs[0];
  seek(same ? scrubber.value : edges.length > 2 ? (edges[1] + edges.at(-2)) >> 1 : 0);
}

byId("own").append(...flights.map(option));
byId("own").onchange = () => (location.hash = byId("own").value);
byId("other").onchange = () => (location.hash = `${byId("own").value}-${byId("other").value}`);
scrubber.oninput = () => {
  toggle(false);
  show();
};
view.onchange = show;
play.onclick = () => toggle();
addEventListener("hashchange", follow);
addEventListener("click", ({ target }) => {
  if (target.closest("a")) {
    // After the address has changed, so that Back returns to where the link was.
    setTimeout(() => {
      byId("shown").scrollIntoView();
      byId("shown").focus();
    });
  } else if (target.dataset?.reveals) {
    const hidden = byId(target.dataset.reveals).querySelectorAll("[hidden]");
    hidden.forEach((item) => (item.hidden = false));
    hidden[0].querySelector("a").focus();
    target.remove();
  }
});
new ResizeObserver(show).observe(byId("window"));
drawSummaries();
follow();
