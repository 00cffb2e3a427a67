// The functions that src/platform/web/page.rs imports.

import { metrics, showError, wakeAfter } from "./page.js";

/** @typedef {{ name: string, bytes: Uint8Array }} PackFile */

const STORAGE_PREFIX = "wickbound/";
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

/**
 * With storage blocked, there is nothing to read or remove; the first write tells the player.
 * @template T
 * @param {() => T} action
 */
function unlessBlocked(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
function download(name, bytes) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([bytes]));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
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
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
export function shellImports(pack) {
  return {
    shell_take: (at) => bytesAt(at, staged.length).set(staged),
    shell_ask: (name, length) => stage(answer(textAt(name, length))),
    shell_tell(name, length, text, size) {
      if (textAt(name, length) === "error") showError(textAt(text, size));
      else window.wickboundLayout = JSON.parse(textAt(text, size));
    },
    shell_read: (name, length) =>
      stage(unlessBlocked(() => localStorage.getItem(STORAGE_PREFIX + textAt(name, length)))),
    shell_write(name, length, text, size) {
      try {
        localStorage.setItem(STORAGE_PREFIX + textAt(name, length), textAt(text, size));
        return NOTHING;
      } catch (refusal) {
        return stage(refusal instanceof Error ? refusal.name : String(refusal));
      }
    },
    shell_remove: (name, length) =>
      unlessBlocked(() => localStorage.removeItem(STORAGE_PREFIX + textAt(name, length))),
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
