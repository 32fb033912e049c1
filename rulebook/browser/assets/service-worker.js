// Keeps one whole deployment for use offline.
// A deployment is data, and this script is the same in each. A new script would have to take over from the old one, and
// Chromium puts that off for minutes if a page asks for a file at that instant.
const PREFIX = `rulebook ${registration.scope} `;
const DEPLOYMENT = `${registration.scope}assets/deployment.json`;
const PATIENCE = 2500;

const neverChanges = (url) => /\/assets\/(rulebook|runtime)\//.test(url);
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// One spelling for a file's address: links differ in which characters they escape.
function keyOf(url) {
  const { origin, pathname } = new URL(url);
  const escaped = (found) => (found.length > 1 ? found : `%${found.charCodeAt(0).toString(16)}`).toUpperCase();
  return origin + pathname.replace(/\/index\.html$/, "/").replace(/%[\da-f]{2}|[^\w.~/-]/gi, escaped);
}

// Caches are listed oldest first, so one that is still being filled is the last resort.
async function kept(url) {
  for (const cacheName of await ownCaches()) {
    const found = await caches.match(keyOf(url), { cacheName });
    if (found) return found;
  }
}

async function store(cache, url) {
  const had = neverChanges(url) && (await kept(url));
  const got = had || (await fetch(url, { cache: neverChanges(url) ? "default" : "no-cache" }));
  if (got.ok) return cache.put(keyOf(url), got);
  // Hosts withhold some files, such as their own settings. That must not cost a reader the rules.
  const needed = url.endsWith("/") || neverChanges(url);
  if (needed || ![403, 404].includes(got.status)) throw new Error(`${url}: ${got.status}`);
}

async function calculatorsWereUsed() {
  const requests = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().some(({ url }) => url.includes("/assets/runtime/"));
}

// If a download fails, the last whole deployment stays in use.
async function catchUp(withRuntime) {
  const listing = await fetch(DEPLOYMENT, { cache: "no-cache" });
  const { build, version, files, runtime } = await listing.clone().json();
  const cache = await caches.open(PREFIX + version);
  const whole = await cache.match(DEPLOYMENT);
  const paths = [...(whole ? [] : files), ...(withRuntime || (await calculatorsWereUsed()) ? runtime : [])];
  const urls = paths.map((path) => registration.scope + path);
  await Promise.all(urls.map(async (url) => (whole && (await cache.match(keyOf(url)))) || store(cache, url)));
  await cache.put(DEPLOYMENT, listing);
  for (const name of await ownCaches()) if (name !== PREFIX + version) await caches.delete(name);
  if (!whole) for (const client of await clients.matchAll()) client.postMessage({ build });
}

const inTurn = (withRuntime) => navigator.locks.request(PREFIX, () => catchUp(withRuntime));

// Pages come from the network while it answers, so that a changed rule shows at once.
async function respond(request) {
  const copy = await kept(request.url);
  if (!copy) {
    const folder = request.url.replace(/([?#]|$)/, "/$1");
    return (await kept(folder)) ? Response.redirect(folder) : fetch(request);
  }
  if (neverChanges(request.url)) return copy;
  const fresh = fetch(request.url, { cache: "no-cache" }).then((got) => (got.status < 500 && !got.redirected ? got : copy));
  return Promise.race([fresh.catch(() => copy), new Promise((resolve) => setTimeout(resolve, PATIENCE, copy))]);
}

addEventListener("install", (event) => event.waitUntil(inTurn(false).then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
// Failing here is no fault: the next page or glance at the tab asks again.
addEventListener("message", (event) => event.waitUntil(inTurn(event.data === "keep the runtime").catch(() => {})));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope) && url !== DEPLOYMENT) event.respondWith(respond(event.request));
});
