// Lays a release out as a static site.
//
// Only index.html, sw.js, the manifest and the icon keep their names. Every other name comes from
// the contents, so no cache on the way can hand one release a file of another.

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { filesIn, packFiles } from "./folders.js";

/** @typedef {Map<string, Buffer | string>} Files */

const here = fileURLToPath(new URL(".", import.meta.url));

/** The assets that come with the game, by how their paths start. */
const FIRST = [
  "baked/chrome/",
  "baked/village/",
  "baked/events/story-sun.",
  ...["adventurer", "guide", "lamplighter", "librarian", "merchant"].map(
    (id) => `baked/cast/${id}`,
  ),
];
/** The order in which the rest follows: as a new player meets it. The longest match counts. */
const THEN = [
  "baked/ui/",
  "baked/powers/",
  ...["sword", "greatsword", "shield", "potion", "coin", "whetstone"].map(
    (id) => `baked/icons/${id}.`,
  ),
  ...["huntress", "monk", "shaman"].map((id) => `baked/cast/${id}`),
  "baked/scenery/lantern-road-stage",
  "baked/board/",
  "baked/icons/",
  "sounds/music-village",
  "baked/scenery/lantern-road-map",
  "baked/weather/",
  "baked/imps/",
  "baked/cast/",
  "baked/cards/",
  "sounds/",
  "sounds/music-act-1",
  "baked/",
  "sounds/music-",
];

/** @param {(Buffer | string)[]} parts */
function digest(parts) {
  const hash = parts.reduce((hash, part) => hash.update(part).update("\0"), createHash("sha256"));
  return hash.digest("hex").slice(0, 12);
}

/** @type {(folder: string, names: string[], prefix?: string) => Promise<Files>} */
async function read(folder, names) {
  /** @type {Files} */
  const files = new Map();
  for (const name of names) files.set(name, await readFile(join(folder, name)));
  return files;
}

/**
 * Adds the game and its assets to the site, and gives the module that lists them.
 * @type {(site: Files, wasm: string, assets: string) => Promise<string>}
 */
async function addContent(site, wasm, assets) {
  /** @type {(name: string, bytes: Buffer | string) => SiteFile} */
  function add(name, bytes) {
    // Gzipped here, to be small whatever the server does. Some would unpack a .gz on the way.
    const gzip = /\.(wasm|otf)$/.test(name);
    const served = gzip ? gzipSync(bytes, { level: 9 }) : bytes;
    const path = `files/${digest([served])}${gzip ? ".bin" : extname(name)}`;
    site.set(path, served);
    return [path, served.length];
  }
  const starts = [...FIRST, ...THEN, ""];
  const longestFirst = [...starts].sort((a, b) => b.length - a.length);
  /** @param {string} name */
  const rank = (name) => starts.indexOf(longestFirst.find((start) => name.startsWith(start)) ?? "");
  const names = (await filesIn(assets)).filter((name) =>
    /^(baked.*png|sounds.*ogg|fonts.*otf)$/.test(name),
  );
  names.sort((a, b) => rank(a) - rank(b));
  /** @type {Record<string, SiteFile>[]} */
  const [first, others] = [{}, {}];
  for (const [name, bytes] of await read(assets, names)) {
    (rank(name) < FIRST.length ? first : others)[name] = add(name, bytes);
  }
  const game = add("game.wasm", await readFile(wasm));
  const lists = Object.entries({ GAME: game, FIRST_ASSETS: first, OTHER_ASSETS: others });
  return lists.map(([name, list]) => `export const ${name} = ${JSON.stringify(list)};\n`).join("");
}

/**
 * Replaces the folder `out` with the site.
 * @param {string} out
 * @param {{ wasm: string, assets: string, engineScripts: string[], packs: string[] }} sources
 */
export async function assemble(out, { wasm, assets, engineScripts, packs }) {
  /** @type {Files} */
  const site = new Map();
  const scripts = (await filesIn(join(here, "site/app"))).filter((name) => !name.endsWith(".ts"));
  const app = await read(join(here, "site/app"), scripts);
  for (const script of engineScripts) app.set(basename(script), await readFile(script));
  app.set("release.js", await addContent(site, wasm, assets));

  // The page cannot list a folder, so index.txt names the packs' files.
  const paths = await packFiles(packs);
  /** @type {Files} */
  const packed = new Map([["pack/index.txt", [...paths.keys()].join("\n")]]);
  for (const [name, path] of paths) packed.set(`pack/${name}`, await readFile(path));

  const template = await readFile(join(here, "site/index.html"), "utf8");
  const folder = `app-${digest([template, ...[...app, ...packed].flat()])}`;
  const page = template.replaceAll('"app/', `"${folder}/`);
  for (const [name, bytes] of app) site.set(`${folder}/${name}`, bytes);

  const fixed = [...site].map(([path, bytes]) => [path, Buffer.byteLength(bytes)]);
  const files = [...fixed, ["icon.png"], ["manifest.webmanifest"]];
  const release = `const RELEASE = ${JSON.stringify({ folder, page, files })};`;
  const worker = await readFile(join(here, "worker/sw.js"), "utf8");
  site.set(
    "sw.js",
    worker.replace("/* assemble.js puts `const RELEASE` here. */", () => release),
  );
  site.set("index.html", page);
  site.set("icon.png", await readFile(join(assets, "baked/app-icon.png")));
  site.set("manifest.webmanifest", await readFile(join(here, "site/manifest.webmanifest")));
  for (const [name, bytes] of packed) site.set(`${folder}/${name}`, bytes);

  await rm(out, { recursive: true, force: true });
  for (const [path, bytes] of site) {
    await mkdir(dirname(join(out, path)), { recursive: true });
    await writeFile(join(out, path), bytes);
  }
}
