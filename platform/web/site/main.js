// Loads the game and starts it. miniquad's own loader shows no progress and hides failures.

import { listen } from "./input.js";
import { showError, showGame, showProgress } from "./page.js";
import { shellImports } from "./shell.js";

/** @param {string} path */
async function get(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  return response;
}

async function compileGame() {
  const response = await get("wickbound.wasm");
  // The length of a compressed reply is not that of the bytes counted below.
  const compressed = response.headers.has("Content-Encoding");
  const total = compressed ? 0 : Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      if (total > 0) showProgress(received / total);
      output.enqueue(chunk);
    },
  });
  return WebAssembly.compile(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

async function fetchPack() {
  const names = (await (await get("pack/index.txt")).text()).split("\n").filter(Boolean);
  return Promise.all(
    names.map(async (name) => {
      const response = await get(`pack/${name.split("/").map(encodeURIComponent).join("/")}`);
      return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
    }),
  );
}

try {
  const [module, pack] = await Promise.all([compileGame(), fetchPack()]);
  register_plugins(plugins);
  Object.assign(importObject.env, shellImports(pack));
  const { exports } = await WebAssembly.instantiate(module, importObject);
  wasm_exports = /** @type {GameExports} */ (exports);
  wasm_memory = wasm_exports.memory;
  listen();
  wasm_exports.main();
  // The game has asked for its first frame, which is drawn before this one.
  requestAnimationFrame(showGame);
} catch (cause) {
  showError(String(cause));
}
