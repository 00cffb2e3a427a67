// Needs ./build-web.sh, `cargo build` and a display: `.ci/run web` sees to all three.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { openDesktop } from "./desktop.js";
import { launchBrowser, openPhone } from "./phone.js";
import * as player from "./player.js";

const { chainOf, diagonalChain, endTurn, enemyHp, enterFight, runWhere, target, waitFor } = player;

const THREE_SWORDS = 15;
const browser = await launchBrowser();
after(() => browser.close());

test("the page fits the phone, and the first touch unlocks sound", async (t) => {
  const phone = await openPhone(t, browser, "lang=ko");
  const layout = await waitFor("the first frame", phone.layout);
  assert.deepEqual(layout.safe.map(Math.round), [0, 47, 390, 844 - 47 - 34]);
  assert.match(layout.texts.map(({ text }) => text).join(), /[가-힣]/);
  await waitFor("the loading cover to go", () => phone.read("cover.hidden"));

  assert.equal(await phone.read("audio_context.state"), "suspended");
  await phone.drag([{ x: 200, y: 150 }]);
  await waitFor("sound", () => phone.read("audio_context.state === 'running'"));

  await phone.drag([300, 250, 200, 150].map((y) => ({ x: 200, y })));
  assert.deepEqual(await phone.read("[scrollY, visualViewport.pageTop]"), [0, 0]);
  assert.deepEqual(phone.complaints, []);
});

test("a diagonal chain lands despite a cancel and a second finger, and a reload resumes", async (t) => {
  const phone = await openPhone(t, browser, "seed=7");
  const start = await enterFight(phone);
  const [first, middle, last] = await diagonalChain(phone, start, "sword");

  await phone.hold([first, middle, last]);
  await phone.touch("touchCancel");

  const palm = { ...(await target(phone, "cell-7-7")), id: 1 };
  await phone.hold([first, middle]);
  await phone.touch("touchStart", middle, palm);
  await phone.touch("touchMove", middle, { ...palm, x: palm.x - 45 });
  await phone.touch("touchEnd", { ...palm, x: palm.x - 45 });
  await phone.touch("touchMove", last);
  await phone.read(
    "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
  );
  assert.deepEqual(await runWhere(phone, "the run", () => true), start, "nothing is spent yet");
  await phone.touch("touchEnd");

  const hit = await runWhere(phone, "the hit", (run) => enemyHp(run) !== enemyHp(start));
  assert.equal(enemyHp(hit), enemyHp(start) - THREE_SWORDS);
  assert.equal(hit.fight.player.energy, start.fight.player.energy - 3);

  await phone.page.reload();
  assert.deepEqual(await enterFight(phone), hit);
  assert.equal((await endTurn(phone, hit)).fight.turn, hit.fight.turn + 1);
  assert.deepEqual(phone.complaints, []);
});

test("one seed and list of moves ends the same on web and desktop", async (t) => {
  /** @param {player.Game} game */
  async function play(game) {
    let run = await enterFight(game);
    const [attack, guard] = ["sword", "shield"].map(chainOf);
    for (const move of [attack, endTurn, guard, guard, endTurn]) run = await move(game, run);
    return run;
  }
  const phone = await openPhone(t, browser, "seed=7");
  const onWeb = await play(phone);
  assert.deepEqual(phone.complaints, []);
  await phone.page.close();
  assert.deepEqual(await play(await openDesktop(t, ["--seed", "7"])), onWeb);
});

test("a refresh loads the served pack, and shows its faults as text", async (t) => {
  const pack = await mkdtemp(join(tmpdir(), "wickbound-"));
  t.after(() => rm(pack, { recursive: true }));
  await writeFile(join(pack, "rules.json"), '{ "<b>enrgy</b>": 11 }');
  const phone = await openPhone(t, browser, "seed=7", pack);
  const shown = await waitFor("the fault", () => phone.read("error.textContent"));
  assert.match(shown, /rules\.json.*<b>enrgy<\/b>/);

  await writeFile(join(pack, "rules.json"), '{ "energy": 11 }');
  await phone.page.reload();
  assert.equal((await enterFight(phone)).fight.player.energy, 11);
});

test("a seed that is no number is named on the page", async (t) => {
  const phone = await openPhone(t, browser, "seed=lucky");
  assert.match(await waitFor("the fault", () => phone.read("error.textContent")), /seed=lucky/);
});
