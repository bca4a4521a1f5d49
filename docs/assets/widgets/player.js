// A slider over a recorded run, with a button that plays it.

import { box, button, slider } from "./controls.js";
import d3 from "./d3.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function player(label, values, wanted, autoplay = false) {
  const time = slider(label, values, wanted);
  const toggle = button("Oynat", () => (timer ? pause() : play()), "main");
  const node = box("player", toggle, time.node);
  const arrival = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && play());
  let timer = null;

  function setTimer(next) {
    arrival.disconnect();
    clearInterval(timer);
    timer = next;
    toggle.textContent = timer ? "Duraklat" : "Oynat";
    // A screen reader is told where the run stops, not every frame on the way.
    for (const region of node.closest(".widget").querySelectorAll("[aria-live]")) {
      region.setAttribute("aria-busy", Boolean(timer));
    }
  }

  const pause = () => setTimer(null);

  function play() {
    // With reduced motion the run is a few still pictures in place of a film.
    const [stride, delay] = stillness.matches ? [Math.ceil(time.last / 8), 1000] : [1, 70];
    if (time.index() === time.last) time.go(0);
    const advance = () => {
      time.go(time.index() + stride);
      if (time.index() === time.last) pause();
    };
    setTimer(setInterval(advance, delay));
  }

  /** Stops at the recorded moment that is nearest to `value`. */
  function seek(value) {
    pause();
    time.go(d3.bisectCenter(values, value));
  }

  time.input.addEventListener("input", (event) => event.isTrusted && pause());

  if (autoplay && !stillness.matches) arrival.observe(node);

  return { node, seek, index: time.index };
}
