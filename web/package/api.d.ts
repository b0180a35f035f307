// The requests and responses of the JSON API. The project's docs/api.md and docs/commands.md say what each field means.

/** In the units of the picture. */
export type Point = [number, number];
/** An answer, from places such as `r3c5` to values. Off is 0, and -1 is a number that is not known yet. */
export type Marks = Record<string, number>;
/** A pzprv3 file, or a list of strings for a genre that has none. */
export type Solution = string | string[];
export type Verdict = "unique" | "multiple" | "none" | "unknown";
export type Ending = "solved" | "stuck" | "contradiction" | "unknown";
export type Difficulty = "easy" | "medium" | "hard" | "trial";
export type Format = "link" | "pzprv3" | "text" | "penpa" | "tatham";

/** What any request may have. */
export type Common = {
  lang?: "en" | "ja";
  /** Seconds. The default is 60, and 0 is no limit. */
  timeout?: number;
  id?: unknown;
};

/** A link or the text of a file, perhaps with an answer. */
export type About = {
  puzzle: string;
  /** The genre of a text that names none. */
  bare?: string;
  marks?: Marks;
  solution?: Solution;
};

export type Order = {
  size?: string;
  difficulty?: "easy" | "medium" | "hard";
  symmetry?: string;
  seed?: number;
  index?: number;
  variants?: string[];
  add?: string[];
  drop?: string[];
  words?: string[];
  best_of?: number;
  to?: Format;
  level?: number;
  technique?: string;
  values?: number[];
  clues?: [number, number];
  room_sizes?: [number, number];
  design?: string;
  pattern?: string;
  picture?: string;
};

export type Edit =
  | { edit: "clue"; tool: string; place: string; number?: number }
  | { edit: "clear"; place: string }
  | { edit: "wall"; place: string; on: boolean }
  | { edit: "variant"; name: string; on: boolean }
  | { edit: "rule"; rule: string; on: boolean }
  | { edit: "header"; key: "title" | "author"; text: string }
  | { edit: "extend"; side: "up" | "down" | "left" | "right"; count: number }
  | { edit: "resize"; size: string }
  | { edit: "turn"; way: "clockwise" | "anticlockwise" | "left-right" | "top-bottom" | "diagonal" };

export type Requests = {
  genres: {};
  techniques: { genre: string; pictures?: boolean };
  solve: About & { count?: number; diagnose?: boolean };
  check: About & { key?: string; rows?: number[]; columns?: number[] };
  explain: About & { assume_unique?: boolean };
  hint: About & { stage?: "where" | "technique" | "why" };
  grade: About;
  review: About;
  key: About & { rows?: number[]; columns?: number[] };
  convert: About & { to: Format; canonical?: boolean };
  minimize: About & { symmetry?: string };
  generate: ({ genre: string } | { from: string }) & Order;
  render: About & { to: "svg" | "png" | "pdf"; caption?: boolean };
  open: About;
  view: About & {
    errors?: boolean;
    focus?: string[];
    basis?: string[];
    fault?: string[];
    labels?: boolean;
    supposed?: Record<string, number | null>[];
    trial?: string[];
    ticked?: string[];
    without_list?: boolean;
  };
  mistakes: About;
  draft: ({ puzzle: string; bare?: string } | { genre: string; size?: string }) & { edits?: Edit[]; symmetry?: string };
  assess: About;
  suggest: About & { seed?: number };
  task: About & { picture?: boolean };
  score: About & { reply: string | null };
  move: About & { place: string; value: number };
};

export type Rule = { rule: string; text: string };

export type Genre = {
  genre: string;
  name: string;
  japanese: string;
  aliases: string[];
  size: string;
  rules: Rule[];
  add: Rule[];
  drop: Rule[];
  notes: string;
  clues: { name: string; tokens: string }[];
  variants: { name: string; text: string }[];
  example: string;
};

export type Technique = {
  technique: string;
  name: string;
  tier: number;
  text: string;
  example: string | null;
  assumes_uniqueness?: boolean;
  step?: string;
  svg?: string;
};

export type Violation = { rule: string; message: string; at: string[] };
export type Statement = { kind: string; place: string; value?: number; text: string };
export type Link = { sets: Statement[]; breaks?: string[] };
export type Passage = { first: number; last: number; text: string; key: boolean; told: number[] };

export type Step = {
  tier: number;
  rules: string[];
  technique?: string;
  name: string;
  text: string;
  sets: Statement[];
  uses: Statement[];
  chain?: string[];
  links?: Link[];
};

