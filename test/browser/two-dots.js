import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boxOf,
  countShown,
  dotsOnScreen,
  gadgetry,
  load,
  runDownloads,
  save,
  stepThrough,
  textOf,
  textsOf,
  tick,
  verify,
  withPage,
} from "./harness.js";

const sets = ["abc", "cde", "def", "abf"].map((set) => [...set]);
const source = save({ problem: "x3c", universe: [..."abcdef"], sets });
const target = gadgetry("json", "reduce", source);
const solution = gadgetry("json", "lift", target, save({ cover: [1, 3] }));
const solvedPage = gadgetry("html", "draw", target, solution);

/** @param {import("./harness.js").Page} page */
const ticked = (page) =>
  page.$$eval("#entries input", (all) => all.flatMap((box, i) => (box.checked ? [i + 1] : [])));

test("ticked sets level the wire exactly when the referee accepts the play", async () => {
  await withPage(gadgetry("html", "draw", target), async (page) => {
    const wireSymbol = (await dotsOnScreen(page)).find((dot) => dot.down === 0)?.symbol;
    const cases = [
      { picks: [1, 2], verdict: /wire breaks. Covered twice: c. Not covered: f.$/ },
      { picks: [1, 3], verdict: /wire falls level/ },
      { picks: [2, 4], verdict: /wire falls level/ },
      { picks: [2], verdict: /wire breaks. Not covered: a, b, f.$/ },
    ];
    for (const { picks, verdict } of cases) {
      await page.click("#clear");
      for (const set of picks) await tick(page, set);
      assert.match(await textOf(page, "#verdict"), verdict);
      const isCover = verify(source, { cover: picks }).valid;
      assert.equal((await runDownloads(page))["my-play.json"], isCover ? 0 : 1);
      const wire = (await dotsOnScreen(page)).filter((dot) => dot.symbol === wireSymbol);
      assert.equal(new Set(wire.map((dot) => dot.down)).size === 1, isCover);
      assert.equal((await countShown(page, ".trace.fault")) === 0, isCover);
    }
  });
});

test("after a tick the slider plays the reader's sets, and the verdict stays", async () => {
  await withPage(solvedPage, async (page) => {
    await tick(page, 1);
    await tick(page, 2);
    /** @type {string[]} */
    const titles = [];
    await stepThrough(page, async (title) => {
      titles.push(title);
      assert.match(await textOf(page, "#verdict"), /wire breaks/);
    });
    assert.deepEqual(
      titles.slice(1, 4),
      ["S1 is taken", "S2 is taken", "S3 is skipped"].map((end) => `Your move 1: ${end}`),
    );
    assert.equal(await countShown(page, ".trace.fault"), 2);
    const { collected } = verify(
      target,
      await page.$eval("#attempt a", async (link) => (await fetch(link.href)).json()),
      "--partial",
    );
    assert.match(await textOf(page, "#status"), new RegExp(`^B: ${collected?.B} of \\d+, R: 0 of 20$`));

    await page.click("#reveal");
    assert.deepEqual(await ticked(page), [1, 3]);
    assert.match(await textOf(page, "#status"), /R: 20 of 20/);
    assert.doesNotMatch(await textOf(page, "#verdict"), /breaks/);
  });
});

test("after the browser's Back, the slider, the list and the board agree", async () => {
  await withPage(solvedPage, async (page) => {
    const dots = (await dotsOnScreen(page)).length;
    await tick(page, 2);
    await page.goto(`file://${gadgetry("html", "draw", target)}`);
    await page.evaluate(() => history.back());
    await page.waitForSelector("#reveal:not([hidden])");
    const atStart = (await page.$eval("input#slider", (slider) => slider.value)) === "0";
    assert.deepEqual(await ticked(page), atStart ? [] : [2]);
    assert.equal((await dotsOnScreen(page)).length === dots, atStart);
    assert.equal((await textOf(page, "#step-title")) === "Start", atStart);
  });
});

test("the steps say which sets are taken, and the goals are the referee's", async () => {
  await withPage(solvedPage, async (page) => {
    const dots = (await dotsOnScreen(page)).length;
    const [path] = load(solution).play;
    /** @type {string[]} */
    const titles = [];
    await stepThrough(page, async (title) => {
      titles.push(title);
      assert.match(await textOf(page, "#sentence"), /\w\.$/);
      assert.equal((await ticked(page)).length, titles.filter((one) => one.endsWith("taken")).length);
      if (title !== "Move 1: the dots fall") return;
      assert.equal(await textOf(page, "#status"), `B: ${path.length} of ${path.length}, R: 0 of 20`);
      assert.equal((await dotsOnScreen(page)).length, dots - path.length);
    });
    assert.deepEqual(
      titles.filter((title) => title.includes(" is ")),
      ["S1 is taken", "S2 is skipped", "S3 is taken", "S4 is skipped"].map((end) => `Move 1: ${end}`),
    );
  });
});

