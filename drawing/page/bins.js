import { addBox, entryLabels, openPuzzle, part, showVerdict } from "./dom.js";

const ITEMS_PER_BIN = 4;

/**
 * Draws one bin on its side, to scale, and says whether its zipper closes.
 * @param {BinPuzzle} puzzle
 * @param {number} bin
 * @param {number[]} items
 */
function drawBin(puzzle, bin, items) {
  const room = BigInt(puzzle.binSize);
  const sizes = items.map((item) => BigInt(puzzle.sizes[item] ?? 0));
  const total = sizes.reduce((sum, size) => sum + size, 0n);
  const closes = items.length <= ITEMS_PER_BIN && total <= room;

  const row = addBox(part("bins", HTMLElement), closes ? "bin" : "bin blocked");
  row.dataset.gadget = String(puzzle.zippers[bin]);
  addBox(row, "name", `bin ${bin + 1}`);
  const picture = addBox(row, "room");
  const walls = addBox(picture, "walls");
  for (const size of sizes)
    addBox(walls, "item", String(size)).style.width = `${(100 * Number(size)) / Number(room)}%`;
  addBox(picture, "zipper");

  let state = total === room ? "closes, full" : `closes, ${room - total} free`;
  if (total > room) state = `open, ${total - room} over`;
  if (items.length > ITEMS_PER_BIN) state = "no fifth item fits";
  addBox(row, "state", state);
  return closes;
}

/**
 * The reader assigns items to bins, and sees which zippers close.
 * @param {BinPuzzle} puzzle
 */
export function enableBins(puzzle) {
  const choices = entryLabels().map((label, item) => {
    const choice = label.appendChild(document.createElement("select"));
    choice.add(new Option("no bin", "-1"));
    puzzle.zippers.forEach((_, bin) => choice.add(new Option(`bin ${bin + 1}`, String(bin))));
    choice.value = String(puzzle.binOf[item]);
    return choice;
  });
  // The choices begin as the solution's, so they say it already.
  if (puzzle.binOf.some((bin) => bin >= 0)) {
    for (const outcome of document.querySelectorAll(".outcome")) outcome.remove();
  }

  const update = () => {
    /** @type {number[][]} */
    const bins = puzzle.zippers.map(() => []);
    choices.forEach((choice, item) => bins[Number(choice.value)]?.push(item));
    part("bins", HTMLElement).replaceChildren();
    const closed = bins.filter((items, bin) => drawBin(puzzle, bin, items)).length;
    const waiting = choices.length - bins.flat().length;
    const solved = closed === bins.length && waiting === 0;
    const rest = waiting === 0 ? "" : ` Items still to place: ${waiting}.`;
    const verdict = solved
      ? "Every item is placed and every zipper closes, so these bins are a 4-partition."
      : `Zippers that close: ${closed} of ${bins.length}.${rest}`;
    showVerdict(verdict, solved, { bins: bins.map((items) => items.map((item) => item + 1)) });
  };

  for (const choice of choices) choice.addEventListener("change", update);
  openPuzzle(
    `Give each item below a bin. A zipper closes only if its bin holds at most ${puzzle.binSize}.`,
    () => {
      for (const choice of choices) choice.value = "-1";
      update();
    },
  );
  update();
}
