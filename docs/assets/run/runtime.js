// The page's one Python: started on first use, and given to one job at a time.

import { CHARACTERS, GRACE_SECONDS, LINES, PICTURE_BYTES, PICTURES } from "./limits.js";

// Python is gone, with its variables; the next job starts a new one. The message is the reader's.
export class Interrupted extends Error {}

const LIMITS = {
  lines: LINES,
  characters: CHARACTERS,
  pictures: PICTURES,
  pictureBytes: PICTURE_BYTES,
};

// The reader's files, name -> bytes. They are kept here so that a new Python gets them too.
export const files = new Map();
const delivered = new WeakMap(); // bytes -> the worker that has them

let worker = null;
let interrupt = null; // rejects what waits for the worker
let queue = Promise.resolve();
let stops = 0;

function end(message) {
  worker?.terminate();
  worker = null;
  interrupt?.(new Interrupted(message));
}

// Ends the running job and those that wait for it.
export function stop() {
  stops += 1;
  end("Durduruldu.");
}

function listen(listeners, failure) {
  const mine = worker;
  const heard = new Promise((resolve, reject) => {
    interrupt = reject;
    mine.onerror = (event) => {
      event.preventDefault();
      if (mine === worker) end(failure);
    };
    mine.onmessage = ({ data }) => {
      if (mine !== worker) return;
      if (data.reply) resolve(data.reply);
      else if (data.progress) listeners.onProgress?.(data.progress);
      else if ("text" in data) listeners.onText?.(data.text);
      else if (data.picture) listeners.onPicture?.(JSON.parse(data.picture));
      else {
        console.warn(data.failure);
        end(failure);
      }
    };
  });
  return heard.finally(() => {
    interrupt = null;
  });
}

// Calls Python with JSON values. Resolves to { value } or { error }, with
// `cut`, `picturesCut` and the `files` that it wrote.
async function call(name, values, seconds, listeners = {}) {
  const answered = listen(listeners, "Python çöktü. Kodun yerinde; yeniden çalıştırabilirsin.");
  const fresh = [...files].filter(([, bytes]) => delivered.get(bytes) !== worker);
  for (const [, bytes] of fresh) delivered.set(bytes, worker);
  worker.postMessage({ name, values, files: fresh, limits: { seconds, ...LIMITS } });
  const late = `Kod ${seconds} saniyede bitmediği için durduruldu.`;
  const timer = setTimeout(end, (seconds + GRACE_SECONDS) * 1000, late);
  return answered.finally(() => clearTimeout(timer));
}

// Runs `job(call)` once Python is up and free.
export function withPython(job, onProgress) {
  const stopsBefore = stops;
  const result = queue.then(async () => {
    if (stops !== stopsBefore) throw new Interrupted("Durduruldu.");
    if (!worker) {
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      await listen({ onProgress }, "Python yüklenemedi. Bağlantını denetle ve yeniden dene.");
    }
    return job(call);
  });
  queue = result.catch(() => {});
  return result;
}
