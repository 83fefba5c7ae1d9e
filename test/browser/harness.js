import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */

export const SCREENS = {
  desktop: { width: 1280, height: 720 },
  upright: { width: 375, height: 667 },
  sideways: { width: 667, height: 375 },
};

const folder = mkdtempSync(join(tmpdir(), "gadgetry-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let files = 0;
const program = process.env.GADGETRY ?? "gadgetry";

// Neither browser may look for anything on the network.
const browser = await puppeteer.launch(
  process.env.BROWSER === "firefox"
    ? {
        browser: "firefox",
        executablePath: process.env.FIREFOX,
        extraPrefsFirefox: { "ui.prefersReducedMotion": 1, "network.dns.disabled": true },
      }
    : {
        executablePath: process.env.CHROMIUM,
        args: [
          "--disable-gpu",
          "--disable-quic",
          "--disable-component-update",
          "--host-resolver-rules=MAP * ~NOTFOUND",
          "--force-prefers-reduced-motion",
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
      },
);
after(() => browser.close());

/** @param {string} extension */
const newPath = (extension) => join(folder, `${++files}.${extension}`);

/** @param {object} content */
export function save(content) {
  const path = newPath("json");
  writeFileSync(path, JSON.stringify(content));
  return path;
}

/** @param {string} path */
export const load = (path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * Runs gadgetry, and returns the path of what it wrote. Only a check may reject, or be undecided.
 * @param {"json" | "html"} extension
 * @param {string[]} words
 */
export function gadgetry(extension, ...words) {
  const path = newPath(extension);
  const { status, stderr } = spawnSync(program, [...words, "-o", path]);
  const allowed = words[0] === "verify" || words[0] === "roundtrip" ? [0, 1, 3] : [0];
  assert.ok(allowed.includes(status ?? -1), `gadgetry ${words.join(" ")}: ${stderr}`);
  return path;
}

/**
 * @param {string} instance
 * @param {object} solution
 * @param {string[]} options
 * @returns {{legal: boolean, valid: boolean, score?: number, collected?: Record<string, number>}}
 */
export const verify = (instance, solution, ...options) =>
  load(gadgetry("json", "verify", instance, save(solution), ...options));

/**
 * Opens a file, and fails if its script does, or if it asks for any other file.
 * @param {string} path
 * @param {(page: Page) => Promise<void>} use
 */
export async function withPage(path, use, screen = SCREENS.desktop) {
  const page = await browser.newPage();
  /** @type {string[]} */
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(String(error)));
  page.on(
    "request",
    (request) => /^(file:.*html|blob:|about:|data:)/.test(request.url()) || troubles.push(request.url()),
  );
  try {
    await page.setViewport(screen);
    await page.goto(pathToFileURL(path).href);
    await use(page);
  } finally {
    await page.close();
  }
  assert.deepEqual(troubles, []);
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent ?? ""));

/**
 * @param {Page} page
 * @param {string} selector
 */
export const textOf = async (page, selector) => (await textsOf(page, selector)).join("\n");

/**
 * @param {Page} page
 * @param {string} selector
 */
export const countShown = (page, selector) =>
  page.$$eval(
    selector,
    (all) => all.filter((one) => one.checkVisibility({ visibilityProperty: true })).length,
  );

/**
 * @param {Page} page
 * @param {string} selector
 */
export const boxOf = (page, selector) =>
  page.$eval(selector, (one) => {
    const { left, top, right, bottom, width, height } = one.getBoundingClientRect();
    return { left, top, right, bottom, width, height };
  });

/**
 * Saves every file that the page offers, and runs the commands beside them. Gives each one's exit code.
 * @param {Page} page
 */
export async function runDownloads(page) {
  const offers = await page.$$eval("#downloads li", (rows) =>
    Promise.all(
      rows.map(async (row) => {
        const link = row.querySelector("a");
        const text = link && (await (await fetch(link.href)).text());
        return {
          name: row.firstChild?.textContent ?? "",
          text,
          command: row.querySelector("code")?.textContent,
        };
      }),
    ),
  );
  const cwd = mkdtempSync(join(folder, "saved-"));
  for (const { name, text } of offers) if (text) writeFileSync(join(cwd, name), text);
  const env = { PATH: `${dirname(program)}:${process.env.PATH}` };
  return Object.fromEntries(
    offers.map(({ name, command }) => [
      name,
      spawnSync(command ?? "false", { cwd, env, shell: true }).status,
    ]),
  );
}

/**
 * @param {Page} page
 * @param {number} set From 1.
 */
export async function tick(page, set) {
  const box = `#entries li:nth-child(${set}) input`;
  // At the top of the list it would be under the verdict.
  await page.$eval(box, (one) => one.scrollIntoView({ block: "center" }));
  await page.click(box);
}

/**
 * @param {Page} page
 * @param {number} item From 1, like the bin.
 * @param {number} bin
 */
export const assign = (page, item, bin) =>
  page.select(`#entries li:nth-child(${item}) select`, String(bin - 1));

/**
 * Visits every step from the first.
 * @param {Page} page
 * @param {(title: string) => Promise<void> | void} visit
 */
export async function stepThrough(page, visit) {
  await page.keyboard.press("Home");
  for (;;) {
    await visit(await textOf(page, "#step-title"));
    if (await page.$("#forward:disabled")) return;
    await page.keyboard.press("ArrowRight");
  }
}

/**
 * Where each dot is on the screen, in cells from the upper left of the board.
 * @param {Page} page
 */
export function dotsOnScreen(page) {
  return page.evaluate(() => {
    const board = document.querySelector(".board");
    if (!(board instanceof SVGGElement)) throw new Error("no board");
    const toBoard = board.getScreenCTM()?.inverse();
    return [...document.querySelectorAll(".pieces use")]
      .filter((dot) => getComputedStyle(dot).visibility === "visible")
      .map((dot) => {
        const { x, y, width, height } = dot.getBoundingClientRect();
        const center = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toBoard);
        return {
          x: Math.floor(center.x / 20),
          down: Math.floor(center.y / 20),
          symbol: dot.getAttribute("href"),
        };
      });
  });
}