test("each move of a play with cycles joins dots of one color, under the source's names", async () => {
  const named = save({
    sets: [
      ["ant", "bee", "cat"],
      ["cat", "dog", "eel"],
      ["dog", "eel", "fox"],
    ],
  });
  for (const variant of ["two-columns", "two-rows"]) {
    const narrow = gadgetry("json", "reduce", named, "--variant", variant);
    const lifted = gadgetry("json", "lift", narrow, save({ cover: [1, 3] }));
    /** @type {Cell[][]} */
    const play = load(lifted).play;
    await withPage(gadgetry("html", "draw", narrow, lifted), async (page) => {
      const bottom = Math.max(...(await dotsOnScreen(page)).map((dot) => dot.down));
      let said = await textOf(page, "#view");
      await stepThrough(page, async (title) => {
        said += await textOf(page, "#step, #status");
        const move = title === "Start" || title.includes("fall") ? play.shift() : undefined;
        if (!move) return;
        const dots = await dotsOnScreen(page);
        const symbols = move.map(
          ([x, y]) => dots.find((dot) => dot.x === x && dot.down === bottom - y)?.symbol,
        );
        assert.ok(symbols[0] && new Set(symbols).size === 1, `${move}: ${symbols}`);
      });
      assert.deepEqual([play, await textsOf(page, ".outcome")], [[], ["taken", "skipped", "taken"]]);
      assert.match(said, /2 dots of fox/);
      assert.doesNotMatch(said, /\b[ab]\d|element-|set-/);
    });
  }
});

test("a rejected move is drawn, but only once it is played", async () => {
  const board = save({ board: ["RRB", "BBR"], goals: { R: 3 }, moves: 3 });
  const play = save({
    play: [
      [
        [0, 0],
        [1, 0],
      ],
      [
        [0, 0],
        [1, 0],
        [2, 1],
      ],
    ],
  });
  await withPage(gadgetry("html", "draw", board, play), async (page) => {
    assert.match(await textOf(page, "#step"), /Move 2 is rejected .*not adjacent|Move 2 is rejected .*color/);
    assert.equal(await countShown(page, ".trace.cross"), 3);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await countShown(page, ".trace.cross"), 0);
    assert.doesNotMatch(await page.$eval("body", (body) => body.innerText), /rejected/);
  });
});

test("--step only says where the page opens, and --gadget keeps every line on its dots", async () => {
  await withPage(gadgetry("html", "draw", target, solution, "--step", "1"), async (page) => {
    assert.equal(await textOf(page, "#step-title"), "Move 1: the dots fall");
    await page.keyboard.press("End");
    assert.match(await textOf(page, "#status"), /R: 20 of 20/);
  });
  await withPage(gadgetry("html", "draw", target, solution, "--gadget", "set-2"), async (page) => {
    const around = await page.$$eval(".pieces", (layers) =>
      layers.map((layer) => layer.getBoundingClientRect().toJSON()),
    );
    /** @type {string[]} */
    const titles = [];
    await stepThrough(page, async (title) => {
      titles.push(title);
      if (!title.includes("S2")) return;
      const line = await boxOf(page, ".trace.line");
      assert.ok(line.top >= Math.min(...around.map((box) => box.top)));
      assert.ok(line.bottom <= Math.max(...around.map((box) => box.bottom)));
    });
    assert.deepEqual(titles, ["Start", "Move 1: S2 is skipped", "Move 1: the dots fall"]);
  });
});

test("names stay text", async () => {
  const names = ["</script><b>x", "{{script}}", '"&amp;', "<!--", "<img src=x>", "日本語"];
  const named = save({ problem: "x3c", sets: [names.slice(0, 3), names.slice(3)] });
  await withPage(gadgetry("html", "roundtrip", named), async (page) => {
    await tick(page, 1);
    assert.equal((await page.$$("b, img")).length, 0);
    assert.equal((await textsOf(page, ".entry"))[0], `S1 = {${names.slice(0, 3).join(", ")}}`);
    assert.ok((await textOf(page, "#verdict")).endsWith(`Not covered: ${names.slice(3).join(", ")}.`));
  });
});
