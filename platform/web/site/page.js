// The parts of index.html, and the scheduling of frames.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const surface = element("glcanvas");
const cover = element("cover");
const progress = /** @type {HTMLProgressElement} */ (element("progress"));
const error = element("error");

let timer = 0;
let failed = false;

/** @param {number} fraction */
export function showProgress(fraction) {
  progress.value = fraction;
}

export function showGame() {
  cover.hidden = !failed;
  surface.focus();
}

/**
 * Stops the game and shows why. Only the first cause is kept, as the rest follow from it.
 * @param {string} message
 */
export function showError(message) {
  if (failed) return;
  failed = true;
  console.error(message);
  error.textContent = message;
  progress.hidden = true;
  cover.hidden = error.hidden = false;
  void audio_context?.suspend();
}

export const isRunning = () => !failed && wasm_exports !== undefined;

export function wake() {
  clearTimeout(timer);
  if (isRunning()) importObject.env.sapp_schedule_update();
}

/** @param {number} seconds */
export function wakeAfter(seconds) {
  clearTimeout(timer);
  // A timer would miss the very next animation frame.
  if (seconds < 1 / 50) wake();
  else timer = window.setTimeout(wake, seconds * 1000);
}

/** Density, font scale, and the left, top, right and bottom insets in pixels. */
export function metrics() {
  const safe = element("safe-area").getBoundingClientRect();
  const whole = surface.getBoundingClientRect();
  const insets = [safe.left, safe.top, whole.right - safe.right, whole.bottom - safe.bottom];
  const fontScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  return [devicePixelRatio, fontScale, ...insets.map((inset) => inset * devicePixelRatio)];
}
