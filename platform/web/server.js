// Serves the built site, and packs straight from their folders.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { filesIn, packFiles } from "./folders.js";

/** Only these kinds of file are served. @type {Record<string, string>} */
const TYPES = {
  ".bin": "application/octet-stream",
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".ogg": "audio/ogg",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};

/** @param {string} name */
const typeOf = (name) => TYPES[extname(name).toLowerCase()];

/**
 * A request can only pick from a listing, so it can name nothing outside these folders.
 * @param {string} name
 * @param {string} site
 * @param {string[]} packs
 */
async function contents(name, site, packs) {
  if (!typeOf(name)) return undefined;
  const file = name.match(/^(?:app-\w+\/)?pack\/(.*)/)?.[1];
  if (packs.length === 0 || file === undefined) {
    return (await filesIn(site)).includes(name) ? readFile(join(site, name)) : undefined;
  }
  const files = await packFiles(packs);
  if (file === "index.txt") return Buffer.from([...files.keys()].join("\n"));
  const path = files.get(file);
  return path === undefined ? undefined : readFile(path);
}

/**
 * @param {string} site
 * @param {string[]} packs
 */
export function siteServer(site, packs) {
  return createServer(async (request, response) => {
    try {
      const name = decodeURIComponent((request.url ?? "").split("?")[0].slice(1)) || "index.html";
      const body = await contents(name, site, packs);
      if (body === undefined) return void response.writeHead(404).end();
      const headers = { "Content-Type": typeOf(name), "Content-Length": body.length };
      const caching = name.startsWith("files/") ? "max-age=31536000, immutable" : "no-cache";
      response.writeHead(200, { ...headers, "Cache-Control": caching }).end(body);
    } catch (cause) {
      response.writeHead(cause instanceof URIError ? 400 : 500).end();
    }
  });
}
