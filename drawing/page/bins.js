import { CELL, centerOf, originOf, shapesIn } from "./boxes.js";
import { add, addShape, part, withCommas } from "./dom.js";

const MOST_OVERFLOW = 1.15; // How far past its end a bin's items are drawn.

/**
 * The reader gives each item a bin. The board then shows the empty frame, with those bins filled to scale.
 * @implements {Puzzle}
 */
export class BinPacker {
  /**
   * @param {PageData} data
   * @param {BinPuzzle} puzzle
   * @param {import("./board.js").Board} board
   */
  constructor(data, puzzle, board) {
    this.data = data;
    this.puzzle = puzzle;
    this.board = board;
    this.room = BigInt(puzzle.binSize);
    this.sourceBins = puzzle.rooms.length - puzzle.paddingBins;
    this.sourceItems = puzzle.sizes.length - puzzle.paddingBins * (puzzle.itemsPerBin ?? 0);
    const rule = puzzle.itemsPerBin ? `${puzzle.itemsPerBin} items that add up to` : "at most";
    this.invitation = `Try it: give each item a bin. Each bin must hold ${rule} ${withCommas(this.room)}.`;
  }

  /** @type {Puzzle["addControl"]} */
  addControl(label, item, choose) {
    const list = Object.assign(add(label, "select"), {
      autocomplete: "off",
      disabled: item >= this.sourceItems,
    });
    list.add(new Option("no bin", "-1"));
    for (const bin of this.puzzle.rooms.keys())
      list.add(
        Object.assign(new Option(`bin ${bin + 1}`, String(bin)), { disabled: bin >= this.sourceBins }),
      );
    list.addEventListener("change", () => choose(Number(list.value)));
    return (choice) => (list.value = String(choice));
  }

  /** @type {Puzzle["given"]} */
  given(outcomes) {
    return this.puzzle.binOf.map((bin, item) => (outcomes[item] === null ? -1 : bin));
  }

  /**
   * The padding keeps to its own bins, so that the rest is an attempt at the source.
   * @type {Puzzle["own"]}
   */
  own(outcomes) {
    const { itemsPerBin, paddingBins, sourceBinOf } = this.puzzle;
    return this.given(outcomes).map((bin, item) => {
      if (item >= this.sourceItems) return Math.floor(item / (itemsPerBin ?? 1));
      return paddingBins > 0 && bin >= 0 ? (sourceBinOf[item] ?? -1) : bin;
    });
  }

