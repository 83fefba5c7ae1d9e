const CELL = 20; // The picture's units, as in svg.cpp.
const MOST_ANIMATED_DOTS = 5000;

/** The dots of a Two Dots picture, which it can take away and let fall. */
export class Dots {
  /**
   * @param {SVGSVGElement} svg
   * @param {Replay} replay
   */
  constructor(svg, replay) {
    this.svg = svg;
    this.replay = replay;
    /** @type {(SVGUseElement | undefined)[][]} By column, and by the row where the dot began. */
    this.elements = replay.columns.map(() => []);
    /** @type {number[][]} By column, from the bottom up: the row where each dot that is left began. */
    this.position = [];
    const [left, bottom] = replay.origin;
    const dots = svg.querySelectorAll(".pieces use");
    for (const dot of dots) {
      if (!(dot instanceof SVGUseElement)) continue;
      const column = this.elements[Math.floor(dot.x.baseVal.value / CELL) - left];
      if (column) column[bottom - Math.floor(dot.y.baseVal.value / CELL)] = dot;
    }
    svg.classList.toggle("animated", dots.length <= MOST_ANIMATED_DOTS);
    this.overlay = svg.appendChild(document.createElementNS(svg.namespaceURI, "g"));
    this.overlay.setAttribute("transform", svg.querySelector(".board")?.getAttribute("transform") ?? "");
    // A line would hide the dots' marks, so there it goes underneath.
    this.marked = svg.querySelector("defs text") !== null;
    if (this.marked) svg.querySelector(".board")?.after(this.overlay);
  }

  /**
   * Shows the position after these legal moves, without any line.
   * @param {Cell[][]} moves
   */
  show(moves) {
    this.position = this.replay.columns.map((column) => [...column.keys()]);
    for (const move of moves) this.#play(move);
    this.position.forEach((rows, x) => {
      const heights = new Map(rows.map((row, height) => [row, height]));
      this.elements[x]?.forEach((dot, row) => {
        if (!dot) return;
        const height = heights.get(row);
        dot.classList.toggle("gone", height === undefined);
        const fall = row - (height ?? row);
        dot.style.transform = fall === 0 ? "" : `translateY(${fall * CELL}px)`;
      });
    });
    this.svg.classList.toggle("played", moves.length > 0);
    this.overlay.replaceChildren();
  }

  /** @param {Cell[]} move */
  #play(move) {
    /** @param {Cell} cell */
    const colorAt = ([x, y]) => this.replay.columns[x]?.[this.position[x]?.[y] ?? -1];
    const cells = new Set(move.map(String));
    const isCycle = cells.size < move.length;
    const color = move[0] && colorAt(move[0]);
    for (const x of isCycle ? this.position.keys() : new Set(move.map((cell) => cell[0]))) {
      const stays = (/** @type {number} */ y) =>
        isCycle ? colorAt([x, y]) !== color : !cells.has(`${x},${y}`);
      this.position[x] = this.position[x]?.filter((_, y) => stays(y)) ?? [];
    }
  }

  /** @param {number} x */
  topOf(x) {
    return (this.position[x]?.length ?? 0) - 1;
  }

  /**
   * @param {Cell[]} cells
   * @param {string[]} styles One line is drawn for each, the last on top.
   */
  trace(cells, styles = this.marked ? ["band"] : ["edge", "line"]) {
    const [left, bottom] = this.replay.origin;
    const points = cells.map(([x, y]) => `${(left + x + 0.5) * CELL},${(bottom - y + 0.5) * CELL}`).join(" ");
    for (const style of styles) {
      const line = this.overlay.appendChild(document.createElementNS(this.svg.namespaceURI, "polyline"));
      line.setAttribute("class", `trace ${style}`);
      line.setAttribute("points", points);
    }
  }
}
