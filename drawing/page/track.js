import { CELL, around, centerOf } from "./boxes.js";
import { add, withCommas } from "./dom.js";

const LONGEST_LIST = 45; // Characters of names, past which the verdict only counts them.

/** @typedef {import("./dots.js").Dots} Dots */

/** @param {number} covers */
const howOften = (covers) =>
  covers === 0 ? "not covered" : `covered ${["once", "twice"][covers - 1] ?? `${covers} times`}`;

/**
 * The names of a set's elements, for their columns.
 * @param {TrackPuzzle} track
 * @param {Dots} dots
 * @param {number} set
 */
export function setColumns(track, dots, set) {
  return (track.sets[set]?.elements ?? []).map((element) => ({
    text: track.elementNames[element] ?? "",
    x: dots.zero.x + ((track.elementColumns[element] ?? 0) + 0.5) * CELL,
  }));
}

/**
 * Draws the wire after the first move: its level, its unbroken parts, and a box round each dot off it.
 * The view goes to a fault, at an element of the set if there is one.
 * @param {TrackPuzzle} track
 * @param {Dots} dots
 * @param {number} set
 * @returns {Subject | null}
 */
export function wireSubject(track, dots, set) {
  /** @type {Cell[]} */
  const wire = dots.position.map((_, x) => [x, dots.topOf(x)]);
  const missing = wire.filter(([, y]) => y !== track.levelRow);
  dots.trace(
    [-0.5, wire.length - 0.5].map((x) => [x, track.levelRow]),
    ["level"],
  );
  let start = 0;
  for (const end of [...missing.map(([x]) => x), wire.length]) {
    if (end - start > 1) dots.trace(wire.slice(start, end));
    start = end + 1;
  }
  dots.flag(missing, "fault");

  // A column is as much too low as its element is covered too often.
  const all = track.elementColumns.map((x, element) => {
    const covers = 1 + track.levelRow - dots.topOf(x);
    const text = `${track.elementNames[element]}: ${howOften(covers)}`;
    return { element, covers, text, x: dots.zero.x + (x + 0.5) * CELL };
  });
  const own = all.filter(({ element }) => track.sets[set]?.elements.includes(element));
  const columns = own.length > 0 ? own : all.filter(({ covers }) => covers !== 1 && covers >= 0);
  const box = around(dots.boxesOf(wire));
  if (!box) return null;
  const x = (columns.find(({ covers }) => covers !== 1) ?? columns[0] ?? centerOf(box)).x;
  return { box, anchor: { x, y: centerOf(box).y }, name: "the wire", columns };
}

/**
 * The reader ticks sets, and the slider then plays the path that takes them.
 * @implements {Puzzle}
 */
export class SetPicker {
  invitation =
    "Try it: tick sets so that each element is in exactly one. Only then does the wire fall level.";

  /**
   * @param {PageData} data
   * @param {TrackPuzzle} track
   * @param {Dots} dots
   */
  constructor(data, track, dots) {
    this.data = data;
    this.track = track;
    this.dots = dots;
  }

  /** @type {Puzzle["addControl"]} */
  addControl(label, _entry, choose) {
    const box = Object.assign(add(label, "input"), { type: "checkbox", autocomplete: "off" });
    label.prepend(box);
    box.addEventListener("change", () => choose(Number(box.checked)));
    return (choice) => (box.checked = choice === 1);
  }

  /** @type {Puzzle["given"]} */
  given(outcomes) {
    return outcomes.map((outcome) => Number(outcome === "taken"));
  }

  own = this.given;

  /** @type {Puzzle["attempt"]} */
  attempt(choices, changed) {
    const { track, dots } = this;
    const covers = track.elementNames.map(() => 0);
    for (const [set, { elements }] of track.sets.entries()) {
      for (const element of elements) covers[element] = (covers[element] ?? 0) + (choices[set] ?? 0);
    }
    const solved = covers.every((times) => times === 1);
    const stretches = track.sets.map(({ take, skip }, set) => (choices[set] ? take : skip));
    /** @type {Cell[]} */
    const wire = dots.replay.columns.map((_, x) => [x, track.levelRow]);
    const moves = solved ? [stretches.flat(), wire] : [stretches.flat()];
    const clashes = (/** @type {number} */ set) =>
      track.sets[set]?.elements.some((one) => (covers[one] ?? 0) > 1);
    return {
      steps: this.#steps(stretches, choices, solved),
      moves,
      changed,
      result: stretches.length + 1,
      verdict: solved
        ? "The wire falls level, so the second move wins: your sets are an exact cover."
        : `With these sets the wire breaks. ${this.#faults(covers)}`,
      solved,
      outcomes: choices.map((choice, set) =>
        !choice ? "skipped" : clashes(set) ? "taken, overlaps" : "taken",
      ),
      file: { name: "my-play.json", content: { play: moves } },
    };
  }

  /** @param {number[]} covers */
  #faults(covers) {
    const sentences = [...new Set(covers)]
      .filter((times) => times !== 1)
      .sort((a, b) => b - a)
      .map((times) => {
        const names = this.track.elementNames.filter((_, element) => covers[element] === times);
        const counted = `${names.length} ${names.length === 1 ? "element" : "elements"}`;
        const listed = names.join(", ").length > LONGEST_LIST ? counted : names.join(", ");
        return `${howOften(times).replace(/^./, (first) => first.toUpperCase())}: ${listed}.`;
      });
    return sentences.join(" ");
  }

  /**
   * @param {Cell[][]} stretches
   * @param {number[]} choices
   * @param {boolean} solved
   */
  #steps(stretches, choices, solved) {
    const {
      entries,
      gadgets,
      steps: [start],
    } = this.data;
    if (!start) return [];
    const steps = [start];
    /** @type {(collected: number[], step: Partial<Step>) => void} */
    const addStep = (collected, step) => {
      const goals = this.dots.replay.goals.map(
        ({ color, count }, goal) => `${color}: ${withCommas(collected[goal] ?? 0)} of ${withCommas(count)}`,
      );
      steps.push({ ...start, kind: "move", status: goals.join(", "), ...step });
    };
    let traced = 0;
    for (const [set, { length }] of stretches.entries()) {
      const gadget = entries[set]?.gadget ?? -1;
      const title = `Your move 1: ${gadgets[gadget]?.name} is ${choices[set] ? "taken" : "skipped"}`;
      addStep([], {
        title,
        sentence: gadgets[gadget]?.sentence ?? "",
        gadget,
        from: traced,
        traced: (traced += length),
      });
    }
    const sentence = solved
      ? "Each element's column has lost exactly one extra dot, so the wire is level."
      : "The boxed dots of the wire are too high or too low, so no second move can collect it.";
    addStep([traced], { title: "Your move 1: the dots fall", sentence, played: 1 });
    if (!solved) return steps;
    const width = this.dots.replay.columns.length;
    addStep([traced], {
      title: "Your move 2: the wire",
      sentence: "One path takes all of it.",
      played: 1,
      traced: width,
    });
    addStep([traced, width], {
      title: "Your move 2: the dots fall",
      sentence: "The goals are met.",
      played: 2,
    });
    return steps;
  }
}
