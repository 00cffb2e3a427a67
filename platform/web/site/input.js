// Mends what miniquad's and quad-snd's own listeners miss.

import { isRunning, surface, wake } from "./page.js";

/** miniquad's numbers for the phases of a touch. */
const PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };

/**
 * Touches go to the game as pointer events, which also carry the samples between frames.
 * @param {PointerEvent} event
 * @param {number} phase
 */
function forwardTouch(event, phase) {
  if (event.pointerType === "mouse" || !isRunning()) return;
  // A pen also moves while it hovers.
  if (phase === PHASES.pointermove && event.buttons === 0) return;
  const between = event.getCoalescedEvents?.() ?? [];
  for (const { clientX, clientY } of between.length > 0 ? between : [event]) {
    const [x, y] = [clientX * devicePixelRatio, clientY * devicePixelRatio];
    wasm_exports?.touch(phase, event.pointerId, x, y);
  }
  wake();
}

/**
 * Keeps a touch event from miniquad's listeners, and from scrolling or zooming the page.
 * @param {Event} event
 */
function swallowTouch(event) {
  if (event.target !== surface) return;
  event.stopPropagation();
  if (event.cancelable) event.preventDefault();
}

/** quad-snd tries only at the start of the first touch, which browsers refuse. */
function matchSoundToVisibility() {
  if (document.hidden) void audio_context?.suspend();
  else if (isRunning() && audio_context?.state !== "running") void audio_context?.resume();
}

export function listen() {
  for (const [type, phase] of Object.entries(PHASES)) {
    surface.addEventListener(type, (e) => forwardTouch(/** @type {PointerEvent} */ (e), phase));
  }
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(type, swallowTouch, { capture: true, passive: false });
  }
  for (const type of ["touchend", "mouseup", "keydown", "visibilitychange"]) {
    addEventListener(type, matchSoundToVisibility, { capture: true });
  }
  const waking = ["mousedown", "mousemove", "mouseup", "wheel", "keydown", "keyup"];
  for (const type of [...waking, "focus", "blur", "visibilitychange"]) {
    addEventListener(type, wake, { capture: true, passive: true });
  }
  surface.addEventListener("pointerdown", (event) => {
    // Or a mouse button let go outside the window would stay down.
    surface.setPointerCapture(event.pointerId);
    surface.focus();
  });
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  // Phones drop the textures of a hidden page. Every move is saved, so a reload loses nothing.
  surface.addEventListener("webglcontextlost", (event) => event.preventDefault());
  surface.addEventListener("webglcontextrestored", () => location.reload());
}
