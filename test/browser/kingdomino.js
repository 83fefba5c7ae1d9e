import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assign,
  boxOf,
  countShown,
  gadgetry,
  load,
  runDownloads,
  save,
  stepThrough,
  textOf,
  textsOf,
  verify,
  withPage,
} from "./harness.js";

const source = save({ problem: "4-partition", items: [3, 3, 4, 4, 4, 4, 6, 10, 10, 12, 12, 18] });
const bins = [
  [1, 2, 7, 12],
  [3, 4, 8, 10],
  [5, 6, 9, 11],
];
const target = gadgetry("json", "reduce", source);
const solution = gadgetry("json", "lift", target, save({ bins }));
const solvedPage = gadgetry("html", "draw", target, solution);

/**
 * @param {import("./harness.js").Page} page
 * @param {number[][]} packing
 */
async function pack(page, packing) {
  for (const [bin, items] of packing.entries()) {
    for (const item of items) await assign(page, item, bin + 1);
  }
}

test("there is one score at every step, and it is the referee's", async () => {
  /** @type {number[][]} */
  const tiling = load(solution).tiling;
  await withPage(solvedPage, async (page) => {
    /** @type {Step[]} */
    const steps = JSON.parse(await textOf(page, "#data")).steps;
    assert.equal(steps.length, 1 + 6 + 1 + 12 + 3 + 1);
    let layers = 0;
    await stepThrough(page, async (title) => {
      const { played, kind } = steps.shift() ?? assert.fail();
      const { score } = verify(target, { tiling: tiling.slice(0, played) }, "--partial");
      const scores = (await page.$eval("body", (body) => body.innerText)).match(/score [\d,]+ of 5,011/g);
      assert.deepEqual(scores, [`score ${score?.toLocaleString("en-US")} of 5,011`]);
      const shown = await countShown(page, ".pieces");
      assert.ok(shown > layers || kind === "overview", `${title} adds nothing`);
      layers = shown;
    });
  });
});

test("the reader's bins show on the board, and pass exactly when the referee says so", async () => {
  for (const variant of ["paper", "corridors", "six-colors"]) {
    const game = gadgetry("json", "reduce", source, "--variant", variant);
    await withPage(gadgetry("html", "draw", game), async (page) => {
      /** @param {RegExp[]} states */
      const expectStates = async (states) => {
        (await textsOf(page, ".bin .state")).forEach((text, bin) => assert.match(text, states[bin] ?? /^$/));
        const solved = (await countShown(page, "#verdict.solved")) === 1;
        if (variant === "paper") assert.equal((await runDownloads(page))["my-bins.json"], solved ? 0 : 1);
        return solved;
      };
      await pack(page, [[10, 12]]);
      assert.ok(!(await expectStates([/12 \+ 18, 2 items, not 4/, /empty, 30 free/, /empty/])));
      assert.deepEqual(await textsOf(page, ".block + text"), ["12", "18"]);
      await pack(page, bins);
      assert.ok(await expectStates([/3 \+ 3 \+ 6 \+ 18, full/, /full/, /full/]));
      assert.equal(await textOf(page, "#status"), "your bins: 12 of 12 items placed");
      await assign(page, 1, 2);
      await assign(page, 3, 1);
      assert.ok(!(await expectStates([/1 over/, /1 free/, /full/])));
      assert.match(await textOf(page, "#verdict"), /^In bin 1: .* 1 over/);
      assert.equal(await countShown(page, ".block.wrong"), 4);
    });
  }
});

test("the attempt at a padded source, a packing or a chain passes the command beside it", async () => {
  const cases = [
    {
      keys: { items: [5, 1, 1, 3, 2, 2, 4, 2] },
      packing: [
        [1, 2, 3, 4],
        [5, 6, 7, 8],
      ],
      says: /one is added/,
    },
    { keys: { items: [2, 1, 2], capacity: 3, bins: 3 }, packing: [[1, 2], [], [3]], says: /filler/ },
    {
      keys: { problem: "3-partition", items: [1, 2, 3, 2, 2, 2] },
      packing: [
        [1, 2, 3, 7],
        [4, 5, 6, 8],
      ],
      says: /restated/,
    },
  ];
  for (const { keys, packing, says } of cases) {
    await withPage(gadgetry("html", "roundtrip", save(keys)), async (page) => {
      assert.match(await textOf(page, "#source"), says);
      await pack(page, packing);
      assert.equal(await countShown(page, "#verdict.solved"), 1);
      const codes = await runDownloads(page);
      assert.deepEqual(new Set(Object.values(codes)), new Set([0]), JSON.stringify(codes));
      assert.ok("my-bins.json" in codes && "solution.yaml" in codes && "moves.yaml" in codes);
    });
  }
});

