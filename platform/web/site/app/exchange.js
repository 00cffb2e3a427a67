// Files and text that go to the player, and files that come from them.

import { hold, release } from "./cover.js";
import { wake } from "./frames.js";
import { texts } from "./texts.js";

/** Enough for the game to find a file too large, and too little to exhaust its memory. */
const MOST_BYTES = 16_000_000;

/** @type {{ bytes?: Uint8Array, failure?: string }} */
const chosen = {};

const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
document.body.append(picker);
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    chosen.bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  } catch (cause) {
    chosen.failure = cause instanceof Error ? cause.message : String(cause);
  }
  // Or choosing the same file again would be no change.
  picker.value = "";
  wake();
});

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function download(name, bytes) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([bytes]));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A browser may find the game's request too late, and a page on plain HTTP has no clipboard.
    window.prompt(texts.copyByHand, text.replaceAll("\n", " | "));
  }
}

export function chooseFile() {
  try {
    picker.showPicker();
  } catch {
    // The game asks a frame after the tap, which a browser may find too late. It allows a button.
    const cancel = () => release("import");
    const choose = () => {
      cancel();
      picker.click();
    };
    const buttons = { [texts.chooseFile]: choose, [texts.cancel]: cancel };
    hold("import", { text: texts.whichFile, buttons });
  }
}

/** @param {keyof typeof chosen} part */
export function takeChosen(part) {
  const value = chosen[part];
  delete chosen[part];
  return value;
}
