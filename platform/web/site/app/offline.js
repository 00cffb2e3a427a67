// The page's part in playing offline and in updating; sw.js is the other.
// Over plain HTTP a browser has neither caches nor service workers, and this does nothing.

const site = new URL("..", import.meta.url);
const thisRelease = new URL(".", import.meta.url).href.slice(site.href.length);

/** Shared with sw.js, so that nothing is downloaded twice. Blocked or full, it is done without. */
const cache = await window.caches?.open(`wickbound ${site}`).catch(() => undefined);
const keptAtStart = new Set((await cache?.keys().catch(() => []))?.map(({ url }) => url));
/** @type {Promise<unknown>[]} */
const writes = [];

/** @param {string | URL} url */
export async function kept(url) {
  if (!keptAtStart.has(new URL(url, site).href)) return undefined;
  try {
    const response = await cache?.match(url);
    return response && new Uint8Array(await response.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** @type {(url: string | URL, body: ArrayBuffer) => void} */
export function keep(url, body) {
  if (cache) writes.push(cache.put(url, new Response(body)).catch(() => undefined));
}

/** Moves to the release that the site now opens with, if that is another. */
export async function reloadIfOutdated() {
  const page = await fetch(site, { cache: "no-cache" })
    .then((response) => response.text())
    .catch(() => "");
  if (/app-\w+\/main\.js/.test(page) && !page.includes(thisRelease)) location.reload();
}

/** An update that is ready before the first touch starts at once; a later one, at the next visit. */
export function watchForUpdates() {
  const touched = new AbortController();
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => touched.abort(), { capture: true, once: true });
  }
  const { signal } = touched;
  navigator.serviceWorker?.addEventListener("controllerchange", reloadIfOutdated, { signal });
}

/** If this fails the game still plays, and the next visit tries again. */
export async function install() {
  await Promise.all(writes);
  navigator.serviceWorker
    ?.register(new URL("sw.js", site))
    .then((registration) => registration.active && registration.update())
    .catch(() => undefined);
}
