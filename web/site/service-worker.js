// Serves the site from a cache that holds one whole version of it. The build fills in which.

/** @type {{version: string, files: string[]}} */
const SITE = { version: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on the same host have caches too. */
const FAMILY = `enpitsu ${worker.registration.scope} `;
const CACHE = FAMILY + SITE.version;
/** It is large, so it is kept only once it has been used. */
const PRINTING = new URL("package/print.wasm", worker.registration.scope).href;

async function install() {
  const cache = await caches.open(CACHE);
  const files = [...SITE.files, ...((await caches.match(PRINTING)) ? [PRINTING] : [])];
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all([...older.map((name) => caches.delete(name)), worker.clients.claim()]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request.url.replace(/\/index\.html\b/, "/"), { ignoreSearch: true, ignoreVary: true });
  const response = kept ?? (await fetch(request));
  if (!kept && response.ok && request.url === PRINTING) await cache.put(PRINTING, response.clone());
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener(
  "fetch",
  (event) => event.request.method === "GET" && event.respondWith(respond(event.request)),
);
