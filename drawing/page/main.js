import { BinPacker } from "./bins.js";
import { Board } from "./board.js";
import { clamp } from "./boxes.js";
import { add, part, say } from "./dom.js";
import { Entries, enablePointing } from "./entries.js";
import { offer, offerAttempt } from "./files.js";
import { enableStepper, showStep } from "./stepper.js";
import { SetPicker } from "./track.js";

const FOLLOWING = "The list follows the moves on the slider. Change any choice to try your own.";

/** Holds the page's one state, and draws every part of the page from it. */
class Page {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    const svg = part("view", HTMLElement).querySelector("svg");
    document.body.classList.toggle("boardless", !svg);
    this.board = svg && new Board(svg, data);
    /** @type {Puzzle | null} */
    this.puzzle = null;
    if (data.track && this.board?.dots) this.puzzle = new SetPicker(data, data.track, this.board.dots);
    if (data.bins && this.board) this.puzzle = new BinPacker(data, data.bins, this.board);
    this.entries = new Entries(data, this.puzzle, (entry, choice) => this.#choose(entry, choice));
    this.stopPointing = this.board && enablePointing(this.board, data.gadgets);
    const opening = data.steps.filter(({ layer }) => layer <= data.firstLayer).length - 1;
    /** @type {State} */
    this.state = { choices: null, step: opening, changed: -1 };
    this.#enableControls();
    this.update({});
  }

  #enableControls() {
    const { data, entries, puzzle } = this;
    for (const file of data.downloads) offer(file);
    enableStepper((step) => {
      this.update({ step });
      document.querySelector("#entries .current")?.scrollIntoView({ block: "nearest" });
    });
    part("puzzle", HTMLElement).hidden = part("clear", HTMLElement).hidden = !puzzle;
    part("clear", HTMLElement).addEventListener("click", () =>
      this.#try(puzzle?.own(entries.givenAt(-1)) ?? [], -1),
    );
    const hasSolution = entries.givenAt(Infinity).some(Boolean);
    const hasMoves = data.steps.some(
      ({ kind, gadget }) => kind === "fault" || data.entries.some((one) => one.gadget === gadget),
    );
    part("reveal", HTMLElement).hidden = !hasSolution && !(puzzle && hasMoves);
    if (!hasSolution || data.steps.at(-1)?.kind === "fault") say("reveal", "Show the given moves");
    part("reveal", HTMLElement).addEventListener("click", () =>
      this.update({ choices: null, step: Infinity }),
    );
    // The browser may restore a page, or its controls, as they were left.
    addEventListener("pageshow", () => this.update({}));
    new ResizeObserver(() => this.update({})).observe(part("stage", HTMLElement));
  }

  /**
   * @param {number} entry
   * @param {number} choice
   */
  #choose(entry, choice) {
    const before = this.state.choices ?? this.puzzle?.own(this.entries.givenAt(this.state.step)) ?? [];
    this.#try(
      before.map((old, index) => (index === entry ? choice : old)),
      entry,
    );
  }

  /**
   * @param {number[]} choices
   * @param {number} changed
   */
  #try(choices, changed) {
    this.update({ choices, changed, step: this.puzzle?.attempt(choices, changed).result });
  }

  /** @param {Partial<State>} change */
  update(change) {
    const { data, puzzle, entries } = this;
    const state = Object.assign(this.state, change);
    const attempt = (state.choices && puzzle?.attempt(state.choices, state.changed)) ?? undefined;
    const story = attempt ?? { steps: data.steps, moves: data.replay?.moves ?? [] };
    state.step = clamp(state.step, 0, story.steps.length - 1);

    const given = entries.givenAt(state.step);
    const choices = state.choices ?? puzzle?.given(given) ?? [];
    const isFollowing = given.some((outcome, entry) => outcome || (data.bins && (choices[entry] ?? -1) >= 0));
    entries.show(
      choices,
      attempt?.outcomes ?? (data.bins ? [] : given),
      story.steps[state.step]?.gadget ?? -1,
    );
    puzzle?.summarize?.(choices);
    say("verdict", attempt?.verdict ?? (isFollowing ? FOLLOWING : (puzzle?.invitation ?? "")));
    part("verdict", HTMLElement).classList.toggle("solved", attempt?.solved ?? false);
    offerAttempt(attempt?.file, data.checkedAgainst);
    showStep(story.steps, state.step);
    this.stopPointing?.();
    this.board?.show(story, state.step);
  }
}

/** Hides the sections that are empty, and links to the later ones. */
function arrangeSections() {
  const contents = part("contents", HTMLElement);
  const headline = document.querySelector(".finding")?.textContent;
  const sections = [
    { id: "source", filled: "#source > .note, #entries li, #source h2:not(:empty)" },
    { id: "report", filled: "#report details", link: headline ? `${headline} Why?` : "Report" },
    { id: "files", filled: "#downloads li", link: "Files" },
  ];
  let shown = 0;
  for (const { id, filled, link } of sections) {
    const section = part(id, HTMLElement);
    section.hidden = !document.querySelector(filled);
    if (!section.hidden && shown++ > 0 && link) add(contents, "a", "", link).href = `#${id}`;
  }
  document.body.classList.toggle("sideless", shown === 0);
}

new Page(JSON.parse(part("data", HTMLElement).textContent ?? ""));
arrangeSections();
