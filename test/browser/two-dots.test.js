import assert from "node:assert/strict";
import { test } from "node:test";
import { attemptOn, dotsOnScreen, gadgetry, load, save, textOf, verify, withPage } from "./harness.js";

const sets = ["abc", "cde", "def", "abf"].map((set) => [...set]);
const source = save({ problem: "x3c", universe: [..."abcdef"], sets });
const target = gadgetry("json", "reduce", source);
const solution = gadgetry("json", "lift", target, save({ cover: [1, 3] }));

test("picked sets level the wire exactly when the referee accepts the play", async () => {
  await withPage(gadgetry("html", "draw", target), async (page) => {
    const wireSymbol = (await dotsOnScreen(page)).find((dot) => dot.down === 0)?.symbol;
    const cases = [
      { picks: [1, 2], verdict: "The wire is broken. Covered twice: c. Not covered: f." },
      { picks: [1, 3], verdict: "The wire is level" },
      { picks: [2, 4], verdict: "The wire is level" },
      { picks: [2], verdict: "The wire is broken. Not covered: a, b, f." },
    ];
    for (const { picks, verdict } of cases) {
      for (const [index, box] of (await page.locator("#entries input").all()).entries()) {
        await box.setChecked(picks.includes(index + 1));
      }
      await page.locator("#verdict", { hasText: "wire" }).waitFor();
      assert.ok((await textOf(page, "#verdict")).startsWith(verdict), await textOf(page, "#verdict"));

      const { play } = await attemptOn(page);
      const isCover = verify(source, { cover: picks }).valid;
      assert.equal(verify(target, { play }).valid, isCover);
      assert.ok(verify(target, { play: play.slice(0, 1) }).legal);

      const wire = (await dotsOnScreen(page)).filter((dot) => dot.symbol === wireSymbol);
      assert.equal(wire.length, play[1].length);
      assert.equal(new Set(wire.map((dot) => dot.down)).size === 1, isCover);
      assert.equal((await page.locator(".trace.fault").count()) === 0, isCover);
    }
  });
});

test("the keys step through the sets, and the goals are the referee's", async () => {
  await withPage(gadgetry("html", "draw", target, solution), async (page) => {
    const dots = (await dotsOnScreen(page)).length;
    const titles = [];
    do {
      await page.keyboard.press("ArrowRight");
      titles.push(await textOf(page, "#step-title"));
      assert.match(await textOf(page, "#sentence"), /\w\.$/);
    } while (!titles.at(-1)?.includes("fall"));
    assert.deepEqual(
      titles.filter((title) => title.includes("set-")),
      [1, 2, 3, 4].map((set) => `Move 1: set-${set}`),
    );
    const { play } = load(solution);
    assert.match(verify(target, { play: play.slice(0, 1) }).reason ?? "", /'R' is not met: 0 of 20/);
    assert.equal(await textOf(page, "#status"), `B: ${play[0].length} of ${play[0].length}, R: 0 of 20`);
    assert.equal((await dotsOnScreen(page)).length, dots - play[0].length);

    await page.keyboard.press("End");
    assert.match(await textOf(page, "#status"), /R: 20 of 20/);
    await page.locator("#slider").fill("0");
    assert.equal((await dotsOnScreen(page)).length, dots);
  });
});

test("each move of a play with cycles joins dots of one color on the screen", async () => {
  const narrow = gadgetry("json", "reduce", source, "--variant", "two-columns");
  const lifted = gadgetry("json", "lift", narrow, save({ cover: [2, 4] }));
  /** @type {Cell[][]} */
  const play = load(lifted).play;
  assert.ok(verify(narrow, { play }).valid);
  await withPage(gadgetry("html", "draw", narrow, lifted), async (page) => {
    const bottom = Math.max(...(await dotsOnScreen(page)).map((dot) => dot.down));
    for (const move of play) {
      const dots = await dotsOnScreen(page);
      const symbols = move.map(
        ([x, y]) => dots.find((dot) => dot.x === x && dot.down === bottom - y)?.symbol,
      );
      assert.ok(symbols[0] && new Set(symbols).size === 1, `${move}: ${symbols}`);
      do await page.keyboard.press("ArrowRight");
      while (!(await textOf(page, "#step-title")).includes("fall"));
    }
    assert.equal(await textOf(page, "#status"), "z: 2 of 2");
  });
});

test("names stay text", async () => {
  const names = ["</script><b>x", "{{script}}", '"&amp;', "<!--", "<img src=x>", "日本語"];
  const named = save({ problem: "x3c", sets: [names.slice(0, 3), names.slice(3)] });
  await withPage(gadgetry("html", "draw", gadgetry("json", "reduce", named)), async (page) => {
    assert.equal(await page.locator("b, img").count(), 0);
    assert.equal(
      await page.locator(".entry").first().textContent(),
      `S1 = {${names.slice(0, 3).join(", ")}}`,
    );
    await page.locator("#clear").click();
    await page.locator("#verdict", { hasText: `Not covered: ${names.join(", ")}.` }).waitFor();
  });
});

test("a round trip's page has the report, the source and the board", async () => {
  await withPage(gadgetry("html", "roundtrip", source), async (page) => {
    assert.match(await textOf(page, "#report"), /yes/);
    const outcomes = await page.locator(".outcome").allTextContents();
    const cover = outcomes.flatMap((outcome, set) => (outcome === "in the cover" ? [set + 1] : []));
    assert.ok(verify(source, { cover }).valid);
    await page.keyboard.press("End");
    assert.match(await textOf(page, "#status"), /R: 20 of 20/);
  });
});
