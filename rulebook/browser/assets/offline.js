// The page's side of working offline, and of learning what is deployed.
const workers = navigator.serviceWorker;
const tellWorker = (message) => workers?.ready.then(({ active }) => active.postMessage(message));

export const keepSite = () => tellWorker("keep the site");
export const keepRuntime = () => tellWorker("keep the runtime");

// `onKept` gets the build of each new deployment, once all of it is on this device.
export function workOffline(onKept) {
  // Failing is no fault: the site works without the worker.
  workers?.register(new URL("service-worker.js", rulebook.root), { updateViaCache: "none" }).catch(() => {});
  workers?.addEventListener("message", ({ data }) => onKept(data.build));
  keepSite();
}

// The build on the host, or nothing if the host does not answer.
export async function deployedBuild() {
  const options = { cache: "no-cache", signal: AbortSignal.timeout(5000) };
  try {
    return (await (await fetch(new URL("assets/deployment.json", rulebook.root), options)).json()).build;
  } catch {
    return undefined;
  }
}
