// The web build in headless Chromium, as a phone with a notch.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { siteServer } from "../server.js";

/** @typedef {import("./player.js").Point & { id?: number }} Finger */

const checkout = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = resolve(checkout, process.env.CARGO_TARGET_DIR ?? "target");

/** Chromium's remarks on software rendering, and on sound before the first touch. */
const EXPECTED_WARNINGS = /GPU stall|software WebGL|AudioContext was not allowed to start/;

const AS_VALUE = { returnByValue: true, awaitPromise: true };

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = folders.flatMap((f) => ["chromium", "google-chrome"].map((name) => join(f, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("set CHROMIUM to a browser");
}

export const launchBrowser = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: ["--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
  });

/**
 * Opens a link with empty storage, until the test ends.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").Browser} browser
 * @param {string} query
 * @param {string} [pack]
 */
export async function openPhone(test, browser, query, pack) {
  const server = siteServer(join(TARGET, "web"), pack).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: 1.5,
    isMobile: true,
    hasTouch: true,
  });
  test.after(() => page.close().then(() => server.close()));

  /** @type {string[]} */
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => {
    const warns = message.type() === "warning" && !EXPECTED_WARNINGS.test(message.text());
    if (warns || message.type() === "error") complaints.push(message.text());
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await page.goto(`http://127.0.0.1:${port}/?layout&${query}`);

  /**
   * Starts or moves these fingers; ends them, or every one if none is given.
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Finger[]} fingers
   */
  async function touch(type, ...fingers) {
    const touchPoints = fingers.map((finger) => ({ id: 0, ...finger }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {Finger[]} points */
  async function hold([first, ...rest]) {
    await touch("touchStart", first);
    for (const point of rest) await touch("touchMove", point);
  }

  /**
   * Playwright's own `evaluate` counts as a touch, which would unlock the sound.
   * @param {string} expression
   */
  async function read(expression) {
    return (await devtools.send("Runtime.evaluate", { expression, ...AS_VALUE })).result.value;
  }

  return {
    page,
    complaints,
    touch,
    hold,
    read,
    /** @param {Finger[]} points */
    drag: (points) => hold(points).then(() => touch("touchEnd")),
    /** @returns {Promise<Layout | undefined>} */
    layout: () => read("window.wickboundLayout"),
    /** @returns {Promise<string | null>} */
    save: () => read("localStorage.getItem('wickbound/save.json')"),
  };
}
