import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const folder = mkdtempSync(join(tmpdir(), "gadgetry-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let files = 0;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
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
 * Runs gadgetry, and returns the path of what it wrote. Only verify may exit with 1.
 * @param {"json" | "html"} extension
 * @param {string[]} words
 */
export function gadgetry(extension, ...words) {
  const path = newPath(extension);
  const { status, stderr } = spawnSync(process.env.GADGETRY ?? "gadgetry", [...words, "-o", path]);
  assert.ok(
    status === 0 || (status === 1 && words[0] === "verify"),
    `gadgetry ${words.join(" ")}: ${stderr}`,
  );
  return path;
}

/**
 * @param {string} instance
 * @param {object} solution
 * @returns {{legal: boolean, valid: boolean, score?: number, reason?: string}}
 */
export const verify = (instance, solution) => load(gadgetry("json", "verify", instance, save(solution)));

/**
 * Opens a file, and fails if its script does, or if it asks for any other file.
 * @param {string} path
 * @param {(page: Page) => Promise<void>} use
 */
export async function withPage(path, use) {
  const page = await browser.newPage({ offline: true, reducedMotion: "reduce" });
  page.setDefaultTimeout(15000);
  const address = pathToFileURL(path).href;
  /** @type {string[]} */
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.url() === address || troubles.push(request.url()));
  await page.goto(address);
  await use(page);
  await page.close();
  assert.deepEqual(troubles, []);
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export const textOf = async (page, selector) => (await page.locator(selector).textContent()) ?? "";

/** @param {Page} page */
export const attemptOn = async (page) => JSON.parse(await textOf(page, "#attempt"));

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
