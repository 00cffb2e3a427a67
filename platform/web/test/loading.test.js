// The first visit, over connections good and bad.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import * as hosting from "./hosting.js";
import { stretchTimers } from "./page.js";
import { coverSays, installed, openPhone, PLAIN_HTTP } from "./phone.js";
import * as player from "./player.js";

const { addressesIn, DOWN, GOOD, nextRelease, scriptsOf, SITE, temporaryFolder } = hosting;
const { chainOf, enemyHp, enterFight, middleOf, runWhere, shows, target, waitFor, walk } = player;

/** @typedef {import("./hosting.js").Connection} Connection */

const BUDGET = 3_000_000;
/** More than any reply's headers. */
const HEADERS = 300;
const addresses = await addressesIn(SITE);
const STAGE = addresses["baked/scenery/lantern-road-stage.png"];

/** @type {(address: string, spoilt: Connection) => Connection} */
const only = (address, spoilt) => (path, reply, serve) =>
  (path === address ? spoilt : GOOD)(path, reply, serve);

for (const lang of ["en", "ko"]) {
  test(`the village is playable on a connection that dies after 3 MB (${lang})`, async (t) => {
    let [left, died] = [BUDGET, false];
    /** @type {Connection} */
    function metered(path, reply, serve) {
      const { size } = statSync(join(SITE, path === "/" ? "index.html" : path));
      died ||= size + HEADERS > left;
      if (died) return reply.destroy();
      left -= size + HEADERS;
      serve();
    }
    const phone = await openPhone(t, `lang=${lang}`, { connection: metered });
    await target(phone, "adventurer");
    t.diagnostic(`${phone.server.bytesSent()} bytes were sent before the village showed`);
    await waitFor("the connection to die", async () => died);
    await walk(phone, "adventurer", "depart");
    assert.ok(phone.server.bytesSent() <= BUDGET);
  });
}

test("a slow start shows its progress, and one that breaks can be tried again", async (t) => {
  const game = await readFile(join(SITE, addresses.game));
  /** @type {import("./hosting.js").Reply | undefined} */
  let stalled;
  const connection = only(addresses.game, (_path, reply) => {
    stalled = reply.writeHead(200, { "Content-Length": game.length });
    reply.write(game.subarray(0, game.length / 2));
  });
  const phone = await openPhone(t, "lang=ko", { connection });
  await waitFor("half of the bar", () =>
    phone.read("progress.value > 0.4 && progress.value < 0.7"),
  );

  phone.server.connection = DOWN;
  stalled?.destroy();
  await coverSays(phone, /연결.*다시 시도/s);
  phone.server.connection = GOOD;
  await phone.read("document.querySelector('#buttons button')?.click()");
  await target(phone, "adventurer");
});

test("a script that does not arrive leaves a button that reloads", async (t) => {
  /** @type {Connection} */
  const connection = (path, ...rest) => (path.endsWith("/cover.js") ? DOWN : GOOD)(path, ...rest);
  const phone = await openPhone(t, "", { connection });
  await coverSays(phone, /Try again/);
  phone.server.connection = GOOD;
  await phone.page.tap("#reload");
  await target(phone, "adventurer");
});

test("a fight waits for its backdrop, on entering it and on reopening in it", async (t) => {
  // A hotspot's sign-in page, over plain HTTP so that nothing is kept between the two visits.
  const signIn = only(STAGE, (_path, reply) => reply.end("<h1>Sign in</h1>"));
  const phone = await openPhone(t, "seed=7", { connection: signIn, hostName: PLAIN_HTTP });
  async function waitsThenPlays() {
    const entering = enterFight(phone);
    await coverSays(phone, /connection.*Try again/s);
    assert.equal(middleOf(await phone.layout(), "cell-0-0"), undefined);
    phone.server.connection = GOOD;
    return entering;
  }
  const start = await waitsThenPlays();
  assert.deepEqual(await phone.read("[isSecureContext, 'serviceWorker' in navigator]"), [
    false,
    false,
  ]);

  phone.server.connection = signIn;
  await phone.devtools.send("Network.clearBrowserCache");
  await phone.page.reload();
  assert.deepEqual(await waitsThenPlays(), start);
  assert.ok(enemyHp(await chainOf("sword")(phone, start)) < enemyHp(start));
  assert.deepEqual(phone.complaints, []);
});

test("input counts during a wait that is too short to show, and not under a progress bar", async (t) => {
  const phone = await openPhone(t, "seed=7", { firstScript: stretchTimers });
  const start = await enterFight(phone);
  const chain = await player.diagonalChain(phone, start, "sword");
  /** @param {() => Promise<unknown>} act */
  async function duringAWait(act) {
    const asked = new Promise((got) => {
      phone.server.connection = only("/late", (_path, reply) => got(reply));
    });
    await phone.read(`import("/${await scriptsOf(SITE)}/downloads.js")
      .then(({ Download }) => void new Download("late").demand())`);
    const reply = await asked;
    assert.equal(await phone.layout(), undefined, "the game stands still");
    await act();
    reply.end("here");
    await player.layoutOf(phone);
  }

  // No other wait may begin in the middle of these two.
  await installed(phone);
  await phone.read("window.realTime = true");
  await duringAWait(async () => {
    await coverSays(phone, /Loading/);
    assert.equal(await phone.hold(chain), false);
    await phone.letGo();
    await phone.page.keyboard.press("Escape");
  });
  await phone.nextFrames();
  assert.ok(middleOf(await player.layoutOf(phone), "cell-0-0"), "the game is not paused");
  assert.deepEqual(await runWhere(phone, "the run", () => true), start);

  await phone.read("delete window.realTime");
  await duringAWait(async () => {
    assert.equal(await phone.cover(), undefined);
    assert.equal(await phone.hold(chain), true);
    await phone.letGo();
    await phone.page.keyboard.press("Escape");
  });
  await target(phone, "resume");
  const hit = await runWhere(phone, "the hit", (run) => enemyHp(run) !== enemyHp(start));
  assert.equal(enemyHp(hit), enemyHp(start) - player.THREE_SWORDS);
});

test("a pack's rare letter waits for the whole font", async (t) => {
  const pack = await temporaryFolder(t);
  await mkdir(join(pack, "strings"));
  const name = { "village-adventurer": { en: "뷁", ko: "뷁" } };
  await writeFile(join(pack, "strings/village.json"), JSON.stringify(name));
  const connection = only(addresses["fonts/Pretendard-Bold.otf"], DOWN);
  const phone = await openPhone(t, "", { packs: [pack], connection });
  await coverSays(phone, /Try again/);
  phone.server.connection = GOOD;
  await waitFor("the letter", () => shows(phone, /뷁/));
});

test("a site that is replaced during the first download starts again as the new one", async (t) => {
  const later = await nextRelease(t);
  const phone = await openPhone(t, "seed=7", { connection: only(addresses.game, DOWN) });
  await coverSays(phone, /Try again/);
  Object.assign(phone.server, { site: later, connection: GOOD });
  assert.equal((await enterFight(phone)).fight.player.energy, 11);
});
