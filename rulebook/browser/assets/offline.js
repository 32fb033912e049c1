// The page's side of working offline.
const workers = navigator.serviceWorker;

export function stayCurrent(inUse) {
  const registration = workers?.register(new URL("service-worker.js", rulebook.root), { updateViaCache: "none" });
  // An installed app can stay open for weeks, so look for a new deployment whenever it is looked at.
  // Failing to is no fault: the site works without the worker, and the worker without a network.
  const check = () => registration?.then((found) => found?.update()).catch(() => {});
  addEventListener("visibilitychange", check);
  check();
  // Reloading would lose what is being typed. The next page loads the new build anyway.
  workers?.addEventListener("message", ({ data }) => data.build !== rulebook.build && !inUse() && location.reload());
}

export function keepRuntime() {
  workers?.ready.then(({ active }) => active.postMessage("keep the runtime"));
}
