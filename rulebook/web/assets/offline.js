// The page's side of working offline.
const workers = navigator.serviceWorker;

export function stayCurrent(inUse) {
  workers?.register(new URL("service-worker.js", rulebook.root), { updateViaCache: "none" }).then(
    // An installed app can stay open for weeks, so look for a new deployment whenever it is looked at.
    (registration) => addEventListener("visibilitychange", () => registration?.update().catch(() => {})),
    () => {}, // The site works without it, only not offline.
  );
  // Reloading would lose what is being typed. The next page loads the new build anyway.
  workers?.addEventListener("message", ({ data }) => data.build !== rulebook.build && !inUse() && location.reload());
}

export function keepRuntime() {
  workers?.ready.then(({ active }) => active.postMessage("keep the runtime"));
}
