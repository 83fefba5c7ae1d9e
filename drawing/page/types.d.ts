// What data.cpp writes into the page; interaction.hpp explains the fields.

type Cell = [x: number, y: number];

interface Gadget {
  name: string;
  sentence: string;
}

interface Step {
  title: string;
  sentence: string;
  status: string;
  kind: "move" | "overview" | "fault";
  gadget: number;
  /** The last data-step of the picture that is shown. */
  layer: number;
  played: number;
  from: number;
  traced: number;
  outcome: string;
}

interface Entry {
  text: string;
  outcome: string;
  gadget: number;
}

interface Replay {
  /** The picture's column and row for the cell [0, 0]. */
  origin: Cell;
  columns: number[][];
  moves: Cell[][];
  goals: { color: string; count: number }[];
  cropped: boolean;
}

interface TrackPuzzle {
  sets: { elements: number[]; skip: Cell[]; take: Cell[] }[];
  elementNames: string[];
  elementColumns: number[];
  levelRow: number;
}

/** In the picture's columns and rows. */
interface Room {
  first: Cell;
  last: Cell;
  direction: Cell;
}

interface BinPuzzle {
  sizes: string[];
  binSize: string;
  itemsPerBin: number | null;
  closer: string;
  paddingBins: number;
  rooms: (Room | null)[];
  binOf: number[];
  sourceBinOf: number[];
  frameStep: number;
}

interface Download {
  name: string;
  about: string;
  command: string;
  text: string;
}

interface PageData {
  gadgets: Gadget[];
  steps: Step[];
  firstLayer: number;
  entries: Entry[];
  replay: Replay | null;
  track: TrackPuzzle | null;
  bins: BinPuzzle | null;
  downloads: Download[];
  checkedAgainst: string;
}

// The script's own types.

/** All that the reader can change. Every part of the page is drawn from it. */
interface State {
  /** The reader's choice for each entry, or null while the slider follows the moves that came with the page. */
  choices: number[] | null;
  step: number;
  /** The entry that was changed last, or -1. */
  changed: number;
}

/** In the picture's units. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What the view goes to. */
interface Subject {
  box: Box;
  /** What to show of a box that is too large to read whole. */
  anchor: { x: number; y: number };
  name: string;
  /** Names for columns of the box. */
  columns: { text: string; x: number }[];
}

/** The steps that the slider runs through. */
interface Story {
  steps: Step[];
  moves: Cell[][];
  /** The entry whose elements the view should favor. */
  changed?: number;
  /** Draws what the picture does not hold, and may name the step's subject. */
  draw?: (step: Step) => Subject | null;
}

/** What follows from the reader's choices. */
interface Attempt extends Story {
  /** The step that shows the result. */
  result: number;
  verdict: string;
  solved: boolean;
  outcomes: string[];
  file: { name: string; content: object };
}

interface Puzzle {
  invitation: string;
  /** Adds the entry's control, and returns a function that sets it. */
  addControl(label: HTMLElement, entry: number, choose: (choice: number) => void): (choice: number) => void;
  /** The choices in the moves that came with the page, given each entry's outcome, or null before its turn. */
  given(outcomes: (string | null)[]): number[];
  /** The same as a start for the reader's own. */
  own(outcomes: (string | null)[]): number[];
  attempt(choices: number[], changed: number): Attempt;
  /** Draws the choices beside the list. */
  summarize?(choices: number[]): void;
}
