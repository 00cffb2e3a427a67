// Mends what miniquad's and quad-snd's own listeners miss.

import { coverEvents, hasStopped, isCovered } from "./cover.js";
import { surface, wake } from "./frames.js";

/** miniquad's numbers for the phases of a touch. */
const PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** Longer than anything that the game asks for. */
const MOST_PASTED = 400;

/**
 * Touches go to the game as pointer events, which also carry the samples between frames.
 * @param {PointerEvent} event
 * @param {number} phase
 */
function forwardTouch(event, phase) {
  if (event.pointerType === "mouse" || hasStopped()) return;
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

/** @param {string} text */
function typeText(text) {
  for (const letter of text) wasm_exports?.key_press(letter.codePointAt(0) ?? 0);
}

/**
 * Gives the game the key by its position, and what it types as text. miniquad's listener misses
 * the Command key, and types a slash for whatever lies where an American keyboard has one.
 * @param {KeyboardEvent} event
 */
function forwardKey(event) {
  if (event.target !== surface) return;
  event.stopPropagation();
  const { altKey, code, ctrlKey, key, metaKey, repeat, shiftKey } = event;
  // The browser's shortcuts stay its own, paste among them.
  const isShortcut = (ctrlKey || metaKey) && !event.getModifierState("AltGraph");
  if (isShortcut || isCovered()) return;
  if (!altKey && !/^F\d/.test(code)) event.preventDefault();
  const modifiers = (shiftKey ? SAPP_MODIFIER_SHIFT : 0) | (altKey ? SAPP_MODIFIER_ALT : 0);
  wasm_exports?.key_down(into_sapp_keycode(code) ?? 0, modifiers, repeat);
  if ([...key].length === 1) typeText(key);
}

/** @param {ClipboardEvent} event */
function forwardPaste(event) {
  event.stopPropagation();
  if (!isCovered()) typeText(event.clipboardData?.getData("text").slice(0, MOST_PASTED) ?? "");
  wake();
}

/** quad-snd tries only at the start of the first touch, which browsers refuse. */
function matchSoundToVisibility() {
  if (document.hidden || hasStopped()) void audio_context?.suspend();
  else if (audio_context?.state !== "running") void audio_context?.resume();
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
  addEventListener("keydown", forwardKey, { capture: true });
  addEventListener("keypress", (event) => event.stopPropagation(), { capture: true });
  addEventListener("paste", forwardPaste, { capture: true });
  coverEvents.addEventListener("change", () => hasStopped() && matchSoundToVisibility());
}
