// Playing: touches, keys, and the link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openDesktop } from "./desktop.js";
import { installed, openPhone } from "./phone.js";
import * as player from "./player.js";

const { chainOf, diagonalChain, endTurn, enemyHp, enterFight, runWhere, target, waitFor } = player;

const BAKO_MITU = 23 * 60 ** 2 + 27 * 60 + 54;
/** The DevTools protocol's bit for that key. */
const COMMAND = 4;

test("the page fits the phone, and the first touch unlocks sound", async (t) => {
  const phone = await openPhone(t, "lang=ko", { pixelRatio: 1.5 });
  const layout = await waitFor("the first frame", phone.layout);
  assert.deepEqual(layout.safe.map(Math.round), [0, 47, 390, 844 - 47 - 34]);
  assert.match(layout.texts.map(({ text }) => text).join(), /[가-힣]/);
  await waitFor("the loading cover to go", () => phone.read("cover.hidden"));

  assert.equal(await phone.read("audio_context.state"), "suspended");
  await phone.tap({ x: 200, y: 150 });
  await waitFor("sound", () => phone.read("audio_context.state === 'running'"));

  await player.drag(
    phone,
    [300, 250, 200, 150].map((y) => ({ x: 200, y })),
  );
  assert.deepEqual(await phone.read("[scrollY, visualViewport.pageTop]"), [0, 0]);
  assert.deepEqual(phone.complaints, []);
});

test("a diagonal chain lands despite a cancel and a second finger, and a reload resumes", async (t) => {
  const phone = await openPhone(t, "seed=7");
  const start = await enterFight(phone);
  const [first, middle, last] = await diagonalChain(phone, start, "sword");
  await installed(phone);

  await phone.hold([first, middle, last]);
  await phone.touch("touchCancel");

  const palm = { ...(await target(phone, "cell-7-7")), id: 1 };
  await phone.hold([first, middle]);
  await phone.touch("touchStart", middle, palm);
  await phone.touch("touchMove", middle, { ...palm, x: palm.x - 45 });
  await phone.touch("touchEnd", { ...palm, x: palm.x - 45 });
  await phone.touch("touchMove", last);
  await phone.nextFrames();
  assert.deepEqual(await runWhere(phone, "the run", () => true), start, "nothing is spent yet");
  await phone.touch("touchEnd");

  const hit = await runWhere(phone, "the hit", (run) => enemyHp(run) !== enemyHp(start));
  assert.equal(enemyHp(hit), enemyHp(start) - player.THREE_SWORDS);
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
  const phone = await openPhone(t, "seed=7");
  const onWeb = await play(phone);
  assert.deepEqual(phone.complaints, []);
  await phone.page.close();
  assert.deepEqual(await play(await openDesktop(t, ["--seed", "7"])), onWeb);
});

test("a seed's code works in the link, and a bad seed is explained", async (t) => {
  const phone = await openPhone(t, "seed=BAKO-MITU");
  await enterFight(phone);
  assert.match((await phone.save()) ?? "", new RegExp(`"seed": ?"?${BAKO_MITU}\\b`));

  await phone.page.goto(phone.page.url().replace("BAKO-MITU", "lucky"));
  const shown = await waitFor("the fault", () => phone.read("error.textContent"));
  assert.match(shown, /seed=lucky: .* whole number, or a code such as BAKO-MITU/);
});

test("a key acts by its position, and not with Command held", async (t) => {
  const phone = await openPhone(t, "seed=7");
  const run = await chainOf("sword")(phone, await enterFight(phone));
  /** @type {(key: string, modifiers: number) => Promise<void>} */
  async function pressE(key, modifiers) {
    for (const type of /** @type {const} */ (["keyDown", "keyUp"])) {
      await phone.devtools.send("Input.dispatchKeyEvent", { type, code: "KeyE", key, modifiers });
    }
    await sleep(500);
  }
  const turn = async () => (await runWhere(phone, "the run", () => true)).fight.turn;
  for (let presses = 0; presses < 5; presses++) await pressE("e", COMMAND);
  assert.equal(await turn(), run.fight.turn);
  await waitFor("the next turn", () =>
    pressE("у", 0).then(async () => (await turn()) > run.fight.turn),
  );
});

test("typed and pasted text reaches the seed pad", async (t) => {
  const phone = await openPhone(t, "");
  await phone.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.walk(phone, "adventurer", "tab-1", "mode-3", "seed", "done");
  await installed(phone);
  // Where a French keyboard has its A.
  const a = { code: "KeyQ", key: "a", text: "a" };
  await phone.page.keyboard.press("b");
  await phone.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", ...a });
  await phone.page.evaluate(() => navigator.clipboard.writeText("ko-mitu\n"));
  await phone.page.keyboard.press("Control+v");
  await waitFor("the code", () => player.shows(phone, /^BAKO-MITU/));
});
