// The scalar network as boxes and arrows: left to right where there is room, otherwise downwards.

import { box } from "./controls.js";
import d3 from "./d3.js";

// A node stands at a stage of the chain, on it (lane 0) or beside it, and feeds the node `to`.
const NODES = [
  { name: "w1", stage: 0, lane: -1, to: "z1" },
  { name: "x", stage: 0, lane: 0, to: "z1" },
  { name: "b1", stage: 0, lane: 1, to: "z1" },
  { name: "z1", stage: 1, lane: 0, to: "a" },
  { name: "w2", stage: 2, lane: -1, to: "z2" },
  { name: "a", stage: 2, lane: 0, to: "z2" },
  { name: "b2", stage: 2, lane: 1, to: "z2" },
  { name: "z2", stage: 3, lane: 0, to: "p" },
  { name: "p", stage: 4, lane: 0, to: "L" },
  { name: "y", stage: 4, lane: 1, to: "L" },
  { name: "L", stage: 5, lane: 0 },
];
const [WIDTH, HEIGHT] = [96, 40];

// `point` turns a distance along the chain and one across it into x and y. `half` is half a box.
const ACROSS = {
  point: (along, across) => [along, across],
  pitch: [120, 80],
  half: [WIDTH / 2, HEIGHT / 2],
  factorAt: { chain: [0, -32], side: [8, -10] },
};
const DOWN = {
  point: (along, across) => [across, along],
  pitch: [62, 104],
  half: [HEIGHT / 2, WIDTH / 2],
  factorAt: { chain: [36, 0], side: [0, 3] },
};

const symbol = (name) => name.replace("1", "₁").replace("2", "₂");

/** The corners of the link that leaves `node`, and the place of its slope. */
function route({ stage, lane }, { point, pitch, half, factorAt }) {
  const from = [stage * pitch[0] + half[0], lane * pitch[1]];
  const next = (stage + 1) * pitch[0];
  const corners = lane
    ? [from, [next, from[1]], [next, lane * half[1]]]
    : [from, [next - half[0], 0]];
  const [x, y] = point((from[0] + corners[1][0]) / 2, from[1]);
  const [dx, dy] = lane ? factorAt.side : factorAt.chain;
  return { corners: corners.map((corner) => point(...corner)), label: [x + dx, y + dy] };
}

function arrow(corners) {
  const [[x0, y0], [x, y]] = corners.slice(-2);
  const [u, v] = [Math.sign(x - x0), Math.sign(y - y0)];
  const barb = (side) => [x - 7 * u + side * v, y - 7 * v + side * u];
  return `${d3.line()(corners)}M${barb(4)}L${x},${y}L${barb(-4)}`;
}

export function graph() {
  const svg = d3.create("svg").attr("role", "img");
  const linked = NODES.filter((node) => node.to);
  const links = svg.selectAll().data(linked).join("path");
  const factors = svg.selectAll().data(linked).join("text").attr("class", "note orange");
  const nodes = svg.selectAll().data(NODES).join("g");
  nodes.attr("data-node", (node) => node.name);
  nodes
    .append("rect")
    .attr("x", -WIDTH / 2)
    .attr("y", -HEIGHT / 2)
    .attr("width", WIDTH)
    .attr("height", HEIGHT)
    .attr("rx", 6);
  const values = nodes.append("text").attr("class", "value");
  const slopes = nodes.append("text").attr("class", "slope").attr("y", 10);
  const plot = box("plot", svg.node());
  let layout = ACROSS;
  let scene;

  function paint() {
    const { steps, colour } = scene;
    const now = steps.at(-1);
    const written = Object.assign({}, ...steps.map((step) => step.writes));
    const slope = ({ name }) => written[`d${name}`]?.number;
    const touches = (names, { name }) => names.includes(name) || names.includes(`d${name}`);
    const isMade = (node) => now.phase !== "start" && touches(Object.keys(now.writes), node);
    const isLive = (node) => (now.phase === "backward" ? isMade(node) : node.to in now.writes);

    const { point, pitch, half } = layout;
    const corner = point(-half[0] - 2, -pitch[1] - half[1] - 2);
    const size = point(5 * pitch[0] + 2 * half[0] + 4, 2 * (pitch[1] + half[1]) + 4);
    svg.attr("viewBox", [...corner, ...size].join(" "));
    nodes.attr("transform", (n) => `translate(${point(n.stage * pitch[0], n.lane * pitch[1])})`);
    nodes
      .attr(
        "class",
        (node) => `node ${isMade(node) || touches(now.reads, node) ? colour : "muted"}`,
      )
      .classed("made", isMade)
      .classed("read", (node) => touches(now.reads, node))
      .classed("empty", (node) => !(node.name in written));
    values
      .attr("y", (node) => (slope(node) ? -8 : 0))
      .text(({ name }) => {
        const { sign, number } = written[name] ?? { sign: "=", number: "?" };
        return `${symbol(name)} ${sign} ${number}`;
      });
    slopes.text((node) => (slope(node) ? `∂L/∂${symbol(node.name)} ${slope(node)}` : ""));
    links
      .attr("class", (node) => {
        if (isLive(node)) return `line ${colour}`;
        return `line thin ${slope(node) ? "orange" : "muted"}`;
      })
      .attr("d", (node) => {
        const { corners } = route(node, layout);
        return arrow(slope(node) ? corners.reverse() : corners);
      });
    factors
      .attr("transform", (node) => `translate(${route(node, layout).label})`)
      .text(({ name }) => steps.find((step) => `d${name}` in step.writes)?.factor ?? "");
    const texts = [...values, ...slopes].map((text) => text.textContent).filter(Boolean);
    svg.attr("aria-label", `Ağın şeması: ${texts.join("; ")}`);
  }

  new ResizeObserver(([{ contentRect }]) => {
    layout = contentRect.width > 2 * contentRect.height ? ACROSS : DOWN;
    if (scene) paint();
  }).observe(plot);

  return {
    node: plot,
    /** Shows what `steps` have written, and marks the last one's work in `colour`. */
    draw(steps, colour) {
      scene = { steps, colour };
      paint();
    },
  };
}
