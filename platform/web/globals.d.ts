// What gl.js (miniquad) and audio.js (quad-snd) put in the page's global scope.

type GameExports = {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  key_down(key: number, modifiers: number, repeat: boolean): void;
  key_press(codePoint: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
};

declare const importObject: { env: Record<string, (...numbers: number[]) => unknown> };
declare const plugins: unknown[];
declare function register_plugins(plugins: unknown[]): void;
declare function into_sapp_keycode(code: string): number | undefined;
declare const SAPP_MODIFIER_SHIFT: number;
declare const SAPP_MODIFIER_ALT: number;
declare let wasm_exports: GameExports | undefined;
declare let wasm_memory: WebAssembly.Memory;
declare const audio_context: AudioContext | undefined;

/** A file that never changes: its path from the top of the site, and its length in bytes. */
type SiteFile = [path: string, size: number];

type Rect = [x: number, y: number, width: number, height: number];

/** What is on screen, as `wickbound shot --layout` writes it. */
type Layout = {
  safe: Rect;
  targets: { id: string; rect: Rect }[];
  texts: { text: string; size: number; rect: Rect }[];
};

interface Window {
  /** Kept up to date when the link has `layout`. */
  wickboundLayout?: Layout;
}
