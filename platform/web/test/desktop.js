// The desktop build on an X display with no window manager, played with xdotool.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { TARGET } from "./hosting.js";

/**
 * Starts a new game on a phone's screen, until the test ends.
 * @param {import("node:test").TestContext} test
 * @param {string[]} options
 * @returns {Promise<import("./player.js").Game>}
 */
export async function openDesktop(test, options) {
  const home = await mkdtemp(join(tmpdir(), "wickbound-"));
  const layoutFile = join(home, "layout.json");
  const fixed = ["--device", "phone-notch", "--home", home, "--layout", layoutFile];
  const game = spawn(join(TARGET, "debug/wickbound"), [...fixed, ...options], { stdio: "inherit" });
  const exited = once(game, "exit");
  test.after(async () => {
    game.kill();
    await exited;
    await rm(home, { recursive: true });
  });

  /** @param {string} path */
  const read = (path) => readFile(path, "utf8").catch(() => null);
  /** @type {(points: import("./player.js").Point[], ...then: string[]) => boolean} */
  function press(points, ...then) {
    const [first, ...rest] = points.map(({ x, y }) => `mousemove ${x | 0} ${y | 0}`);
    execFileSync("xdotool", [first, "mousedown 1", ...rest, ...then].join(" ").split(" "));
    return true;
  }
  return {
    layout: async () => JSON.parse((await read(layoutFile)) || "null") ?? undefined,
    save: () => read(join(home, "save.json")),
    hold: async (points) => press(points),
    letGo: async () => void execFileSync("xdotool", ["mouseup", "1"]),
    tap: async (point) => press([point], "mouseup 1"),
    nextFrames: () => sleep(100),
  };
}
