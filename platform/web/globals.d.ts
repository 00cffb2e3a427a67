// What gl.js (miniquad) and audio.js (quad-snd) put in the page's global scope.

type GameExports = {
  memory: WebAssembly.Memory;
  main(): void;
  touch(phase: number, id: number, x: number, y: number): void;
};

declare const importObject: { env: Record<string, (...numbers: number[]) => unknown> };
declare const plugins: unknown[];
declare function register_plugins(plugins: unknown[]): void;
declare let wasm_exports: GameExports | undefined;
declare let wasm_memory: WebAssembly.Memory;
declare const audio_context: AudioContext | undefined;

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
