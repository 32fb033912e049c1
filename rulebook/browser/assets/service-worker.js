// Keeps one whole deployment for use offline. The build puts SITE before this code.
const PREFIX = `rulebook ${registration.scope} `;
const CACHE = PREFIX + SITE.version;
const PATIENCE = 2500;

const absolute = (paths) => paths.map((path) => new URL(path, registration.scope).href);
const [files, runtime] = [absolute(SITE.files), absolute(SITE.runtime)];
const neverChanges = (url) => /\/assets\/(rulebook|runtime)\//.test(url);
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function keep(urls) {
  const cache = await caches.open(CACHE);
  const store = async (url) => {
    const had = neverChanges(url) && (await caches.match(url));
    return had ? cache.put(url, had) : cache.add(new Request(url, { cache: neverChanges(url) ? "default" : "no-cache" }));
  };
  await Promise.all(urls.map(store));
}

async function calculatorsWereUsed() {
  const kept = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().some(({ url }) => url.includes("/assets/runtime/"));
}

// If any file fails, so does the install, and the last whole deployment stays in use.
async function install() {
  await keep((await calculatorsWereUsed()) ? [...files, ...runtime] : files);
  await skipWaiting();
}

async function activate() {
  await Promise.all((await ownCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage({ build: SITE.build });
}

// Pages come from the network while it answers, so that a changed rule shows at once.
async function respond(request, url) {
  const kept = await caches.match(url, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (neverChanges(url)) return kept;
  const fresh = fetch(url, { cache: "no-cache" }).then((got) => (got.status < 500 && !got.redirected ? got : kept));
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(keep(runtime)));
addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (files.includes(url) || runtime.includes(url)) event.respondWith(respond(event.request, url));
  else if (files.includes(`${url}/`)) event.respondWith(Response.redirect(`${url}/`));
});
