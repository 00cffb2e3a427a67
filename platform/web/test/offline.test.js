// Installing, playing offline, and updating.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import * as hosting from "./hosting.js";
import { installed, openPhone } from "./phone.js";
import { chainOf, enemyHp, enterFight, target, waitFor } from "./player.js";

const { addressesIn, DOWN, GOOD, nextRelease, scriptsOf, SITE, temporaryFolder } = hosting;

/** @typedef {import("./phone.js").Phone} Phone */

/** @type {(phone: Phone, site: string) => Promise<boolean>} */
const runs = async (phone, site) =>
  phone.read(`document.querySelector("[type=module]").src.includes("${await scriptsOf(site)}")`);

/** @param {Phone} phone */
async function keptFiles(phone) {
  /** @type {string[]} */
  const paths = await phone.read(`caches.keys()
    .then(([name]) => caches.open(name))
    .then((cache) => cache.keys())
    .then((requests) => requests.map(({ url }) => new URL(url).pathname))`);
  return new Set(paths.filter((path) => path.startsWith("/files/")));
}

test("one visit installs the site, which then plays offline and updates as a whole", async (t) => {
  const phone = await openPhone(t, "seed=7");
  const { server } = phone;
  const filesAsked = () => server.asked.filter((path) => path.startsWith("/files/"));
  const ours = new Set(Object.values(await addressesIn(SITE)));
  await installed(phone);
  t.diagnostic(`${server.bytesSent()} bytes were sent in all`);
  assert.deepEqual(filesAsked().sort(), [...ours].sort(), "each file is downloaded once");
  assert.deepEqual(phone.complaints, []);

  await t.test("the browser finds it fit for the home screen", async () => {
    assert.deepEqual((await phone.devtools.send("Page.getAppManifest")).errors, []);
    const { installabilityErrors } = await phone.devtools.send("Page.getInstallabilityErrors");
    // Every context that Playwright makes is a private one.
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
  });

  server.connection = DOWN;
  await phone.devtools.send("Network.clearBrowserCache");
  await phone.page.reload();
  const start = await enterFight(phone);
  const hit = await chainOf("sword")(phone, start);
  assert.ok(enemyHp(hit) < enemyHp(start));

  const later = await nextRelease(t);
  const theirs = await addressesIn(later);
  const moon = theirs["baked/village/moon.png"];
  await t.test("an update that lacks one file is not used", async () => {
    server.site = later;
    server.connection = (path, ...rest) => (path === moon ? DOWN : GOOD)(path, ...rest);
    server.asked = [];
    await phone.page.reload();
    await waitFor("the update to be tried", async () => server.asked.includes(moon));
    await waitFor("it to fail", () =>
      phone.read("navigator.serviceWorker.ready.then((r) => !r.installing)"),
    );
    await phone.page.reload();
    assert.deepEqual(await enterFight(phone), hit);
    assert.ok(await runs(phone, SITE));
  });

  await t.test(
    "a whole one fetches only what changed, keeps the save and drops the old",
    async () => {
      // The last file waits, or the update could be over before the page listens for it.
      const reloaded = phone.page.reload().then(() => target(phone, "cell-0-0"));
      server.connection = (path, _reply, serve) => (path === moon ? reloaded.then(serve) : serve());
      await reloaded;
      await waitFor("the new release", () => runs(phone, later));
      assert.deepEqual(new Set(filesAsked()), new Set([moon, theirs.game]));

      server.connection = DOWN;
      await phone.page.reload();
      assert.deepEqual(await enterFight(phone), hit);
      assert.ok(await runs(phone, later));
      assert.deepEqual(await keptFiles(phone), new Set(Object.values(theirs)));
    },
  );
});

test("a refresh loads the served packs, installed or not, and shows their faults as text", async (t) => {
  const packs = [await temporaryFolder(t), await temporaryFolder(t)];
  const [below, rules] = packs.map((pack) => join(pack, "rules.json"));
  await writeFile(below, '{ "energy": 9 }');
  await writeFile(rules, '{ "<b>enrgy</b>": 11 }');
  const phone = await openPhone(t, "seed=7", { packs });
  const shown = await waitFor("the fault", () => phone.read("error.textContent"));
  assert.match(shown, /pack 2\/rules\.json.*<b>enrgy<\/b>/);

  await writeFile(rules, '{ "energy": 12 }');
  await phone.page.reload();
  await installed(phone);
  await writeFile(rules, '{ "energy": 11 }');
  await phone.page.reload();
  await target(phone, "adventurer");

  phone.server.connection = DOWN;
  await phone.page.reload();
  assert.equal((await enterFight(phone)).fight.player.energy, 11);
});
