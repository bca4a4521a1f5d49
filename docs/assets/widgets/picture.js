// Shows what `lesson_code.draw` worked out: every number, tick and word comes from Python.

import { element } from "../common/dom.js";
import { styleSheet } from "../common/sheet.js";
import { area, chart, dots, key, line } from "./chart.js";
import { box } from "./controls.js";
import d3 from "./d3.js";
import { styled as look } from "./mount.js";

export const styled = Promise.all([look, styleSheet("picture.css", import.meta.url)]);

const CHARACTER = 6.5; // pixels of a tick's text

const lineLook = ({ colour, dashed }) => (dashed ? `${colour} dashed` : colour);

const MARKS = {
  area: ({ parts, colour }) => [area(parts, `${colour} region`)],
  border: ({ parts, colour }) => [area(parts, `${colour} outline`)],
  dots: ({ parts, colour, shape }) => [dots(parts[0], `${colour} sample`, 2.6, shape)],
  line: (mark) =>
    mark.parts.map((part) =>
      part.length > 1 ? line(part, lineLook(mark)) : dots(part, mark.colour, 2.6),
    ),
};

function plot({ x, y, marks, label }) {
  const keys = marks
    .filter(({ name }) => name)
    .map((mark) => key(mark.name, lineLook(mark), mark.kind === "dots" && mark.shape));
  const made = chart({ title: `↑ ${y.title}`, xLabel: `${x.title} →`, keys });
  made.draw({
    label,
    flush: marks[0].kind === "area",
    left: 12 + CHARACTER * Math.max(...y.texts.map((text) => text.length), 2),
    x,
    y,
    marks: marks.flatMap((mark) => MARKS[mark.kind](mark)),
  });
  return made.node;
}

function matrix({ names, counts, shares, label }) {
  const heading = (scope, text) => element("th", { scope }, text);
  const cell = (row, column) => {
    const [count, colour] = [counts[row][column], row === column ? "blue" : "orange"];
    const made = element("td", { class: count ? colour : "none" }, count);
    made.style.setProperty("--share", shares[row][column]);
    return made;
  };
  const table = element(
    "table",
    { class: "widget-matrix" },
    element("caption", {}, "satır: gerçek, sütun: tahmin"),
    element("tr", {}, element("td"), ...names.map((name) => heading("col", name))),
    ...names.map((name, row) =>
      element("tr", {}, heading("row", name), ...names.map((_, column) => cell(row, column))),
    ),
  );
  const scroller = { class: "widget-scroller", tabindex: 0, role: "group", "aria-label": label };
  return element("div", scroller, table);
}

function images({ pixels, names, width, height, label }) {
  const tiles = pixels.map((own, index) => {
    const canvas = element("canvas", { width, height });
    const image = new ImageData(Uint8ClampedArray.from(own), width, height);
    canvas.getContext("2d").putImageData(image, 0, 0);
    return element("div", {}, canvas, names[index]);
  });
  const told = [label, names.filter(Boolean).join(", ")].join(" ").trim();
  return element("div", { class: "widget-images", role: "img", "aria-label": told }, ...tiles);
}

function graph({ view, boxes, lines, label }) {
  const svg = d3.create("svg").attr("viewBox", view.join(" ")).attr("aria-hidden", true);
  svg.style("width", `${view[2]}px`).style("min-width", `${0.8 * view[2]}px`);
  for (const corners of lines) svg.append("polyline").attr("points", corners.join(" "));
  for (const { x, y, width, height, colour, name, value, grad } of boxes) {
    const node = svg.append("g").attr("transform", `translate(${x} ${y})`);
    const frame = node.append("rect").attr("class", colour).attr("rx", 5);
    frame.attr("x", -width / 2).attr("y", -height / 2);
    frame.attr("width", width).attr("height", height);
    const write = (text, across, down, anchor) =>
      node.append("text").text(text).attr("x", across).attr("y", down).attr("text-anchor", anchor);
    write(name, 0, -4, "middle").attr("font-weight", 700);
    write(value, grad ? 7 - width / 2 : 0, 13, grad ? "start" : "middle");
    write(grad, width / 2 - 7, 13, "end").attr("class", "orange");
  }
  const scroller = { class: "widget-expression", tabindex: 0, role: "img", "aria-label": label };
  return element("div", scroller, svg.node());
}

export function picture(given) {
  const body = { chart: plot, matrix, images, graph }[given.kind](given);
  const frame = element("div", { class: "widget picture" }, body);
  if (given.title) frame.prepend(element("b", {}, given.title));
  if (given.note) frame.append(box("hint", given.note));
  return frame;
}
