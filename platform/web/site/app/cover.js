// What lies over the game, and holds it still, while it loads, waits or has failed.

import { language } from "./texts.js";

/**
 * @typedef {{
 *   text?: string,
 *   progress?: number,
 *   error?: string,
 *   buttons?: Record<string, () => void>,
 * }} Notice
 */

/** The reasons to cover the game. Of several, the first is shown. */
const REASONS = /** @type {const} */ (["error", "graphics", "download", "import"]);
/** A download that holds the running game for less than this passes as a slow frame would. */
const UNSEEN_MS = 300;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const cover = element("cover");
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @type {Map<typeof REASONS[number], Notice>} */
const notices = new Map();
let gameIsDrawn = false;
let buttonLabels = "";
/** Set while a download holds the game unseen. @type {number | undefined} */
let unseenTimer;

/** Fires `change` when a notice goes up, changes or comes down. */
export const coverEvents = new EventTarget();

document.documentElement.lang = language;

/** @param {Record<string, () => void>} buttons */
function showButtons(buttons) {
  // A button that is replaced under a finger would lose the tap.
  if (buttonLabels === Object.keys(buttons).join()) return;
  buttonLabels = Object.keys(buttons).join();
  const made = Object.entries(buttons).map(([textContent, onclick]) =>
    Object.assign(document.createElement("button"), { textContent, onclick }),
  );
  element("buttons").replaceChildren(...made);
  made[0]?.focus();
}

function render() {
  const seen = REASONS.filter((reason) => reason !== "download" || unseenTimer === undefined);
  const notice = seen.map((reason) => notices.get(reason)).find(Boolean);
  cover.hidden = gameIsDrawn && !notice;
  cover.classList.toggle("over-game", gameIsDrawn && !hasStopped());
  if (notice) {
    element("notice").textContent = notice.text ?? "";
    element("error").textContent = notice.error ?? "";
    element("error").hidden = notice.error === undefined;
    progress.hidden = notice.progress === undefined;
    progress.value = notice.progress ?? 0;
  }
  showButtons(notice?.buttons ?? {});
  coverEvents.dispatchEvent(new Event("change"));
}

function showDownload() {
  unseenTimer = undefined;
  render();
}

/** @type {(reason: typeof REASONS[number], notice: Notice) => void} */
export function hold(reason, notice) {
  if (reason === "download" && gameIsDrawn && !notices.has(reason)) {
    unseenTimer = window.setTimeout(showDownload, UNSEEN_MS);
  }
  notices.set(reason, notice);
  render();
}

/** @param {typeof REASONS[number]} reason */
export function release(reason) {
  if (reason === "download") {
    clearTimeout(unseenTimer);
    unseenTimer = undefined;
  }
  if (notices.delete(reason)) render();
}

/** Whether the game must stand still. */
export const isHeld = () => notices.size > 0;

/** Whether the player can see that. Until then, their input waits in the game for its next frame. */
export const isCovered = () => !cover.hidden;

/** Whether only a reload can bring the game back. */
export const hasStopped = () => notices.has("error") || notices.has("graphics");

export function showGame() {
  gameIsDrawn = true;
  render();
}

/**
 * Stops the game and shows why. Only the first cause is kept, as the rest follow from it.
 * @param {string} error
 */
export function showError(error) {
  if (hasStopped()) return;
  console.error(error);
  hold("error", { error });
}
