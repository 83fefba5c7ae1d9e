import { add, part } from "./dom.js";

/** The source's sets, items or vertices, each with its control and what has become of it. */
export class Entries {
  /**
   * @param {PageData} data
   * @param {Puzzle | null} puzzle
   * @param {(entry: number, choice: number) => void} choose
   */
  constructor({ entries, steps }, puzzle, choose) {
    /** @type {Map<number, number>} */
    const firstSteps = new Map();
    for (const [index, { gadget }] of steps.entries()) {
      if (gadget >= 0 && !firstSteps.has(gadget)) firstSteps.set(gadget, index);
    }
    this.rows = entries.map(({ text, gadget, outcome }, entry) => {
      const row = Object.assign(add(part("entries", HTMLElement), "li"), { tabIndex: puzzle ? -1 : 0 });
      row.dataset.gadget = String(gadget);
      const label = add(row, "label");
      add(label, "span", "entry", text);
      // What the moves never touch is settled only by their end.
      const turn = firstSteps.get(gadget) ?? Math.max(steps.length - 1, 1);
      return {
        row,
        gadget,
        turn,
        outcome: steps[turn]?.outcome || outcome,
        set: puzzle?.addControl(label, entry, (choice) => choose(entry, choice)),
        note: add(row, "span", "outcome"),
      };
    });
  }

  /**
   * Each outcome in the moves that came with the page, or null before its turn.
   * @param {number} step
   */
  givenAt(step) {
    return this.rows.map(({ turn, outcome }) => (step >= turn ? outcome : null));
  }

  /**
   * @param {number[]} choices
   * @param {(string | null)[]} outcomes
   * @param {number} current The gadget of the step.
   */
  show(choices, outcomes, current) {
    for (const [entry, { row, gadget, set, note }] of this.rows.entries()) {
      set?.(choices[entry] ?? -1);
      note.textContent = outcomes[entry] ?? "";
      row.classList.toggle("current", gadget >= 0 && gadget === current);
    }
  }
}

/**
 * Pointing at an entry takes the view to its gadget; pointing at either says what the gadget is for.
 * @param {import("./board.js").Board} board
 * @param {Gadget[]} gadgets
 * @returns {() => void} Ends the pointing.
 */
export function enablePointing(board, gadgets) {
  const pointed = part("pointed", HTMLElement);
  /** @type {Element | null} */
  let owner = null;
  /** @param {EventTarget | null} target */
  const point = (target) => {
    owner = target instanceof Element ? target.closest("[data-gadget]") : null;
    const number = Number(owner?.getAttribute("data-gadget") ?? -1);
    const gadget = gadgets[number];
    for (const element of document.querySelectorAll(".lit")) element.classList.remove("lit");
    for (const element of gadget ? document.querySelectorAll(`[data-gadget="${number}"]`) : [])
      element.classList.add("lit");
    pointed.hidden = !gadget?.sentence;
    pointed.textContent = gadget ? `${gadget.name}: ${gadget.sentence}` : "";
    if (board.svg.contains(owner)) board.svg.classList.remove("dimmed");
    else board.visit(number);
  };
  // Only a pointer that really moves counts: the view and the list also move under one that rests.
  document.addEventListener("pointermove", ({ target, buttons }) => {
    if (buttons === 0 && target instanceof Element && target.closest("[data-gadget]") !== owner)
      point(target);
  });
  document.addEventListener("focusin", ({ target }) => point(target));
  document.documentElement.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "mouse" && point(null),
  );
  // The owner is kept, so that a pointer which stays on it does not undo the change that it made.
  return () => {
    const kept = owner;
    point(null);
    owner = kept;
  };
}
