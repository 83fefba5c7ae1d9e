import assert from "node:assert/strict";
import { test } from "node:test";
import { attemptOn, gadgetry, load, save, textOf, verify, withPage } from "./harness.js";

const source = save({ problem: "4-partition", items: [3, 3, 4, 4, 4, 4, 6, 10, 10, 12, 12, 18] });
const bins = [
  [1, 2, 7, 12],
  [3, 4, 8, 10],
  [5, 6, 9, 11],
];
const target = gadgetry("json", "reduce", source);
const solution = gadgetry("json", "lift", target, save({ bins }));
const solvedPage = gadgetry("html", "draw", target, solution);

test("the score at every step is the referee's", async () => {
  /** @type {number[][]} */
  const tiling = load(solution).tiling;
  await withPage(solvedPage, async (page) => {
    /** @type {Step[]} */
    const steps = JSON.parse(await textOf(page, "#data")).steps;
    assert.equal(steps.length, 1 + 6 + 12 + 3);
    await page.keyboard.press("Home");
    let layers = 0;
    for (const { title, played } of steps) {
      // The referee gives the score before the first fault, and the tower's cell is always one.
      const { score } = verify(target, { tiling: tiling.map((at, i) => (i === played ? [0, 0, 0, 1] : at)) });
      assert.equal(await textOf(page, "#step-title"), title);
      assert.equal(await textOf(page, "#status"), `score ${score?.toLocaleString("en-US")} of 5,011`);
      const shown = await page.locator(".pieces:visible").count();
      assert.ok(shown > layers, `${title} adds nothing`);
      layers = shown;
      if (played < tiling.length) await page.locator("#forward").click();
    }
    assert.ok(await page.locator("#forward").isDisabled());
  });
});

test("all zippers close exactly for a partition", async () => {
  await withPage(gadgetry("html", "draw", target), async (page) => {
    /** @type {(item: number, bin: number) => Promise<unknown>} */
    const assign = (item, bin) =>
      page
        .locator("#entries select")
        .nth(item - 1)
        .selectOption(`bin ${bin}`);
    /** @param {string[]} states */
    const expectStates = async (states) => {
      assert.deepEqual(await page.locator(".bin .state").allTextContents(), states);
      const solved = (await page.locator("#verdict.solved").count()) === 1;
      assert.equal(solved, verify(source, await attemptOn(page)).valid);
      return solved;
    };
    assert.ok(!(await expectStates(Array(3).fill("closes, 30 free"))));
    for (const [bin, items] of bins.entries()) {
      for (const item of items) await assign(item, bin + 1);
    }
    assert.ok(await expectStates(Array(3).fill("closes, full")));
    await assign(1, 2);
    assert.ok(!(await expectStates(["closes, 3 free", "no fifth item fits", "closes, full"])));
    await assign(3, 1);
    assert.ok(!(await expectStates(["open, 1 over", "closes, 1 free", "closes, full"])));
  });
});

test("pointing at an item lights up its gadget and dims the rest", async () => {
  await withPage(solvedPage, async (page) => {
    await page.locator("#entries li").nth(4).hover();
    const bright = await page
      .locator(".pieces")
      .evaluateAll((all) =>
        all.filter((one) => getComputedStyle(one).opacity === "1").map((one) => one.textContent),
      );
    assert.equal(bright.length, 1);
    // Item 5 has the anchor color 22, and its own 22 + 5.
    assert.deepEqual(new Set(bright[0]?.trim().split(/\s+/)), new Set(["22", "27"]));
    assert.match(await textOf(page, "#pointed"), /^item-5: /);
  });
});

test("the picture follows a drag, grows under the wheel, and comes back", async () => {
  await withPage(solvedPage, async (page) => {
    const towerBox = async () => (await page.locator(".pieces").first().boundingBox()) ?? assert.fail();
    const start = await towerBox();
    await page.mouse.move(300, 300);
    await page.mouse.down();
    await page.mouse.move(360, 280);
    await page.mouse.up();
    const dragged = await towerBox();
    assert.deepEqual([Math.round(dragged.x - start.x), Math.round(dragged.y - start.y)], [60, -20]);
    await page.mouse.wheel(0, -400);
    await page.waitForFunction(
      (width) => (document.querySelector(".pieces")?.getBoundingClientRect().width ?? 0) > 2 * width,
      start.width,
    );
    await page.keyboard.press("0");
    assert.deepEqual(await towerBox(), start);
  });
});
