// Progress that travels, is shared by two tabs, or cannot be saved.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "./hosting.js";
import { stretchTimers } from "./page.js";
import { coverShows, openPhone } from "./phone.js";
import * as player from "./player.js";

const { chainOf, enterFight, layoutOf, middleOf, runWhere, shows, tapUntil, waitFor, walk } =
  player;

/** @typedef {import("./phone.js").Phone} Phone */

/** @param {Phone} phone */
async function openEndOfSettings(phone) {
  await walk(phone, "pause", "settings");
  await tapUntil(phone, "settings", async () => !middleOf(await layoutOf(phone), "resume"));
  await phone.page.mouse.move(195, 422);
  await waitFor("the last button", async () => {
    await phone.page.mouse.wheel(0, 2000);
    return middleOf(await phone.layout(), "credits");
  });
}

/**
 * Taps a button of the open Settings until the page has this event, and gives what came with it.
 * @type {(phone: Phone, id: string, event: string) => Promise<any>}
 */
async function eventFrom(phone, id, event) {
  /** @type {unknown} */
  let fired;
  phone.page.once(/** @type {any} */ (event), (it) => (fired = it));
  return tapUntil(phone, id, async () => fired);
}

test("progress exported from one browser is imported by another, and a cut file is refused", async (t) => {
  const folder = await temporaryFolder(t);
  const [whole, cut] = ["whole.json", "cut.json"].map((name) => join(folder, name));
  const from = await openPhone(t, "seed=7");
  const run = await chainOf("sword")(from, await enterFight(from));
  await openEndOfSettings(from);
  const download = await eventFrom(from, "export-progress", "download");
  assert.equal(download.suggestedFilename(), "wickbound-progress.json");
  await download.saveAs(whole);
  await writeFile(cut, (await readFile(whole)).subarray(0, 500));
  await from.page.close();

  const to = await openPhone(t, "");
  await openEndOfSettings(to);
  const before = await to.save();
  await (await eventFrom(to, "import-progress", "filechooser")).setFiles(cut);
  await waitFor("the refusal", () => shows(to, /cut short/));
  assert.equal(await to.save(), before);
  await walk(to, "yes", "import-progress");

  // As a browser does when it finds that the tap was too long ago.
  await to.read("HTMLInputElement.prototype.showPicker = () => { throw new DOMException() }");
  await tapUntil(to, "import-progress", () => coverShows(to, /Choose file/));
  const [chooser] = await Promise.all([
    to.page.waitForEvent("filechooser"),
    to.page.tap("text=Choose file"),
  ]);
  await chooser.setFiles(whole);
  await player.target(to, "no");
  await tapUntil(to, "yes", async () => JSON.parse((await to.save()) ?? "{}").run);
  assert.deepEqual(await enterFight(to), run);
  assert.deepEqual([...from.complaints, ...to.complaints], []);
});

test("a second tab saves aside, and its progress is offered once both have gone", async (t) => {
  const first = await openPhone(t, "seed=7");
  const start = await enterFight(first);

  // However slowly the first tab answers, it is not taken for closed.
  const second = await first.openTab(stretchTimers);
  await waitFor("the notice", () => shows(second, /Already open/));
  await walk(second, "yes", "cell-0-0");
  const aside = {
    ...second,
    save: () => second.read("localStorage['wickbound/save.copy-1.json']"),
  };
  const hit = await chainOf("sword")(aside, start);
  assert.deepEqual(await runWhere(first, "the run", () => true), start);

  // One leaves, and the other goes as if killed, with its claims left behind. Neither is closed,
  // as Playwright reports that while the page may still be running.
  await first.page.goto("about:blank");
  await second.read("Storage.prototype.removeItem = () => {}");
  await second.page.goto("about:blank");
  const third = await first.openTab();
  await waitFor("the offer", () => shows(third, /Other progress/));
  await tapUntil(third, "yes", async () => !(await shows(third, /Other progress/)));
  assert.deepEqual(await enterFight(third), hit);
});

test("the browser asks before a tab closes only while its moves are unsaved", async (t) => {
  const phone = await openPhone(t, "seed=7");
  const start = await enterFight(phone);
  const asks = () => phone.read("!dispatchEvent(new Event('beforeunload', { cancelable: true }))");
  assert.equal(await asks(), false);

  await phone.read(`window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`);
  await player.drag(phone, await player.diagonalChain(phone, start, "sword"));
  await waitFor("the question", asks);

  await phone.read("Storage.prototype.setItem = setItem");
  await runWhere(phone, "the move", (run) => player.enemyHp(run) < player.enemyHp(start));
  assert.equal(await asks(), false);
});