/** A place that a player fills in. An edge has `ends`, and any other place an `outline`. */
export type Slot = {
  place: string;
  name: string;
  ink: string;
  low: number;
  high: number;
  ends?: [Point, Point];
  outline?: Point[][];
  symbols?: string[];
  printed?: "corner" | "middle";
};

/** A clue, as a player meets it. */
export type Given = { place: string; outline: Point[][]; given: number | null };

export type Opened = {
  status: "ok";
  puzzle: string;
  size: string;
  title?: string;
  author?: string;
  rules: Rule[];
  departures: string[];
  remark?: string;
  cell: number;
  slots: Slot[];
  objects: string[][];
  copies: boolean;
  clues: Given[];
  list: string[];
  marks: Marks;
};

export type Tool = {
  name: string;
  most: number | null;
  stamp: boolean;
  lettered: boolean;
  listed: boolean;
  covered_by: string | null;
  holds: string[];
  places: Record<string, Point>;
};

export type Wall = { place: string; ends: [Point, Point]; on: boolean };

export type Drafted = {
  status: "ok";
  puzzle: string;
  size: string;
  title?: string;
  author?: string;
  variants: string[];
  rules: (Rule & { on: boolean; own: boolean; fixed: string | null })[];
  problem?: string;
  warnings: string[];
  svg: string;
  cell: number;
  board?: { tools: Tool[]; walls: Wall[]; has_rooms: boolean; clues: Record<string, string> };
};

export type Review = {
  status: "pass" | "fail";
  unique: boolean;
  logical: boolean;
  symmetry: { givens: string[]; rooms: string[] };
  size_ok?: boolean;
  aspect_ok?: boolean;
  redundant: string[];
  unused: string[];
  spike?: boolean;
  way_in: string[];
};

/** Time ran out, so none of the other fields is there. */
type OrUnknown<Fields> = Fields | ({ status: "unknown" } & { [Name in Exclude<keyof Fields, "status">]?: undefined });

type Fields = {
  genres: { status: "ok"; genres: Genre[] };
  techniques: { status: "ok"; techniques: Technique[] };
  solve: {
    status: Verdict;
    solutions: Solution[];
    count?: number;
    undecided?: string[];
    forced?: string;
    conflict?: string[];
    cut_short?: true;
  };
  check: OrUnknown<{ status: "valid" | "invalid" | "incomplete"; violations: Violation[]; unfinished?: Violation[] }>;
  explain: {
    status: Ending;
    steps: Step[];
    passages: Passage[];
    solution?: Solution;
    forced?: string;
    contradiction?: string;
  };
  hint: {
    status: "step" | "mistake" | "solved" | "stuck" | "unknown";
    mistakes?: string[];
    look?: string[];
    name?: string;
    technique?: string;
    before?: Step[];
    step?: Step;
    contradiction?: string;
  };
  grade: {
    status: Ending;
    difficulty?: Difficulty;
    level?: number;
    effort?: number;
    logical?: boolean;
    tiers?: number[];
    techniques?: string[];
    bottleneck?: Step;
  };
  review: OrUnknown<Review>;
  key: { status: Verdict; key?: string };
  convert: { status: "ok"; puzzle: string; puzzle_id?: string };
  minimize: { status: Verdict; puzzle?: string; removed?: string[] };
  generate: OrUnknown<{
    status: "unique";
    puzzle: string;
    solution: Solution;
    difficulty: Difficulty;
    effort: number;
    level?: number;
  }>;
  /** `data` is the file in base64. */
  render: OrUnknown<{ status: "ok"; data: string }>;
  open: Opened;
  view: {
    status: "valid" | "invalid" | "incomplete";
    size: string;
    title?: string;
    svg: string;
    violations: Violation[];
  };
  mistakes: { status: "ok" | "mistake" | "none" | "unknown"; mistakes?: string[] };
  draft: Drafted;
  assess: { status: Verdict; svg: string; marks: Marks; undecided: string[]; conflict: string[]; cut_short?: true };
  suggest: OrUnknown<{ status: "ok"; puzzle: string; place: string; clue: string }>;
  task: {
    status: Verdict;
    puzzle?: string;
    question?: string;
    answer?: string;
    metadata?: Record<string, unknown>;
    svg?: string;
  };
  score: OrUnknown<{
    status: "valid" | "invalid" | "incomplete";
    score: number;
    found: boolean;
    marks?: Marks;
    violations: Violation[];
  }>;
  move: OrUnknown<{ status: "ok" | "mistake"; right: boolean; forced: boolean; tier?: number }>;
};

export type Responses = {
  [Verb in keyof Fields]: Fields[Verb] & { genre: string; ms: number; warnings?: string[]; id?: unknown };
};
