// Lays the panels out, and draws the newest picture when the screen is ready for one.

import { write } from "../common/dom.js";
import { key } from "../widgets/chart.js";
import { box } from "../widgets/controls.js";
import { arrange } from "./arrange.js";
import { builder } from "./builder.js";
import { health } from "./health.js";
import { losses } from "./losses.js";
import { network } from "./network.js";
import { card, menu, part, rates } from "./parts.js";
import { pen } from "./pen.js";
import { pin } from "./pin.js";
import { plane } from "./plane.js";
import { sources } from "./sources.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** `set` hears the reader's changes to the settings. The other arguments are finished parts. */
export function view(index, { set, controls, challenge, file, drawings, away }) {
  const { choices, limits } = index;
  const menus = Object.fromEntries(
    Object.entries(choices)
      .filter(([name]) => name !== "data")
      .map(([name, own]) => [name, menu(own.label, own.options, (to) => set({ [name]: to }))]),
  );
  const row = (...names) => part("menus", ...names.map((name) => menus[name].node));
  const data = sources(index, (name) => set({ data: name }));
  const shape = builder(limits, (hidden) => set({ hidden }));
  const [picture, diagram, curves, signs] = [plane(draw), network(), losses(), health(limits)];
  const kept = pin(index, () => shown, draw);
  const ink = pen({
    surface: picture.surface,
    blank: index.blank,
    most: limits.points,
    drawings,
    onPoints: (points, finished) => set({ points }, finished),
    onMove: draw,
    onFull: () => controls.say(`En çok ${limits.points} nokta çizebilirsin.`),
  });
  const [amounts, about] = [row("size", "noise"), box("hint")];
  const schedule = part("schedule");
  const keys = [key("artı ağırlık", "neuron"), key("eksi ağırlık", "minus dashed")];
  const ramp = part("ramp", "çıktı: az", part("shade"), "çok");
  const legend = part("legend", ...keys, ramp, signs.count);
  curves.node.append(kept.about);
  const panels = part("panels");
  const inside = [row("activation", "start", "seed"), shape.widths, diagram.node, legend];
  const named = {
    transport: controls.node,
    training: part("training", row("optimizer", "rate", "batch", "l2", "dropout"), schedule),
    data: card("data", "Veri", [], data.node, amounts, file.node, about),
    network: card("network", "Ağ", [shape.depth], ...inside),
    stage: part("stage", picture.node, controls.remark),
    losses: curves.node,
    health: signs.node,
    tools: card("tools", "Bu koşu", [], part("buttons", kept.toggle, ...away.buttons)),
  };
  arrange(panels, named, ink.node);
  const board = part("board", challenge.node, panels, away.panel);
  let shown, waiting, source;
  let [drawnAt, turn] = [0, 0];

  function draw() {
    drawPanels(false);
  }

  /** In a `hurry` the large picture is drawn, and the three panels around it take turns. */
  function drawPanels(hurry) {
    cancelAnimationFrame(waiting);
    if (!shown) return;
    drawnAt = performance.now();
    const { settings, scene, frame, recorded } = shown;
    const { pinned, overlaps } = kept.show(shown);
    const classes = scene.classes.length;
    const sizes = [classes ? 2 : 1, ...settings.hidden, classes > 2 ? classes : 1];
    const what = classes ? "karar sınırı" : "ağın çizdiği eğri";
    picture.draw({
      ...shown,
      pinned: overlaps && pinned,
      label: frame ? `Noktalar ve ${frame.epoch}. dönemde ${what}.` : "Noktalar.",
      extra: settings.data === "cizim" ? [ink.mark] : [],
    });
    const others = [
      () => diagram.draw(sizes, frame),
      () => curves.draw({ settings, scene, frame, pinned }),
      () => signs.draw(settings, frame),
    ];
    for (const other of hurry ? [others[turn++ % others.length]] : others) other();
    write(about, scene.note);
    write(schedule, settings.changes.length ? `Bu koşuda öğrenme oranı: ${rates(settings)}` : "");
    controls.showEpoch(frame && !recorded ? frame.epoch : 0);
  }

  /** `{ settings, scene, frame, recorded }`. With reduced motion a run is a picture a second. */
  function show(next, running = false) {
    shown = next;
    cancelAnimationFrame(waiting);
    if (!running || !next.frame?.epoch) draw();
    else if (!stillness.matches || performance.now() - drawnAt > 1000) {
      waiting = requestAnimationFrame(() => drawPanels(!stillness.matches));
    }
  }

  /** `free` lists what a challenge lets the reader change. */
  function showSettings(settings, free) {
    const locked = (name) => Boolean(free) && !free.includes(name);
    for (const [name, own] of Object.entries(menus)) own.show(settings[name], locked(name));
    data.show(settings.data);
    shape.show(settings, locked("hidden"));
    ink.show(settings);
    file.show(settings);
    amounts.hidden = !(settings.data in index.samples);
    // None of the reader's own points goes missing unasked.
    if (source !== settings.data) picture.held.checked = amounts.hidden;
    source = settings.data;
  }

  function showRunning(running) {
    controls.showRunning(running);
    curves.results.setAttribute("aria-busy", running);
    if (!running) draw();
  }

  return { node: board, show, showSettings, showRunning, rate: menus.rate, sketch: ink.sketch };
}
