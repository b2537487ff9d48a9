// The page's flights: unpacking their rows, and finding the same place in two of them.

const byId = (id) => document.getElementById(id);
const { steps, flights, curves } = JSON.parse(byId("data").textContent);
const clamp = (x, low, high) => Math.min(Math.max(x, low), high);
const extent = (xs) => xs.reduce(([low, high], x) => [Math.min(low, x), Math.max(high, x)], [Infinity, -Infinity]);

async function unpack(flight) {
  const bytes = Uint8Array.from(atob(flight.rows), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const planes = new Int8Array(await new Response(stream).arrayBuffer());
  const half = planes.length / 2;
  const length = half / steps.length;
  const columns = steps.map(([name, perUnit], k) => {
    let sum = 0;
    const change = (at) => planes[half + at] * 256 + (planes[at] & 255);
    return [name, Float64Array.from({ length }, (_, row) => (sum += change(k * length + row)) / perUnit)];
  });
  return { ...flight, ...Object.fromEntries(columns), length };
}

const placeOf = (flight, row) => [flight.ahead[row], flight.right[row], flight.up[row]];
const legAt = (flight, row) => Math.max(flight.legs.findLastIndex((leg) => leg.edges[0] <= row), 0);
const stageAt = (leg, row) => clamp(leg.edges.findLastIndex((edge) => edge <= row), 0, leg.stages.length - 1);

// The row of `other` that is as far through the same stage. A long exit goes on second for second.
function matching(own, other, row) {
  const k = legAt(own, row);
  const [a, b] = [own.legs[k], other.legs[k]];
  if (a?.edges.length !== b?.edges.length || !a) return row;
  const stage = stageAt(a, row);
  const pace = (b.edges[stage + 1] - b.edges[stage]) / (a.edges[stage + 1] - a.edges[stage] || 1);
  return Math.round(b.edges[stage] + (row - a.edges[stage]) * pace);
}
