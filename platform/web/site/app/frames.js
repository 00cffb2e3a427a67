// The canvas: its size, and when a frame is drawn on it.

import { coverEvents, element, hold, isHeld, showError } from "./cover.js";
import { texts } from "./texts.js";

export const surface = /** @type {HTMLCanvasElement} */ (element("glcanvas"));

let timer = 0;
/** @type {Layout | undefined} */
let layout;

export function wake() {
  clearTimeout(timer);
  if (wasm_exports && !isHeld()) importObject.env.sapp_schedule_update();
}

/** @param {number} seconds */
export function wakeAfter(seconds) {
  clearTimeout(timer);
  // A timer would miss the very next animation frame.
  if (seconds < 1 / 50) wake();
  else timer = window.setTimeout(wake, seconds * 1000);
}

/** @param {Layout} latest */
export function publishLayout(latest) {
  layout = latest;
}

/** Density, font scale, and the left, top, right and bottom insets in pixels. */
export function metrics() {
  const safe = element("safe-area").getBoundingClientRect();
  const whole = surface.getBoundingClientRect();
  const insets = [safe.left, safe.top, whole.right - safe.right, whole.bottom - safe.bottom];
  const fontScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  return [devicePixelRatio, fontScale, ...insets.map((inset) => inset * devicePixelRatio)];
}

/**
 * Done before every frame, as no resize event tells of a change in the pixel ratio alone.
 * @param {GameExports} game
 */
function fitCanvas(game) {
  const width = Math.round(surface.clientWidth * devicePixelRatio);
  const height = Math.round(surface.clientHeight * devicePixelRatio);
  if (surface.width === width && surface.height === height) return;
  Object.assign(surface, { width, height });
  game.resize(width, height);
}

/** The textures are gone. Every move is saved, so a reload is the way to get them back. */
function watchGraphics() {
  const reload = () => location.reload();
  surface.addEventListener("webglcontextlost", (event) => {
    // Or the browser would never restore it.
    event.preventDefault();
    hold("graphics", { text: texts.pictureLost, buttons: { [texts.reload]: reload } });
  });
  surface.addEventListener("webglcontextrestored", reload);
}

/**
 * Starts the game, and settles once it has drawn a frame that lacks nothing.
 * @param {GameExports} game
 * @returns {Promise<void>}
 */
export function run(game) {
  return new Promise((drawn) => {
    function frame() {
      if (isHeld()) return;
      try {
        fitCanvas(game);
        game.frame();
      } catch (cause) {
        showError(String(cause));
      }
      if (isHeld()) return;
      window.wickboundLayout = layout;
      drawn();
    }
    // gl.js calls the game through these two.
    wasm_exports = { ...game, frame };
    wasm_memory = game.memory;
    watchGraphics();
    // gl.js is given this context. It would ask for multisampling, which sprites do not need.
    if (!surface.getContext("webgl", { antialias: false })) throw new Error(texts.noGraphics);
    game.main();
    window.onresize = wake;
    coverEvents.addEventListener("change", () => {
      if (isHeld()) window.wickboundLayout = undefined;
      else surface.focus();
      wake();
    });
  });
}
