// What the tests run inside the page, in either browser.

/** Settles once the game has had a frame for all the input so far, unless it is held. */
export const TWO_FRAMES =
  "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";

/** Whether the last press fell on the game, and not on the cover. It needs `watchPresses`. */
export const PRESS_REACHED_GAME = `${TWO_FRAMES}.then(() => presses.splice(0).pop() === glcanvas)`;

export function watchPresses() {
  const presses = /** @type {unknown[]} */ ([]);
  Object.assign(window, { presses });
  addEventListener("pointerdown", ({ target }) => presses.push(target), { capture: true });
}

/**
 * Keeps the page from running out of patience on a slow machine: a timer of a quarter of a second
 * or more outlasts the test, unless it is set while `window.realTime` is.
 */
export function stretchTimers() {
  const setTimer = setTimeout;
  /** @type {(action: () => void, ms: number) => unknown} */
  const stretched = (action, ms) =>
    setTimer(action, ms < 250 || "realTime" in window ? ms : 3_600_000);
  Object.assign(window, { setTimeout: stretched });
}
