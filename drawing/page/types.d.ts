// What html.cpp writes into the page. interaction.hpp explains the fields.

type Cell = [x: number, y: number];

interface Gadget {
  name: string;
  sentence: string;
}

interface Step {
  title: string;
  sentence: string;
  status: string;
  gadget: number;
  played: number;
  traced: number;
}

interface Replay {
  /** The picture's column and row for the cell [0, 0]. */
  origin: Cell;
  columns: number[][];
  moves: Cell[][];
}

interface TrackPuzzle {
  sets: { elements: number[]; skip: Cell[]; take: Cell[] }[];
  elementNames: string[];
  elementColumns: number[];
  levelRow: number;
}

interface BinPuzzle {
  sizes: string[];
  binSize: string;
  zippers: number[];
  binOf: number[];
}

interface PageData {
  gadgets: Gadget[];
  steps: Step[];
  firstStep: number;
  replay: Replay | null;
  track: TrackPuzzle | null;
  bins: BinPuzzle | null;
}
