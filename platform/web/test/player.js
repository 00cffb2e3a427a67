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
 *   hold(points: Point[]): Promise<boolean>,
 *   letGo(): Promise<void>,
 *   tap(point: Point): Promise<boolean>,
 *   nextFrames(): Promise<unknown>,
 * }} Game `hold` presses and moves. It and `tap` say whether the press fell on the game.
 */

/** Reached only by a test that is about to fail. */
export const PATIENCE_MS = 180_000;
/** The game may take a tap for a repeat of the last if it is this near and this soon. */
const GUARD = { pixels: 100, ms: 1250 };
/** Long enough that a tap which is merely slow to show is not made twice. */
const RETAP_MS = 10_000;
/** A target that moves less than this between frames can be aimed at. */
const STEADY_PIXELS = 4;
/** What a chain of three swords deals in the first fight. */
export const THREE_SWORDS = 15;
/** The targets that lead from the village to a fight, from last to first. */
const WAY_TO_A_FIGHT = ["cell-0-0", "node-0", "continue", "depart", "adventurer"];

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

/**
 * There is none while a browser's page holds the game, which says nothing of what the game shows.
 * @param {Game} game
 */
export const layoutOf = (game) => waitFor("a frame", game.layout);

/**
 * Presses and moves. A progress bar may come up at any moment, and rightly takes the press; only
 * then is it made again, once the bar has gone.
 * @type {(game: Game, points: Point[]) => Promise<void>}
 */
export async function hold(game, points) {
  await waitFor("a press that falls on the game", async () => {
    await layoutOf(game);
    return (await game.hold(points)) || game.letGo().then(() => false);
  });
}

/** @type {(game: Game, points: Point[]) => Promise<void>} */
export const drag = (game, points) => hold(game, points).then(game.letGo);

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {WeakMap<Game, { point: Point, time: number }>} */
const lastTaps = new WeakMap();

/**
 * Taps a target if it shows, stands still and is past the guard, and says whether the game got that.
 * @type {(game: Game, id: string) => Promise<boolean>}
 */
async function tryTap(game, id) {
  const [seen, last] = [middleOf(await game.layout(), id), lastTaps.get(game)];
  if (!seen) return false;
  if (last && distance(last.point, seen) < GUARD.pixels && Date.now() < last.time + GUARD.ms) {
    return false;
  }
  await game.nextFrames();
  const point = middleOf(await game.layout(), id);
  if (!point || distance(point, seen) > STEADY_PIXELS) return false;
  const reached = await game.tap(point);
  lastTaps.set(game, { point, time: Date.now() });
  return reached;
}

/**
 * Taps a target, unless `look` already finds something, and waits until it does.
 * @type {<T>(game: Game, id: string, look: () => Promise<T | undefined | null | false>) => Promise<T>}
 */
export function tapUntil(game, id, look) {
  let due = 0;
  return waitFor(`what follows a tap on ${id}`, async () => {
    const found = await look();
    if (!found && Date.now() > due && (await tryTap(game, id))) due = Date.now() + RETAP_MS;
    return found;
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

/** @type {(game: Game, words: RegExp) => Promise<boolean>} */
export const shows = async (game, words) =>
  (await layoutOf(game)).texts.some(({ text }) => words.test(text));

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
  /** @param {string[]} ids */
  async function firstShown(ids) {
    const layout = await game.layout();
    return ids.find((id) => middleOf(layout, id));
  }
  let id = await waitFor("the game", () => firstShown(WAY_TO_A_FIGHT));
  while (id !== WAY_TO_A_FIGHT[0]) {
    const ahead = WAY_TO_A_FIGHT.slice(0, WAY_TO_A_FIGHT.indexOf(id));
    id = await tapUntil(game, id, () => firstShown(ahead));
  }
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

/**
 * Plays a chain of a card. Like a tap, a drag that has done nothing for long is made again.
 * @type {(card: string) => (game: Game, run: Run) => Promise<Run>}
 */
export const chainOf = (card) => (game, run) => {
  let due = 0;
  return waitFor("the chain", async () => {
    // A second tab has no save until its first move.
    const now = JSON.parse((await game.save()) ?? "{}").run ?? run;
    if (now.fight.player.energy < run.fight.player.energy) return now;
    if (Date.now() > due) {
      await drag(game, await diagonalChain(game, run, card));
      due = Date.now() + RETAP_MS;
    }
    return undefined;
  });
};

/** @type {(game: Game, run: Run) => Promise<Run>} */
export async function endTurn(game, run) {
  async function nextTurn() {
    const now = await runWhere(game, "the run", () => true);
    return now.fight.turn > run.fight.turn && now;
  }
  // The button may ask first.
  await tapUntil(game, "end-turn", async () => (await nextTurn()) || shows(game, /End anyway/i));
  return tapUntil(game, "end-turn", nextTurn);
}