  /** @param {number[]} choices */
  #binsOf(choices) {
    const { closer, itemsPerBin, rooms, sizes } = this.puzzle;
    return rooms.map((_, bin) => {
      const items = choices.flatMap((choice, item) => (choice === bin ? [item] : []));
      const own = items.map((item) => BigInt(sizes[item] ?? 0));
      const total = own.reduce((sum, size) => sum + size, 0n);
      const miscounted =
        itemsPerBin !== null &&
        (items.length > itemsPerBin || (total === this.room && items.length < itemsPerBin));
      let state = total === this.room ? "full" : `${withCommas(this.room - total)} free`;
      if (miscounted) state = `${items.length} ${items.length === 1 ? "item" : "items"}, not ${itemsPerBin}`;
      if (total > this.room) state = `${withCommas(total - this.room)} over`;
      const sum = own.length === 0 ? "empty" : own.map(withCommas).join(" + ");
      const blocked = closer && total > this.room ? `, so its ${closer} cannot close it` : "";
      const isWrong = miscounted || total > this.room;
      const isRight = !isWrong && (itemsPerBin === null || total === this.room);
      return {
        items,
        sizes: own,
        state,
        isWrong,
        isRight,
        text: `bin ${bin + 1}: ${sum}, ${state}${blocked}`,
      };
    });
  }

  /** @type {Puzzle["attempt"]} */
  attempt(choices, changed) {
    const { entries, steps: given } = this.data;
    const bins = this.#binsOf(choices);
    const waiting = choices.filter((bin) => bin < 0).length;
    const solved = waiting === 0 && bins.every((bin) => bin.isRight);
    const steps = given.slice(0, this.puzzle.frameStep + 1);
    const frame = steps.at(-1);
    const placed = [...choices.keys()].filter((item) => (choices[item] ?? -1) >= 0);
    /** @type {(count: number, step: Partial<Step>) => void} */
    const addStep = (count, step) => {
      const status = `your bins: ${count} of ${choices.length} items placed`;
      if (frame) steps.push({ ...frame, status, traced: count, outcome: "own", ...step });
    };
    const sentence = "The blocks show the sizes to scale, in place of the dominoes.";
    for (const [count, item] of placed.entries())
      addStep(count + 1, {
        title: `Your ${entries[item]?.text}, goes in bin ${(choices[item] ?? 0) + 1}`,
        sentence,
        from: item,
      });
    addStep(placed.length, { title: "Your bins", sentence, from: changed });

    const wrong = bins.filter((bin) => bin.isWrong);
    const discussed = bins[choices[changed] ?? -1] ?? wrong[0];
    const progress = `Items to place: ${waiting}. Bins that are wrong: ${wrong.length}.`;
    const own = bins.slice(0, this.sourceBins).map(({ items }) => items.map((item) => item + 1));
    return {
      steps,
      moves: [],
      draw: ({ outcome, traced, from }) =>
        outcome === "own"
          ? this.#fill(
              choices.map((bin, item) => (item <= (placed[traced - 1] ?? -1) ? bin : -1)),
              from,
            )
          : null,
      result: steps.length - 1,
      verdict: solved
        ? "Every item is placed and every bin is right, so this is a solution."
        : `${discussed ? `In ${discussed.text}. ` : ""}${progress}`,
      solved,
      outcomes: choices.map((bin) => bins[bin]?.state ?? ""),
      file: {
        name: "my-bins.json",
        content: { bins: own.filter((items) => this.puzzle.itemsPerBin || items.length > 0) },
      },
    };
  }

  /** @param {number[]} choices */
  summarize(choices) {
    const list = part("bins", HTMLElement);
    list.replaceChildren();
    for (const [bin, { sizes, text, isWrong }] of this.#binsOf(choices).entries()) {
      const row = add(list, "div", isWrong ? "bin wrong" : "bin");
      add(row, "div", "state", bin < this.sourceBins ? text : `${text} (added by the padding)`);
      const walls = add(row, "div", "walls");
      for (const size of sizes)
        add(walls, "div", "item").style.width = `${(100 * Number(size)) / Number(this.room)}%`;
    }
  }

  /**
   * Draws the bins into the picture, and gives the one that holds this item.
   * @param {number[]} choices
   * @param {number} item
   */
  #fill(choices, item) {
    const [frame] = shapesIn(this.board.svg, ".board");
    /** @type {Subject | null} */
    let subject = null;
    for (const [bin, { items, sizes, text, isWrong }] of this.#binsOf(choices).entries()) {
      const room = this.puzzle.rooms[bin];
      if (!room || !frame) continue;
      let filled = 0;
      for (const [place, size] of sizes.entries()) {
        const start = filled;
        filled = Math.min(filled + Number(size) / Number(this.room), MOST_OVERFLOW);
        const box = partOfRoom(room, originOf(frame), start, filled);
        addShape(this.board.overlay, "rect", {
          ...box,
          class: `block shade-${place % 2}${isWrong ? " wrong" : ""}`,
        });
        const label = withCommas(size);
        const fontSize = Math.min(CELL, box.height * 0.9, (1.6 * box.width) / label.length);
        const { x, y } = centerOf(box);
        addShape(this.board.overlay, "text", {
          x,
          y: y + 0.35 * fontSize,
          "font-size": fontSize,
        }).textContent = label;
        if (items[place] === item)
          subject = {
            box: partOfRoom(room, originOf(frame), 0, 1),
            anchor: { x, y },
            name: text,
            columns: [],
          };
      }
    }
    return subject;
  }
}

/**
 * The part of a bin between two shares of its length.
 * @param {Room} room
 * @param {{x: number, y: number}} origin
 * @param {number} from
 * @param {number} to
 * @returns {Box}
 */
function partOfRoom({ first, last, direction }, origin, from, to) {
  /** @type {(axis: 0 | 1) => [start: number, length: number]} */
  const along = (axis) => {
    const length = (last[axis] - first[axis] + 1) * CELL;
    const share = direction[axis] === 0 ? 0 : direction[axis] > 0 ? from : 1 - to;
    return [first[axis] * CELL + share * length, direction[axis] === 0 ? length : (to - from) * length];
  };
  const [[x, width], [y, height]] = [along(0), along(1)];
  return { x: origin.x + x, y: origin.y + y, width, height };
}
