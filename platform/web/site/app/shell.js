// The functions that src/platform/web/page.rs imports.

import { showError } from "./cover.js";
import { chooseFile, copy, download, takeChosen } from "./exchange.js";
import { metrics, publishLayout, wakeAfter } from "./frames.js";
import * as storage from "./storage.js";

/** @typedef {{ name: string, bytes: Uint8Array }} PackFile */

const NOTHING = -1;
const link = new URLSearchParams(location.search);

/** @type {Uint8Array} */
let staged = new Uint8Array();

/**
 * Holds a value for `shell_take`, and gives its length in bytes.
 * @param {string | Uint8Array | null | undefined} value
 */
function stage(value) {
  if (value === null || value === undefined) return NOTHING;
  staged = typeof value === "string" ? new TextEncoder().encode(value) : value;
  return staged.length;
}

/** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
const bytesAt = (at, length) => new Uint8Array(wasm_memory.buffer, at, length);

/** @type {(at: number, length: number) => string} */
const textAt = (at, length) => new TextDecoder().decode(bytesAt(at, length));

/** @param {string} name */
function answer(name) {
  switch (name) {
    case "locale":
      return navigator.language;
    case "entropy":
      return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
    case "touch":
      return matchMedia("(pointer: coarse)").matches ? "" : null;
    case "fullScreen":
      return document.fullscreenEnabled ? "" : null;
    case "playtest":
      return ["0", "false"].includes(link.get(name) ?? "") ? null : link.get(name);
    default:
      return link.get(name);
  }
}

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  // iPhones have no full screen, and any browser may refuse it.
  change?.catch(() => undefined);
}

/**
 * @param {PackFile[]} pack
 * @param {Map<string, import("./downloads.js").Download>} assets
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
export function shellImports(pack, assets) {
  return {
    shell_take: (at) => bytesAt(at, staged.length).set(staged),
    shell_ask: (name, length) => stage(answer(textAt(name, length))),
    shell_tell(name, length, text, size) {
      if (textAt(name, length) === "error") showError(textAt(text, size));
      else if (textAt(name, length) === "copy") void copy(textAt(text, size));
      else publishLayout(JSON.parse(textAt(text, size)));
    },
    shell_read: (name, length) => stage(storage.read(textAt(name, length))),
    shell_write: (name, length, text, size) =>
      stage(storage.write(textAt(name, length), textAt(text, size))),
    shell_remove: (name, length) => storage.remove(textAt(name, length)),
    shell_claim: (name, length) => storage.claim(textAt(name, length)),
    shell_release: (name, length) => storage.unclaim(textAt(name, length)),
    shell_asset: (path, length) => stage(assets.get(textAt(path, length))?.bytes),
    shell_demand(path, length) {
      const file = assets.get(textAt(path, length));
      if (!file) throw new Error(`the site was built without ${textAt(path, length)}`);
      void file.demand();
      return file.bytes !== undefined;
    },
    shell_choose_file: chooseFile,
    shell_chosen_file: () => stage(takeChosen("bytes")),
    shell_choice_failure: () => stage(takeChosen("failure")),
    shell_download: (name, length, at, size) => download(textAt(name, length), bytesAt(at, size)),
    shell_metrics: (at) => new Float32Array(wasm_memory.buffer, at, 6).set(metrics()),
    shell_pack_name: (index) => stage(pack[index]?.name),
    shell_pack_file: (index) => stage(pack[index]?.bytes),
    shell_now: () => performance.now() / 1000,
    shell_schedule: wakeAfter,
    // Before the first tap a browser refuses, and logs an error.
    shell_vibrate: (ms) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(ms),
    shell_toggle_full_screen: toggleFullScreen,
    // macroquad releases the pointer lock every frame, and iPhones have none to release.
    sapp_set_cursor_grab: () => undefined,
  };
}
