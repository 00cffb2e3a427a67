// Lists what may be built into the site or served.

import { readdir } from "node:fs/promises";
import { join } from "node:path";

/**
 * The plain files below a folder, leaving out links and hidden names.
 * @param {string} folder
 * @returns {Promise<string[]>}
 */
export async function filesIn(folder) {
  const names = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile()) names.push(entry.name);
    if (entry.isDirectory()) {
      const inner = await filesIn(join(folder, entry.name));
      names.push(...inner.map((name) => `${entry.name}/${name}`));
    }
  }
  return names.sort();
}

/**
 * Where the packs' files lie, by their names in the site: the first pack's below `1/`, and so on.
 * @param {string[]} packs
 * @returns {Promise<Map<string, string>>}
 */
export async function packFiles(packs) {
  const paths = new Map();
  for (const [index, pack] of packs.entries()) {
    const files = (await filesIn(pack)).filter((file) => /\.(json|png|ttf|otf|ttc)$/i.test(file));
    for (const file of files) paths.set(`${index + 1}/${file}`, join(pack, file));
  }
  return paths;
}
