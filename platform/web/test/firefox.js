// The same site in Firefox, played with the mouse. It runs by itself, as its window would cover
// that of the desktop game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { findBrowser } from "./browsers.js";
import { DOWN, host } from "./hosting.js";
import { PRESS_REACHED_GAME, TWO_FRAMES, watchPresses } from "./page.js";
import { chainOf, enemyHp, enterFight, PATIENCE_MS, THREE_SWORDS, waitFor } from "./player.js";

test("Firefox plays a chain, and reopens the fight offline", async (t) => {
  // Playwright drives only its own build of Firefox. With no GPU, WebGL needs a window.
  const executablePath = findBrowser("FIREFOX", "firefox-esr", "firefox");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    headless: false,
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewport({ width: 480, height: 720 });
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.evaluateOnNewDocument(watchPresses);
  const server = await host(t);
  await page.goto(`http://127.0.0.1:${server.port}/?layout&seed=7`);

  const reachedGame = () => page.evaluate(PRESS_REACHED_GAME).then(Boolean);
  /** @type {import("./player.js").Game} */
  const game = {
    layout: () => page.evaluate(() => window.wickboundLayout),
    save: () => page.evaluate(() => localStorage.getItem("wickbound/save.json")),
    async hold([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      return reachedGame();
    },
    letGo: () => page.mouse.up(),
    tap: ({ x, y }) => page.mouse.click(x, y).then(reachedGame),
    nextFrames: () => page.evaluate(TWO_FRAMES),
  };
  const start = await enterFight(game);
  const hit = await chainOf("sword")(game, start);
  assert.equal(enemyHp(hit), enemyHp(start) - THREE_SWORDS);
  assert.deepEqual(errors, []);

  await waitFor("the worker", () => page.evaluate(() => !!navigator.serviceWorker.controller));
  server.connection = DOWN;
  await page.reload();
  assert.deepEqual(await enterFight(game), hit);
});
