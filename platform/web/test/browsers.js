// Finds the browsers that are installed.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @type {(setting: string, ...names: string[]) => string} */
export function findBrowser(setting, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return (
    process.env[setting] ?? paths.find(existsSync) ?? assert.fail(`set ${setting} to a browser`)
  );
}
