import { CELL, around, originOf, shapesIn } from "./boxes.js";
import { addShape } from "./dom.js";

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
    /** @type {({element: SVGUseElement, gadget: number} | undefined)[][]} By column, and by first row. */
    this.drawn = replay.columns.map(() => []);
    /** @type {number[][]} By column, from the bottom up: the row where each dot that is left began. */
    this.position = [];
    /** @type {Cell[][] | null} */
    this.played = null;
    const [left, bottom] = replay.origin;
    const dots = svg.querySelectorAll(".pieces use");
    for (const element of dots) {
      if (!(element instanceof SVGUseElement)) continue;
      const gadget = Number(element.parentElement?.getAttribute("data-gadget") ?? -1);
      const column = this.drawn[Math.floor(element.x.baseVal.value / CELL) - left];
      if (column) column[bottom - Math.floor(element.y.baseVal.value / CELL)] = { element, gadget };
    }
    svg.classList.toggle("animated", dots.length <= MOST_ANIMATED_DOTS);
    const [board] = shapesIn(svg, ".board");
    const corner = board ? originOf(board) : { x: 0, y: 0 };
    /** The upper left corner of the cell [0, 0]. */
    this.zero = { x: corner.x + left * CELL, y: corner.y + bottom * CELL };
    this.marked = svg.querySelector("defs text") !== null;
    this.over = addShape(svg, "g", {});
    this.under = addShape(svg, "g", {});
    board?.after(this.under);
  }

  /**
   * Shows the position after these legal moves, without any line.
   * @param {Cell[][]} moves
   */
  show(moves) {
    this.over.replaceChildren();
    this.under.replaceChildren();
    if (this.played?.length === moves.length && this.played.every((move, i) => move === moves[i])) return;
    this.played = moves;
    this.position = this.replay.columns.map((column) => [...column.keys()]);
    for (const move of moves) this.#play(move);
    this.position.forEach((rows, x) => {
      const heights = new Map(rows.map((row, height) => [row, height]));
      this.drawn[x]?.forEach((dot, row) => {
        const height = heights.get(row);
        const fall = this.replay.cropped ? 0 : row - (height ?? row);
        dot?.element.classList.toggle("gone", height === undefined);
        dot?.element.style.setProperty("transform", fall === 0 ? "" : `translateY(${fall * CELL}px)`);
      });
    });
    this.svg.classList.toggle("played", moves.length > 0 && !this.replay.cropped);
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
   * Where the cell's dot is drawn; null if that is outside a cropped picture.
   * @param {Cell} cell
   * @returns {Box | null}
   */
  boxOf([x, y]) {
    const row = this.replay.cropped ? this.position[x]?.[y] : y;
    if (row === undefined || (this.replay.cropped && !this.drawn[x]?.[row])) return null;
    return { x: this.zero.x + x * CELL, y: this.zero.y - row * CELL, width: CELL, height: CELL };
  }

  /** @param {Cell[]} cells */
  boxesOf(cells) {
    return cells.flatMap((cell) => this.boxOf(cell) ?? []);
  }

  /** The dots that are left. */
  *left() {
    for (const [x, rows] of this.position.entries()) {
      for (const [y, row] of rows.entries()) {
        const [dot, box] = [this.drawn[x]?.[row], this.boxOf([x, y])];
        if (dot && box) yield { ...dot, box };
      }
    }
  }

  /** @param {number} gadget */
  boxOfGadget(gadget) {
    return around([...this.left()].filter((dot) => dot.gadget === gadget).map((dot) => dot.box));
  }

  /** For the map. */
  patches() {
    /** @type {Map<string, string>} */
    const fills = new Map();
    for (const symbol of this.svg.querySelectorAll("defs g"))
      fills.set(`#${symbol.id}`, symbol.firstElementChild?.getAttribute("fill") ?? "");
    return [...this.left()].map(({ element, box }) => ({ box, fill: fills.get(element.href.baseVal) ?? "" }));
  }

  /**
   * Draws a line through the cells, as far as they are in the picture.
   * @param {Cell[]} cells
   * @param {string[]} styles One line is drawn for each, the last on top.
   */
  trace(cells, styles = this.marked ? ["band"] : ["edge", "line"]) {
    const boxes = cells.map((cell) => this.boxOf(cell));
    const d = boxes
      .map((box, i) => (box ? `${boxes[i - 1] ? "L" : "M"}${box.x + CELL / 2} ${box.y + CELL / 2}h0` : ""))
      .join("");
    // A line would hide the dots' marks, so there it goes underneath.
    for (const style of d ? styles : [])
      addShape(style === "band" ? this.under : this.over, "path", { class: `trace ${style}`, d });
  }

  /**
   * @param {Cell[]} cells
   * @param {"cross" | "fault"} style
   */
  flag(cells, style) {
    const outline = style === "cross" ? "m4 4l12 12m0-12l-12 12" : "m-2-2h24v24h-24z";
    for (const { x, y } of this.boxesOf(cells))
      addShape(this.over, "path", { class: `trace ${style}`, d: `M${x} ${y}${outline}` });
  }
}
