// The site on a server of the test's own, whose connection the test can spoil.

import { once } from "node:events";
import { appendFile, cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { assemble } from "../assemble.js";
import { siteServer } from "../server.js";

/**
 * @typedef {import("node:test").TestContext} Test
 * @typedef {import("node:http").ServerResponse} Reply
 * @typedef {(path: string, reply: Reply, serve: () => void) => unknown} Connection
 */

const checkout = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = resolve(checkout, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(TARGET, "web");

/** @type {Connection} */
export const GOOD = (_path, _reply, serve) => serve();
/** @type {Connection} */
export const DOWN = (_path, reply) => reply.destroy();

/** @param {Test} test */
export async function temporaryFolder(test) {
  const folder = await mkdtemp(join(tmpdir(), "wickbound-"));
  test.after(() => rm(folder, { recursive: true }));
  return folder;
}

/** @param {string} site */
export async function scriptsOf(site) {
  return (await readdir(site)).find((name) => name.startsWith("app-")) ?? "";
}

/**
 * Where a site serves its game, and each of its assets by the path below assets/.
 * @param {string} site
 * @returns {Promise<Record<string, string>>}
 */
export async function addressesIn(site) {
  const source = await readFile(join(site, await scriptsOf(site), "release.js"), "utf8");
  const release = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const files = { game: release.GAME, ...release.FIRST_ASSETS, ...release.OTHER_ASSETS };
  return Object.fromEntries(Object.entries(files).map(([name, [path]]) => [name, `/${path}`]));
}

/**
 * A later release of the built site: its game, its moon and its energy (11) all differ.
 * @param {Test} test
 */
export async function nextRelease(test) {
  const folder = await temporaryFolder(test);
  const [wasm, assets, pack, out] = ["wasm", "assets", "pack", "site"].map((f) => join(folder, f));
  await cp(join(TARGET, "cross/wasm32-unknown-unknown/mobile/wickbound.wasm"), wasm);
  const emptySectionNamedX = Uint8Array.of(0, 2, 1, 120);
  await appendFile(wasm, emptySectionNamedX);
  await cp(join(checkout, "assets"), assets, { recursive: true });
  await appendFile(join(assets, "baked/village/moon.png"), "later");
  await cp(join(checkout, "tests/fixtures/minimal-pack"), pack, { recursive: true });
  await writeFile(join(pack, "rules.json"), '{ "energy": 11 }');
  const scripts = join(SITE, await scriptsOf(SITE));
  const engineScripts = ["gl.js", "audio.js"].map((name) => join(scripts, name));
  await assemble(out, { wasm, assets, engineScripts, packs: [pack] });
  return out;
}

/**
 * Serves the built site until the test ends. Its `site` and `connection` can be changed.
 * @param {Test} test
 * @param {{ packs?: string[], connection?: Connection }} [options]
 */
export async function host(test, { packs = [], connection = GOOD } = {}) {
  /** @type {import("node:net").Socket[]} */
  const sockets = [];
  const server = createServer((request, reply) => {
    const path = (request.url ?? "").split("?")[0];
    hosted.asked.push(path);
    hosted.connection(path, reply, () =>
      siteServer(hosted.site, packs).emit("request", request, reply),
    );
  });
  server.on("connection", (socket) => sockets.push(socket)).listen(0, "127.0.0.1");
  await once(server, "listening");
  test.after(() => server.close().closeAllConnections());
  const hosted = {
    port: /** @type {import("node:net").AddressInfo} */ (server.address()).port,
    site: SITE,
    connection,
    /** @type {string[]} */
    asked: [],
    /** Headers included. */
    bytesSent: () => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
  };
  return hosted;
}
