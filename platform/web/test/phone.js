// The web build in headless Chromium, as a phone with a notch.

import { after } from "node:test";
import { chromium } from "playwright-core";
import { findBrowser } from "./browsers.js";
import { host } from "./hosting.js";
import { PRESS_REACHED_GAME, TWO_FRAMES, watchPresses } from "./page.js";
import { PATIENCE_MS, waitFor } from "./player.js";

/** @typedef {import("./player.js").Point & { id?: number }} Finger */
/** @typedef {Awaited<ReturnType<typeof openPhone>>} Phone */

/** A name for the test's own server that, like an address on a LAN, is no secure origin. */
export const PLAIN_HTTP = "wickbound.test";

/** Chromium's remarks on software rendering, and on sound before the first touch. */
const EXPECTED_WARNINGS = /GPU stall|software WebGL|AudioContext was not allowed to start/;

const AS_VALUE = { returnByValue: true, awaitPromise: true };

const browser = await chromium.launch({
  executablePath: findBrowser("CHROMIUM", "chromium", "google-chrome"),
  args: [
    "--enable-unsafe-swiftshader",
    "--autoplay-policy=document-user-activation-required",
    `--host-resolver-rules=MAP ${PLAIN_HTTP} 127.0.0.1`,
    "--no-proxy-server",
  ],
  timeout: PATIENCE_MS,
});
after(() => browser.close());

/**
 * Opens a link with empty storage, until the test ends.
 * @param {import("node:test").TestContext} test
 * @param {string} query
 * @param {Parameters<typeof host>[1] & { hostName?: string, pixelRatio?: number, firstScript?: () => void }} [options]
 */
export async function openPhone(test, query, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    // Drawing in software is most of what a test costs.
    deviceScaleFactor: options.pixelRatio ?? 0.5,
    isMobile: true,
    hasTouch: true,
  });
  test.after(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(watchPresses);
  const server = await host(test, options);
  const link = `http://${options.hostName ?? "127.0.0.1"}:${server.port}/?layout&${query}`;
  /** @param {() => void} [firstScript] */
  async function openTab(firstScript) {
    const page = await context.newPage();
    if (firstScript) await page.addInitScript(firstScript);
    return openLink(page, link);
  }
  return { ...(await openTab(options.firstScript)), server, openTab };
}

/** @type {(phone: Phone, words: RegExp) => Promise<boolean>} */
export const coverShows = async (phone, words) => words.test((await phone.cover()) ?? "");

/** @type {(phone: Phone, words: RegExp) => Promise<unknown>} */
export const coverSays = (phone, words) => waitFor(`${words}`, () => coverShows(phone, words));

/**
 * Every file has then arrived, so no progress bar can come between the test and the game.
 * @param {Phone} phone
 */
export const installed = (phone) =>
  waitFor("the worker", () =>
    phone.read("navigator.serviceWorker.controller?.state === 'activated'"),
  );

/**
 * @param {import("playwright-core").Page} page
 * @param {string} link
 */
async function openLink(page, link) {
  /** @type {string[]} */
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => {
    const warns = message.type() === "warning" && !EXPECTED_WARNINGS.test(message.text());
    if (warns || message.type() === "error") complaints.push(message.text());
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await page.goto(link, { waitUntil: "commit" });

  /**
   * Starts or moves these fingers; ends them, or every one if none is given.
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Finger[]} fingers
   */
  async function touch(type, ...fingers) {
    const touchPoints = fingers.map((finger) => ({ id: 0, ...finger }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @type {(points: Finger[]) => Promise<boolean>} */
  async function hold([first, ...rest]) {
    await touch("touchStart", first);
    for (const point of rest) await touch("touchMove", point);
    return read(PRESS_REACHED_GAME);
  }

  /** @type {(point: Finger) => Promise<boolean>} */
  async function tap(point) {
    // Sent together, as a slow frame between the two would make a long press of it.
    await Promise.all([touch("touchStart", point), touch("touchEnd")]);
    return read(PRESS_REACHED_GAME);
  }

  /**
   * Playwright's own `evaluate` counts as a touch, which would unlock the sound.
   * @param {string} expression
   */
  async function read(expression) {
    // A page that is reloading has no answer yet.
    const reply = devtools.send("Runtime.evaluate", { expression, ...AS_VALUE });
    return reply.then(
      ({ result }) => result.value,
      () => undefined,
    );
  }

  return {
    page,
    devtools,
    complaints,
    touch,
    hold,
    read,
    tap,
    letGo: () => touch("touchEnd"),
    nextFrames: () => read(TWO_FRAMES),
    /** @returns {Promise<Layout | undefined>} */
    layout: () => read("window.wickboundLayout"),
    /** @returns {Promise<string | undefined>} What the page's cover says, if it is up. */
    cover: () => read("cover.hidden ? undefined : card.innerText"),
    /** @returns {Promise<string | null>} */
    save: () => read("localStorage.getItem('wickbound/save.json')"),
  };
}
