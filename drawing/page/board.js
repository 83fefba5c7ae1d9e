import { CELL, around, boxOfLayer, centerOf, originOf, shapesIn } from "./boxes.js";
import { addShape } from "./dom.js";
import { Dots } from "./dots.js";
import { Overview } from "./map.js";
import { placeTags } from "./tags.js";
import { setColumns, wireSubject } from "./track.js";
import { Viewport } from "./viewport.js";

// The pixels of a cell at which it can be read: more for one that carries a name.
const PLAIN_DOTS = { least: 12, most: 16 };
const MARKED_DOTS = { least: 22, most: 28 };
const DOMINOES = { least: 15, most: 22 };

/** The picture at one step of a story, with the view on what that step is about. */
export class Board {
  /**
   * @param {SVGSVGElement} svg
   * @param {PageData} data
   */
  constructor(svg, data) {
    this.svg = svg;
    this.data = data;
    this.dots = data.replay && new Dots(svg, data.replay);
    this.overlay = addShape(svg, "g", {});
    this.outline = addShape(svg, "rect", { id: "subject", rx: 4 });
    /** @type {Subject | null} */
    this.subject = null;
    /** @type {Subject | null} */
    this.ofStep = null;
    const readable = !this.dots ? DOMINOES : this.dots.marked ? MARKED_DOTS : PLAIN_DOTS;
    this.viewport = new Viewport(svg, readable, () => {
      this.overview.mark(this.viewport.shown, this.viewport.showsAll);
      placeTags(this.subject, this.viewport);
    });
    const extent = around(shapesIn(svg, ".pieces, .fault").map(boxOfLayer)) ?? this.viewport.whole;
    this.overview = new Overview(svg, extent, (center) => this.viewport.moveTo(center));
  }

  /**
   * @param {Story} story
   * @param {number} index
   */
  show(story, index) {
    const step = story.steps[index];
    this.overlay.replaceChildren();
    this.ofStep = null;
    if (step) {
      for (const layer of this.svg.querySelectorAll("[data-step]"))
        layer.classList.toggle("later", Number(layer.getAttribute("data-step")) > step.layer);
      const usual = this.dots ? this.#playDots(this.dots, story, step) : this.#lastLaid(story, index);
      this.ofStep = story.draw?.(step) ?? usual;
    }
    this.overview.paint(this.dots?.patches() ?? []);
    this.#goTo(this.ofStep);
  }

  /**
   * Dims all but one gadget and goes to it, or for -1 returns to the step.
   * @param {number} gadget
   */
  visit(gadget) {
    const subject = gadget < 0 ? null : this.#ofGadget(gadget);
    this.svg.classList.toggle("dimmed", subject !== null);
    if (subject || this.subject !== this.ofStep) this.#goTo(subject ?? this.ofStep);
  }

  /** @param {Subject | null} subject */
  #goTo(subject) {
    this.subject = subject;
    const { x, y, width, height } = subject?.box ?? { x: 0, y: 0, width: 0, height: 0 };
    const frame = { x: x - 3, y: y - 3, width: subject ? width + 6 : 0, height: subject ? height + 6 : 0 };
    for (const [name, value] of Object.entries(frame)) this.outline.setAttribute(name, String(value));
    // Whole, a long board of dots would be a thread, so it opens at its first gadget instead.
    const isThread = this.dots && this.viewport.cellOfWhole < this.viewport.readable.least / 2;
    const shown = subject ?? (isThread ? this.#firstPlace() : null);
    if (shown) this.viewport.show(shown);
    else this.viewport.showAll();
  }

  #firstPlace() {
    const box = this.dots?.left().next().value?.box;
    return this.#ofGadget(this.data.entries[0]?.gadget ?? 0) ?? (box ? this.#about(box, -1) : null);
  }

  /**
   * @param {Box} box
   * @param {number} gadget
   * @returns {Subject}
   */
  #about(box, gadget, anchor = centerOf(box)) {
    const { entries, gadgets, track } = this.data;
    const entry = gadget < 0 ? -1 : entries.findIndex((one) => one.gadget === gadget);
    const columns = track && this.dots ? setColumns(track, this.dots, entry) : [];
    const name = entries[entry]?.text ?? gadgets[gadget]?.name ?? "";
    return { box, anchor: { x: columns[0]?.x ?? anchor.x, y: anchor.y }, name, columns };
  }

  /** @param {number} gadget */
  #ofGadget(gadget) {
    const box = this.dots?.boxOfGadget(gadget);
    if (this.dots) return box ? this.#about(box, gadget) : null;
    const own = `[data-gadget="${gadget}"]:not(.later)`;
    return this.#ofLayers(`.pieces${own}`, gadget) ?? this.#ofLayers(`.tray${own}`, gadget);
  }

  /**
   * @param {string} selector
   * @param {number} gadget
   */
  #ofLayers(selector, gadget) {
    const layers = shapesIn(this.svg, selector);
    const box = around(layers.map(boxOfLayer));
    const [first] = layers;
    if (!box || !first) return null;
    // The middle of a ring is empty, so a large gadget is shown where its drawing starts.
    const start = first.querySelector("path")?.getPointAtLength(0) ?? { x: 0, y: 0 };
    return this.#about(box, gadget, { x: originOf(first).x + start.x, y: originOf(first).y + start.y });
  }

  /**
   * While dominoes are lost, the view stays on the last that were laid.
   * @param {Story} story
   * @param {number} index
   */
  #lastLaid({ steps }, index) {
    for (let at = index; at >= 0 && steps[at]?.kind !== "overview"; --at) {
      const { layer, gadget, title, kind } = steps[at] ?? { layer: 0, gadget: -1, title: "", kind: "move" };
      const subject = this.#ofLayers(
        `.${kind === "fault" ? "fault" : "pieces"}[data-step="${layer}"]`,
        gadget,
      );
      if (subject) return { ...subject, name: title };
    }
    return null;
  }

  /**
   * @param {Dots} dots
   * @param {Story} story
   * @param {Step} step
   */
  #playDots(dots, { moves, changed = -1 }, { kind, played, from, traced, gadget, title }) {
    dots.show(moves.slice(0, played));
    const move = moves[played] ?? [];
    if (kind === "fault") {
      dots.trace(move, ["rejected"]);
      dots.flag(move, "cross");
      const box = around(dots.boxesOf(move));
      return box && { ...this.#about(box, -1), name: title };
    }
    if (kind === "overview") return null;
    if (traced === 0 && played === 1 && this.data.track) return wireSubject(this.data.track, dots, changed);
    dots.trace(move.slice(0, traced));
    // Once the dots have fallen, the view stays where their move ended.
    const cells = dots.boxesOf(traced > 0 ? move.slice(from, traced) : (moves[played - 1] ?? []));
    const [box, end] = [around(cells), cells.at(-1)];
    if (!box || !end) return null;
    const whole = gadget < 0 ? null : dots.boxOfGadget(gadget);
    const isNear =
      whole && whole.width * whole.height <= 40 * Math.max(box.width * box.height, 10 * CELL ** 2);
    return this.#about((isNear && around([box, whole])) || box, gadget, centerOf(end));
  }
}
