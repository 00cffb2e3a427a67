// Plays the game through whatever can touch it, by its layout and its save.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{
 *   phase: string,
 *   field: { board: string[], hero: { hp: number } },
 *   fight: { turn: number, enemies: { hp: number }[], player: { energy: number } },
 * }} Run
 * @typedef {{
 *   layout(): Promise<Layout | undefined>,
 *   save(): Promise<string | null>,
 *   drag(points: Point[]): Promise<void>,
 * }} Game
 */

/** Reached only by a test that is about to fail. */
export const PATIENCE_MS = 180_000;
const RETAP_MS = 1200;
/** What a chain of three swords deals in the first fight. */
export const THREE_SWORDS = 15;
/** The targets that lead from the village to a fight, nearest first. */
const WAY_TO_A_FIGHT = ["node-0", "continue", "depart", "adventurer"];

/**
 * @template T
 * @param {string} what
 * @param {() => Promise<T | undefined | null | false>} look
 * @returns {Promise<T>}
 */
export async function waitFor(what, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(30)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** @type {(layout: Layout | undefined, id: string) => Point | undefined} */
export function middleOf(layout, id) {
  const rect = layout?.targets.find((target) => target.id === id)?.rect;
  return rect && { x: rect[0] + rect[2] / 2, y: rect[1] + rect[3] / 2 };
}

/** @type {(game: Game, id: string) => Promise<Point>} */
export const target = (game, id) => waitFor(id, async () => middleOf(await game.layout(), id));

/** @type {(game: Game, id: string) => Promise<void>} */
export const tap = async (game, id) => game.drag([await target(game, id)]);

/**
 * Taps until something shows, as the game ignores a tap that follows another too closely.
 * @type {<T>(game: Game, id: string, look: () => Promise<T | undefined | null | false>) => Promise<T>}
 */
export function tapUntil(game, id, look) {
  let tapped = 0;
  return waitFor(`what follows a tap on ${id}`, async () => {
    const [found, point] = [await look(), middleOf(await game.layout(), id)];
    if (found || !point || Date.now() < tapped + RETAP_MS) return found;
    await game.drag([point]);
    tapped = Date.now();
  });
}

/**
 * Taps each target until the next shows.
 * @type {(game: Game, ...ids: string[]) => Promise<void>}
 */
export async function walk(game, ...ids) {
  for (const [index, next] of ids.slice(1).entries()) {
    await tapUntil(game, ids[index], async () => middleOf(await game.layout(), next));
  }
}

/** @type {(game: Game, words: RegExp) => Promise<boolean | undefined>} */
export const shows = async (game, words) =>
  (await game.layout())?.texts.some(({ text }) => words.test(text));

/** @type {(game: Game, what: string, ready: (run: Run) => boolean) => Promise<Run>} */
export const runWhere = (game, what, ready) =>
  waitFor(what, async () => {
    const run = JSON.parse((await game.save()) ?? "{}").run;
    return run && ready(run) && run;
  });

/** @param {Run} run */
export const enemyHp = (run) => run.fight.enemies.reduce((sum, enemy) => sum + enemy.hp, 0);

/**
 * Goes to the first fight, or back to the saved one.
 * @param {Game} game
 */
export async function enterFight(game) {
  await waitFor("a fight", async () => {
    const layout = await game.layout();
    if (middleOf(layout, "cell-0-0")) return true;
    const next = WAY_TO_A_FIGHT.map((id) => middleOf(layout, id)).find(Boolean);
    if (next) await game.drag([next]).then(() => sleep(150));
  });
  return runWhere(game, "a fight in the save", (run) => run.phase === "combat");
}

/**
 * Where to drag through three blocks of a card, the first step being a diagonal.
 * @type {(game: Game, run: Run, card: string) => Promise<Point[]>}
 */
export function diagonalChain(game, run, card) {
  const cells = run.field.board.map((card, at) => ({ card, col: at % 8, row: at >> 3 }));
  const blocks = cells.filter((cell) => cell.card === card);
  /** @type {(a: typeof cells[0], b: typeof cells[0]) => number} */
  const gap = (a, b) => (a.col - b.col) ** 2 + (a.row - b.row) ** 2;
  for (const middle of blocks) {
    const first = blocks.find((cell) => gap(cell, middle) === 2);
    const last = blocks.find((cell) => cell !== first && [1, 2].includes(gap(cell, middle)));
    if (first && last) {
      return Promise.all([first, middle, last].map((c) => target(game, `cell-${c.col}-${c.row}`)));
    }
  }
  assert.fail(`the board has no three of ${card} with a diagonal`);
}

/** @type {(card: string) => (game: Game, run: Run) => Promise<Run>} */
export const chainOf = (card) => async (game, run) => {
  await game.drag(await diagonalChain(game, run, card));
  return runWhere(game, "the chain", (now) => now.fight.player.energy < run.fight.player.energy);
};

/** @type {(game: Game, run: Run) => Promise<Run>} */
export function endTurn(game, run) {
  // The button may ask first, and after ending a turn it ignores taps until a second passes.
  return waitFor("the next turn", async () => {
    const now = await runWhere(game, "the run", () => true);
    if (now.fight.turn > run.fight.turn) return now;
    await tap(game, "end-turn");
    await sleep(RETAP_MS);
  });
}
