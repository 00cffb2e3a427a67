// The service worker: it holds one whole release, and serves the site from that.
//
// A browser installs a changed worker beside the one in use, and switches only if every file has
// arrived. So a release never starts in part, and an older one never starts after a newer.

/* assemble.js puts `const RELEASE` here. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** A served pack is asked for at each start, and the kept copy used after this long. */
const PACK_PATIENCE_MS = 3000;
const LANES = 4;

const site = worker.registration.scope;
const pack = `${site}${RELEASE.folder}/pack/`;
/** The page fills this too, as it downloads. */
const openCache = () => caches.open(`wickbound ${site}`);

/** @type {(url: string, size?: number, signal?: AbortSignal) => Promise<Response>} */
async function fetchAndKeep(url, size, signal) {
  const response = await fetch(url, { cache: "reload", signal });
  const body = await response.blob();
  if (!response.ok || body.size !== (size ?? body.size)) throw new Error(`cannot fetch ${url}`);
  await (await openCache()).put(url, new Response(body));
  return new Response(body);
}

async function install() {
  const have = new Set((await (await openCache()).keys()).map(({ url }) => url));
  // A file with no length keeps its name when it changes.
  const missing = RELEASE.files.filter(([path, size]) => !size || !have.has(site + path)).values();
  async function lane() {
    for (const [path, size] of missing) await fetchAndKeep(site + path, size);
  }
  await Promise.all(Array.from({ length: LANES }, lane));
  const index = await (await fetchAndKeep(`${pack}index.txt`)).text();
  for (const name of index.split("\n").filter(Boolean)) {
    await fetchAndKeep(pack + name.split("/").map(encodeURIComponent).join("/"));
  }
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const cache = await openCache();
  const ours = new Set(RELEASE.files.map(([path]) => site + path));
  for (const request of await cache.keys()) {
    if (!ours.has(request.url) && !request.url.startsWith(pack)) await cache.delete(request);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.split(/[?#]/)[0];
  if (url === site || url === `${site}index.html`) {
    return new Response(RELEASE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  const kept = await (await openCache()).match(url);
  if (!url.startsWith(pack)) return kept ?? fetch(request);
  const patience = kept && AbortSignal.timeout(PACK_PATIENCE_MS);
  return fetchAndKeep(url, undefined, patience).catch(() => kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
