// The last step of `./build-web.sh`: node build.js OUT WASM ASSETS SCRIPT... [--data DIR]...

import { parseArgs } from "node:util";
import { assemble } from "./assemble.js";

const options = /** @type {const} */ ({ data: { type: "string", multiple: true } });
const { values, positionals } = parseArgs({ allowPositionals: true, options });
const [out, wasm, assets, ...engineScripts] = positionals;
await assemble(out, { wasm, assets, engineScripts, packs: values.data ?? [] });
