// The same site in Firefox, played with the mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { findBrowser } from "./browsers.js";
import { DOWN, host } from "./hosting.js";
import { chainOf, enemyHp, enterFight, THREE_SWORDS, waitFor } from "./player.js";

test("Firefox plays a chain, and reopens the fight offline", async (t) => {
  // This channel drives an ordinary Firefox. Only one with a window has WebGL without a GPU.
  const executablePath = findBrowser("FIREFOX", "firefox-esr", "firefox");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath, headless: false });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 480, height: 720 } });
  /** @type {Error[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const server = await host(t);
  await page.goto(`http://127.0.0.1:${server.port}/?layout&seed=7`);

  /** @type {import("./player.js").Game} */
  const game = {
    layout: () => page.evaluate(() => window.wickboundLayout),
    save: () => page.evaluate(() => localStorage.getItem("wickbound/save.json")),
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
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