test("the board names a bin's sizes only once they are laid, and never beside the reader's own", async () => {
  for (const words of [
    [source],
    ["examples/packing.yaml"],
    ["examples/packing.yaml", "--variant", "six-colors"],
  ]) {
    await withPage(gadgetry("html", "roundtrip", ...words), async (page) => {
      const sums = async () =>
        (await textsOf(page, ".label:not(.later) text")).filter((text) => /^\d+\+/.test(text)).length;
      assert.equal(await sums(), 0);
      await page.click("#reveal");
      assert.ok((await sums()) >= 2);
      await assign(page, 1, 2);
      assert.equal(await sums(), 0);
    });
  }
});

test("the inside-out tiling says why it reaches the target", async () => {
  const noPartition = save({ items: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4] });
  await withPage(gadgetry("html", "roundtrip", noPartition, "--size-factor", "28"), async (page) => {
    assert.match(await textOf(page, "#sentence"), /inside out.*bins stay open/);
    assert.match(await textOf(page, "#report"), /they disagree[^]*arms are short/);
    await stepThrough(page, async () =>
      assert.doesNotMatch(await textOf(page, "#sentence"), /only if|marks the outside/),
    );
  });
});

test("a fault is pointed at, and neither it nor a loss shows before it happens", async () => {
  const tiling = load(solution).tiling;
  tiling[1500] = tiling[1499];
  await withPage(gadgetry("html", "draw", target, save({ tiling })), async (page) => {
    assert.match(await textOf(page, "#step"), /Domino 1,501 is rejected .*already taken/);
    assert.match(await textOf(page, ".tag"), /Domino 1,501/);
    assert.ok((await boxOf(page, ".fault[data-step]")).width > 40);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await countShown(page, ".fault[data-step]"), 0);
  });
  const tight = save({ dominoes: [48, 19, 19], box: 2 });
  await withPage(
    gadgetry("html", "draw", tight, gadgetry("json", "solve", tight), "--step", "1"),
    async (page) => {
      const counts = [await countShown(page, ".tray")];
      for (let step = 0; step < 2; ++step) {
        await page.keyboard.press("ArrowRight");
        counts.push(await countShown(page, ".tray"));
      }
      // A lost domino is its picture and its number, and the first brings the heading.
      assert.deepEqual(counts, [0, 3, 5]);
    },
  );
});

test("pointing at an item lights up its gadget and dims the rest", async () => {
  await withPage(solvedPage, async (page) => {
    await page.hover("#entries li:nth-child(5) .entry");
    const bright = await page.$$eval(".pieces", (all) =>
      all.filter((one) => getComputedStyle(one).opacity === "1").map((one) => one.textContent),
    );
    assert.equal(bright.length, 1);
    // Item 5 has the anchor color 22, and its own 22 + 5.
    assert.deepEqual(new Set(bright[0]?.trim().split(/\s+/)), new Set(["22", "27"]));
    assert.match(await textOf(page, "#pointed"), /^item 5: /);
  });
});

test("the picture follows a drag, grows under the wheel, and comes back", async () => {
  await withPage(solvedPage, async (page) => {
    const start = await boxOf(page, ".pieces");
    await page.mouse.move(300, 300);
    await page.mouse.down();
    await page.mouse.move(360, 280);
    await page.mouse.up();
    const dragged = await boxOf(page, ".pieces");
    assert.deepEqual([Math.round(dragged.left - start.left), Math.round(dragged.top - start.top)], [60, -20]);
    await page.mouse.wheel({ deltaY: -400 });
    await page.waitForFunction(
      (width) => (document.querySelector(".pieces")?.getBoundingClientRect().width ?? 0) > 2 * width,
      {},
      start.width,
    );
    await page.keyboard.press("0");
    assert.deepEqual(await boxOf(page, ".pieces"), start);
  });
});
