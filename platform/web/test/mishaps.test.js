// What a browser may do to a page, or be unable to do for it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { coverSays, openPhone } from "./phone.js";
import * as player from "./player.js";

const { chainOf, diagonalChain, enemyHp, enterFight, runWhere, target, waitFor } = player;

test("without its graphics the game takes no move, and it comes back with them", async (t) => {
  const phone = await openPhone(t, "seed=7");
  const start = await enterFight(phone);
  const chain = await diagonalChain(phone, start, "sword");
  await player.hold(phone, chain);
  await phone.read("(window.graphics = gl.getExtension('WEBGL_lose_context')).loseContext()");
  await coverSays(phone, /graphics.*Reload/s);
  await phone.letGo();
  await phone.nextFrames();
  assert.deepEqual(await runWhere(phone, "the run", () => true), start);

  await phone.read("graphics.restoreContext()");
  assert.deepEqual(await enterFight(phone), start);
  assert.ok(enemyHp(await chainOf("sword")(phone, start)) < enemyHp(start));
  assert.equal(await phone.read("gl.isContextLost()"), false);
});

test("when only the pixel ratio changes, the layout stays and taps still land", async (t) => {
  const phone = await openPhone(t, "");
  const before = await target(phone, "adventurer");
  // Emulation also fires a resize event, which a move to another display need not.
  await phone.read("addEventListener('resize', (e) => e.stopImmediatePropagation(), true)");
  await phone.read("Object.defineProperty(window, 'devicePixelRatio', { value: 1 })");
  await waitFor("the canvas to follow", () => phone.read("glcanvas.width === 390"));
  await phone.nextFrames();
  const after = await target(phone, "adventurer");
  assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 2);
  await player.walk(phone, "adventurer", "depart");
});

test("the browser is asked once to keep the saves, when there is one", async (t) => {
  function firstScript() {
    const asked = /** @type {boolean[]} */ ([]);
    Object.assign(window, { asked });
    navigator.storage.persist = async () => !asked.push("wickbound/save.json" in localStorage);
  }
  const phone = await openPhone(t, "seed=7", { firstScript });
  await chainOf("sword")(phone, await enterFight(phone));
  assert.deepEqual(await phone.read("asked"), [true]);
});

test("a browser that cannot decode Ogg plays the music all the same", async (t) => {
  function firstScript() {
    const decode = BaseAudioContext.prototype.decodeAudioData;
    /** @type {typeof decode} */
    BaseAudioContext.prototype.decodeAudioData = function (bytes, ...callbacks) {
      const isOgg = new TextDecoder().decode(bytes.slice(0, 4)) === "OggS";
      return decode.call(this, isOgg ? new ArrayBuffer(8) : bytes, ...callbacks);
    };
  }
  const phone = await openPhone(t, "", { firstScript });
  const { seconds, peak } = await waitFor("a part of the music", () =>
    phone.read(`playbacks
      .filter(({ source, gain_node }) => source.buffer?.duration > 10 && gain_node.gain.value > 0)
      .map(({ source: { buffer } }) => ({
        seconds: buffer.duration,
        peak: buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample)),
      }))[0]`),
  );
  assert.ok(seconds < 25 && peak > 0.3, `${seconds} s, peak ${peak}`);
  assert.deepEqual(phone.complaints, []);
});

test("a browser that decodes no sound at all still lets the game idle", async (t) => {
  function firstScript() {
    BaseAudioContext.prototype.decodeAudioData = (/** @type {ArrayBuffer} */ bytes) => {
      if (bytes.byteLength > 1e6) Object.assign(window, { gotMusic: true });
      return new Promise(() => undefined);
    };
    // The game sets a timer for its next frame only when it has nothing to do.
    const setTimer = setTimeout;
    /** @type {(action: () => void, ms: number) => unknown} */
    const watch = (action, ms) => {
      if (action.name === "wake" && ms > 100) Object.assign(window, { idled: true });
      return setTimer(action, ms);
    };
    Object.assign(window, { setTimeout: watch });
  }
  const phone = await openPhone(t, "", { firstScript });
  await waitFor("the music to be handed over", () => phone.read("window.gotMusic"));
  await phone.read("window.idled = false");
  await waitFor("the game to idle", () => phone.read("window.idled"));
});
