// Loads the game and starts it. miniquad's own loader shows no progress and hides failures.

import { showError, showGame } from "./cover.js";
import { Download, fetchBehind } from "./downloads.js";
import { run } from "./frames.js";
import { listen } from "./input.js";
import { install, watchForUpdates } from "./offline.js";
import { FIRST_ASSETS, GAME, OTHER_ASSETS } from "./release.js";
import { shellImports } from "./shell.js";
import { callTheRoll } from "./storage.js";

/** @param {SiteFile} file */
const downloadOf = ([url, size]) => new Download(url, size);

/** @param {Record<string, SiteFile>} files */
const downloadsOf = (files) =>
  new Map(Object.entries(files).map(([path, file]) => [path, downloadOf(file)]));

async function fetchPack() {
  /** @param {string} name */
  function get(name) {
    const path = name.split("/").map(encodeURIComponent).join("/");
    return new Download(new URL(`pack/${path}`, import.meta.url)).demand();
  }
  const names = new TextDecoder().decode(await get("index.txt")).split("\n");
  return Promise.all(names.filter(Boolean).map(async (name) => ({ name, bytes: await get(name) })));
}

try {
  watchForUpdates();
  const [first, others] = [FIRST_ASSETS, OTHER_ASSETS].map(downloadsOf);
  const [module, pack] = await Promise.all([
    downloadOf(GAME)
      .demand()
      .then((wasm) => WebAssembly.compile(wasm)),
    fetchPack(),
    callTheRoll(),
    ...[...first.values()].map((file) => file.demand()),
  ]);
  register_plugins(plugins);
  Object.assign(importObject.env, shellImports(pack, new Map([...first, ...others])));
  const { exports } = await WebAssembly.instantiate(module, importObject);
  listen();
  await run(/** @type {GameExports} */ (exports));
  showGame();
  await fetchBehind([...others.values()]);
  await install();
} catch (cause) {
  showError(String(cause));
}
