// Start, one epoch, reset; the counter; and a line for Python's download and for remarks.

import { element, write } from "../common/dom.js";
import { button } from "../widgets/controls.js";
import { part } from "./parts.js";

export function transport({ onToggle, onStep, onReset }) {
  const toggle = button("Başlat", onToggle, "play-start");
  const epoch = element("b", { "data-epoch": 0 }, "0");
  const counter = part("counter", element("span", {}, "Dönem"), epoch);
  const buttons = [toggle, button("Bir dönem", onStep), button("Sıfırla", onReset)];
  const bar = element("progress", { "aria-label": "Python indiriliyor" });
  const words = element("span", { role: "status" });
  const size = element("span", { class: "widget-hint" });
  const remark = part("remark", words, size, bar);
  let loading = false;

  /** While Python loads, the line is the download's. */
  function say(sentence = "") {
    if (loading) return;
    write(words, sentence);
    write(size, "");
    bar.hidden = true;
    remark.classList.toggle("said", sentence !== "");
  }

  /** Without an argument, the download is over. */
  function progress({ loaded, total, sizes } = {}) {
    if (!total && !loading) return;
    loading = false;
    if (!total) return say();
    say(loaded < total ? "Python indiriliyor…" : "Python başlatılıyor…");
    loading = true;
    bar.hidden = false;
    if (loaded < total) bar.value = loaded / total;
    else bar.removeAttribute("value");
    write(size, sizes);
  }

  /** On a phone the reader may be far below the line. */
  const reveal = () => remark.scrollIntoView({ block: "nearest" });

  function showRunning(running) {
    write(toggle, running ? "Duraklat" : "Başlat");
    toggle.classList.toggle("running", running);
  }

  function showEpoch(count) {
    if (epoch.dataset.epoch === `${count}`) return;
    epoch.dataset.epoch = count;
    write(epoch, `${count}`);
  }

  say();
  const node = part("transport", ...buttons, counter);
  return { node, toggle, remark, say, reveal, progress, showRunning, showEpoch };
}
