// The one worker that answers every calculator. It starts on first use, and lasts from page to page.
import { keepRuntime } from "./offline.js";

const NO_NETWORK = /fetch|network|load failed|module|did not load/i; // Each browser has its own words for it.
const waiting = new Map();
let worker;
let sent = 0;
export let ready = false;

export function start() {
  if (worker) return;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("its script did not load");
  worker.onmessage = ({ data }) => {
    if (data.failed) return fail(data.failed);
    if (data.progress) {
      ready = data.progress === 1;
      if (ready) keepRuntime();
      return dispatchEvent(new CustomEvent("rulebook:progress", { detail: data.progress }));
    }
    waiting.get(data.id)(data.reply);
    waiting.delete(data.id);
  };
  const files = Object.entries(rulebook.runtime).map(([role, path]) => [role, new URL(path, rulebook.root).href]);
  worker.postMessage({ files: Object.fromEntries(files) });
}

export function ask(request) {
  start();
  return new Promise((resolve) => {
    waiting.set(++sent, resolve);
    worker.postMessage({ id: sent, request });
  });
}

// The next question starts a new worker, so trying again is just asking again.
function fail(reason) {
  worker.terminate();
  worker = undefined;
  ready = false;
  waiting.clear();
  const detail = NO_NETWORK.test(reason) ? "Connect once to download it, and it will work offline after that." : `The cause: ${reason}.`;
  dispatchEvent(new CustomEvent("rulebook:failed", { detail }));
}
