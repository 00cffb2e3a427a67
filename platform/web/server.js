// Serves the built site, and a pack straight from its folder.

import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** Only these kinds of file are served. @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** @param {string} name */
const typeOf = (name) => TYPES[extname(name).toLowerCase()];

/**
 * The plain files below a folder, leaving out links and hidden names.
 * @param {string} folder
 * @returns {Promise<string[]>}
 */
async function filesIn(folder) {
  const names = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile() && typeOf(entry.name)) names.push(entry.name);
    if (entry.isDirectory()) {
      const inner = await filesIn(join(folder, entry.name));
      names.push(...inner.map((name) => `${entry.name}/${name}`));
    }
  }
  return names.sort();
}

/**
 * A request can only pick from a listing, so it can name nothing outside the two folders.
 * @param {string} name
 * @param {string} site
 * @param {string} [pack]
 */
async function contents(name, site, pack) {
  if (pack === undefined || !name.startsWith("pack/")) {
    return (await filesIn(site)).includes(name) ? readFile(join(site, name)) : undefined;
  }
  const files = (await filesIn(pack)).filter((file) => /\.(json|png)$/i.test(file));
  const file = name.slice("pack/".length);
  if (file === "index.txt") return Buffer.from(files.join("\n"));
  return files.includes(file) ? readFile(join(pack, file)) : undefined;
}

/**
 * @param {string} site
 * @param {string} [pack]
 */
export function siteServer(site, pack) {
  return createServer(async (request, response) => {
    try {
      const name = decodeURIComponent((request.url ?? "").split("?")[0].slice(1)) || "index.html";
      const body = await contents(name, site, pack);
      if (body === undefined) return void response.writeHead(404).end();
      const headers = { "Content-Type": typeOf(name), "Content-Length": body.length };
      response.writeHead(200, { ...headers, "Cache-Control": "no-cache" }).end(body);
    } catch (cause) {
      response.writeHead(cause instanceof URIError ? 400 : 500).end();
    }
  });
}
