import { entryLabels, openPuzzle, say, showVerdict } from "./dom.js";

const PAUSE_BEFORE_FALL = 700; // Milliseconds in which the path can be seen.

/**
 * Reads the wire's faults off the board: a column is as much too low as its element is covered too often.
 * @param {TrackPuzzle} track
 * @param {import("./dots.js").Dots} dots
 */
function wireFaults(track, dots) {
  /** @type {Map<number, string[]>} */
  const namesByCover = new Map();
  track.elementColumns.forEach((x, element) => {
    const covers = 1 + track.levelRow - dots.topOf(x);
    if (covers !== 1)
      namesByCover.set(covers, [...(namesByCover.get(covers) ?? []), track.elementNames[element] ?? ""]);
  });
  return [...namesByCover]
    .sort(([a], [b]) => b - a)
    .map(([covers, names]) => {
      const often = covers === 0 ? "Not covered" : `Covered ${covers === 2 ? "twice" : `${covers} times`}`;
      return `${often}: ${names.join(", ")}.`;
    });
}

/**
 * The wire's level, its unbroken parts, and a box round each dot that misses it.
 * @param {TrackPuzzle} track
 * @param {import("./dots.js").Dots} dots
 * @param {Cell[]} wire
 */
function traceWire(track, dots, wire) {
  dots.trace(
    [
      [-0.5, track.levelRow],
      [wire.length - 0.5, track.levelRow],
    ],
    ["level"],
  );
  /** @type {Cell[]} */
  let joined = [];
  for (const [x, y] of wire) {
    if (y === track.levelRow) {
      joined.push([x, y]);
      continue;
    }
    if (joined.length > 1) dots.trace(joined);
    joined = [];
    const [left, right, low, high] = [x - 0.6, x + 0.6, y - 0.6, y + 0.6];
    dots.trace(
      [
        [left, low],
        [right, low],
        [right, high],
        [left, high],
        [left, low],
      ],
      ["fault"],
    );
  }
  dots.trace(joined);
}

/**
 * The reader picks sets; the page plays the path that takes them, and looks at the wire.
 * @param {TrackPuzzle} track
 * @param {import("./dots.js").Dots} dots
 */
export function enableTrack(track, dots) {
  const boxes = entryLabels().map((label) => {
    const box = Object.assign(document.createElement("input"), { type: "checkbox" });
    label.prepend(box);
    return box;
  });

  const play = () => {
    const path = track.sets.flatMap((set, index) => (boxes[index]?.checked ? set.take : set.skip));
    dots.show([]);
    dots.trace(path);
    const line = dots.overlay.lastChild;
    showVerdict("", false, {});
    say("step-title", "Your sets");
    say(
      "sentence",
      "The path takes the upper lane of each set that you picked, and the lower lane of the others.",
    );
    say("status", `the path collects ${path.length.toLocaleString("en-US")} dots`);
    setTimeout(() => {
      // A newer pick, or the slider, has taken over the board.
      if (!line?.isConnected) return;
      dots.show([path]);
      /** @type {Cell[]} */
      const wire = dots.position.map((_, x) => [x, dots.topOf(x)]);
      traceWire(track, dots, wire);
      const level = wire.every(([, y]) => y === track.levelRow);
      const verdict = level
        ? "The wire is level, so the second move wins: your sets are an exact cover."
        : ["The wire is broken.", ...wireFaults(track, dots)].join(" ");
      showVerdict(verdict, level, { play: [path, wire] });
    }, PAUSE_BEFORE_FALL);
  };

  for (const box of boxes) box.addEventListener("change", play);
  openPuzzle(
    "Pick sets below, and watch the dots fall. The wire comes level only for an exact cover.",
    () => {
      for (const box of boxes) box.checked = false;
      play();
    },
  );
}
