// A titled plot that fills its box. It is given all its marks anew for each frame.

import { element } from "../common/dom.js";
import { plain } from "../common/format.js";
import { box } from "./controls.js";
import d3 from "./d3.js";

const MARGIN = { top: 6, right: 16, bottom: 32, left: 38 };

// A mark is a function of `place`, which turns a point of the data into pixels. `look` names
// classes of look.css: a colour and a kind.

export const line = (points, look) => (place) => ({
  look: `line ${look}`,
  d: d3.line().digits(1)(points.map(place)),
});

export const area = (rings, look) => (place) => ({
  look: `area ${look}`,
  d: rings.map((ring) => `${d3.line().digits(1)(ring.map(place))}Z`).join(""),
});

const SHAPES = {
  circle: (r) => `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`,
  triangle: (r) => `m0,${-1.3 * r}l${1.2 * r},${2.1 * r}h${-2.4 * r}z`,
  square: (r) => `m${-r},${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
  cross: (r) => `m${-r},${-r}l${2 * r},${2 * r}m0,${-2 * r}l${-2 * r},${2 * r}`,
  plus: (r) => `m${-r},0h${2 * r}m${-r},${-r}v${2 * r}`,
};

export const dots =
  (points, look, radius = 4, shape = "circle") =>
  (place) => ({
    look: `dots ${shape} ${look}`,
    d: points.map((point) => `M${place(point)}${SHAPES[shape](radius)}`).join(""),
  });

export const note =
  (point, text, look, [dx, dy] = [0, -10]) =>
  (place) => ({ look: `note ${look}`, text, x: place(point)[0] + dx, y: place(point)[1] + dy });

/** A legend's entry: a sample of a line, or of a dot if `shape` is given, and its meaning. */
export function key(text, look, shape) {
  const mark = shape ? dots([[9, 6]], look, 3.5, shape) : line(d3.zip([0, 18], [6, 6]), look);
  const drawn = mark((point) => point);
  const sample = d3.create("svg").attr("viewBox", "0 0 18 12").attr("aria-hidden", true);
  sample.append("path").attr("class", drawn.look).attr("d", drawn.d);
  return element("span", { class: "widget-key" }, sample.node(), text);
}

/**
 * `draw` takes axes as `{ domain, log, ticks }`, with a `format` or the ticks' own `texts`.
 * `onPick` gets the x that is pointed at.
 */
export function chart({ title, xLabel, keys = [], onPick }) {
  const svg = d3.create("svg").attr("role", "img");
  const [xAxis, yAxis] = [0, 1].map(() => svg.append("g").attr("class", "axis"));
  const xTitle = svg.append("text").attr("class", "axis-title").text(xLabel);
  const clipped = svg.append("svg");
  const notes = svg.append("g");
  const plot = box("plot", svg.node());
  let scene, width, height, x;
  let ruled = []; // what the axes were last drawn from

  function scale({ domain, log }, range) {
    return (log ? d3.scaleLog : d3.scaleLinear)(domain, range);
  }

  function axis(make, { ticks, texts, format = plain }, length) {
    const text = texts ? (_, index) => texts[index] : format;
    return make.ticks(4).tickValues(ticks).tickFormat(text).tickSize(-length).tickPadding(6);
  }

  function paint() {
    if (!scene || !width) return;
    const [top, left] = [MARGIN.top, scene.left ?? MARGIN.left];
    const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
    x = scale(scene.x, [left, right]);
    const y = scale(scene.y, [bottom, top]);
    const marks = scene.marks.map((mark) => mark((point) => [x(point[0]), y(point[1])]));

    svg.attr("aria-label", scene.label);
    if (right <= left || bottom <= top) return; // the margins have taken all the room
    const rules = [scene.x, scene.y, left, width, height];
    if (rules.some((own, i) => own !== ruled[i])) {
      ruled = rules;
      xAxis.attr("transform", `translate(0,${bottom})`);
      xAxis.call(axis(d3.axisBottom(x), scene.x, bottom - top));
      yAxis.attr("transform", `translate(${left},0)`);
      yAxis.call(axis(d3.axisLeft(y), scene.y, right - left));
      xTitle.attr("x", (left + right) / 2).attr("y", height - 3);
    }

    const spill = scene.flush ? 0 : 5; // room for a dot that sits on an axis
    const view = {
      x: left - spill,
      y: top - spill,
      width: right - left + 2 * spill,
      height: bottom - top + 2 * spill,
    };
    for (const [name, value] of Object.entries(view)) clipped.attr(name, value);
    clipped
      .attr("viewBox", Object.values(view).join(" "))
      .selectAll("path")
      .data(marks.filter((mark) => "d" in mark))
      .join("path")
      .each(function ({ look, d }) {
        // Writing even the same path again has the browser parse it and lay it out.
        if (this.getAttribute("class") !== look) this.setAttribute("class", look);
        if (this.getAttribute("d") !== d) d3.select(this).attr("d", d);
      });
    notes
      .selectAll("text")
      .data(marks.filter((mark) => "text" in mark))
      .join("text")
      .attr("class", (mark) => mark.look)
      .attr("x", (mark) => mark.x)
      .attr("y", (mark) => mark.y)
      .text((mark) => mark.text);
  }

  new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    paint();
  }).observe(plot);

  if (onPick) {
    // Not on pointerdown: a finger that lands here may only want to scroll the page.
    const pick = (event) => onPick(x.invert(d3.pointer(event)[0]));
    svg.classed("pickable", true).on("click", pick);
    svg.on("pointermove", (event) => {
      const sideways = Math.abs(event.movementX) > Math.abs(event.movementY);
      if (event.buttons && sideways) pick(event);
    });
  }

  return {
    node: box("chart", box("heading", element("b", {}, title), ...keys), plot),
    draw(next) {
      scene = next;
      paint();
    },
  };
}
