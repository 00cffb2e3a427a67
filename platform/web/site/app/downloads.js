// Fetches the game's files: first those that it waits for, then the rest.

import { hold, release } from "./cover.js";
import { keep, kept, reloadIfOutdated } from "./offline.js";
import { texts } from "./texts.js";

/** A connection that sends nothing for this long is given up, and tried again. */
const STALL_MS = 20_000;
const RETRY_MS = 4_000;
/** How many files come at once behind the game: of a browser's six connections, one stays free. */
const LANES = 5;

/** The files that hold the game. @type {Set<Download>} */
const awaited = new Set();
const retries = new EventTarget();
const retry = () => void retries.dispatchEvent(new Event("retry"));
addEventListener("online", retry);

/** @returns {Promise<unknown>} */
const nextTry = () =>
  new Promise((go) => {
    retries.addEventListener("retry", go, { once: true });
    setTimeout(go, RETRY_MS);
  });

/** @param {Uint8Array<ArrayBuffer>} gzip */
async function gunzip(gzip) {
  const plain = new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

function showProgress() {
  const files = [...awaited];
  if (files.every((file) => file.bytes)) {
    awaited.clear();
    return release("download");
  }
  const received = files.reduce((sum, file) => sum + (file.size ? file.received : 0), 0);
  const progress = received / (files.reduce((sum, file) => sum + (file.size ?? 0), 0) || 1);
  const trouble = { text: texts.unreachable, buttons: { [texts.retry]: retry } };
  const failing = files.some((file) => file.failing);
  hold("download", { progress, ...(failing ? trouble : { text: texts.loading }) });
}

export class Download {
  /** @type {Uint8Array<ArrayBuffer> | undefined} */
  bytes;
  received = 0;
  failing = false;
  /** @type {Promise<Uint8Array<ArrayBuffer>> | undefined} */
  #arrival;

  /**
   * @param {string | URL} url
   * @param {number} [size] Given for a file that never changes, which is then checked and kept.
   */
  constructor(url, size) {
    this.url = url;
    this.size = size;
  }

  /** Fetches the file, once, however many tries that takes. */
  start() {
    return (this.#arrival ??= this.#persevere());
  }

  /** Like `start`, with the game held behind a progress bar. */
  demand() {
    if (!this.bytes && !awaited.has(this)) {
      awaited.add(this);
      showProgress();
    }
    return this.start();
  }

  async #persevere() {
    let served = this.size === undefined ? undefined : await kept(this.url);
    for (let tries = 0; !served; tries++) {
      try {
        // A wrong reply may have been cached.
        served = await this.#fetch(tries > 0 || this.size === undefined ? "reload" : "default");
      } catch {
        this.#report(0, true);
        if (awaited.has(this)) void reloadIfOutdated();
        await nextTry();
      }
    }
    this.bytes = String(this.url).endsWith(".bin") ? await gunzip(served) : served;
    this.#report(served.length, false);
    return this.bytes;
  }

  /** @param {RequestCache} cache */
  async #fetch(cache) {
    const stop = new AbortController();
    const watch = () => setTimeout(() => stop.abort(), STALL_MS);
    let [watchdog, received] = [watch(), 0];
    const counter = new TransformStream({
      transform: (chunk, output) => {
        clearTimeout(watchdog);
        watchdog = watch();
        this.#report((received += chunk.length), false);
        output.enqueue(chunk);
      },
    });
    try {
      const response = await fetch(this.url, { cache, signal: stop.signal });
      if (!response.ok) throw new Error(`${this.url}: ${response.status}`);
      const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
      if (this.size !== undefined) {
        // A hotspot's sign-in page comes with status 200 too.
        if (body.byteLength !== this.size) throw new Error(`${this.url}: not the game's file`);
        keep(this.url, body);
      }
      return new Uint8Array(body);
    } finally {
      clearTimeout(watchdog);
    }
  }

  /** @type {(received: number, failing: boolean) => void} */
  #report(received, failing) {
    Object.assign(this, { received, failing });
    if (awaited.has(this)) showProgress();
  }
}

/**
 * Fetches files in their order, and gives way to those that the game waits for.
 * @param {Download[]} files
 */
export async function fetchBehind(files) {
  const queue = files.values();
  async function lane() {
    for (const file of queue) {
      await Promise.all([...awaited].map((urgent) => urgent.start()));
      await file.start();
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
}
