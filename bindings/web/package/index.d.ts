// The interface of the npm package. The keys of a request are the long flags of dedoku-run, with _
// for -, and the answers are the records of `--format jsonl`.
import type { PuzzleRecord, Status } from "./records.js";

export * from "./records.js";

/** The text of any number of puzzles, or the bytes of a file of them. */
export type Input = string | Uint8Array | ArrayBuffer;

/** A plugin that dedoku_add_plugin() built under Emscripten. */
export interface PluginFile {
  /** What messages call it, such as `my-wing.wasm`. */
  name: string;
  bytes: Uint8Array | ArrayBuffer;
}

export interface Request {
  /** `solve` if absent. */
  command?: "solve" | "hint" | "find" | "check" | "backdoors" | "count" | "rate" | "generate" | "convert" | "list";
  input?: Input | Input[];
  input_format?: string;
  /** Read a link even if it has a drawing that none of its rules explains. */
  ignore_drawings?: boolean;
  /** Added to each puzzle that is read or generated, such as `anti-knight` or `killer 10 r1c3 r1c4`. */
  rule?: string | string[];
  /** Of `list`: the kinds of rule, in place of the techniques. */
  rules?: boolean;
  /** Of an input that is bytes and has no byte-order mark, as `TextDecoder` names it. If absent, UTF-8. */
  encoding?: string;
  /** The name of a shipped pipeline. Without this or `yaml`, each command has its usual one. */
  config?: string;
  /** A pipeline as text. The message of a fault in it starts with `yaml:LINE:COLUMN: `. */
  yaml?: string;
  method?: "logic" | "hybrid" | "backtracking";
  multi?: boolean;
  assume_unique?: boolean;
  /** In seconds, for each puzzle. */
  timeout?: number;
  /** With any but `jsonl`, the answer is one record whose `text` is the whole output. */
  format?: "jsonl" | "line" | "csv" | "html" | "forum" | "sheet" | "text";
  explain?: boolean;
  bom?: boolean;
  per_sheet?: 1 | 2 | 4 | 6;
  title?: string;
  sort?: "easiest" | "hardest";

  shortest?: boolean;
  effort?: number;
  position_before?: number | string;
  level?: "where" | "technique" | "full";
  /** Of `hint` and `find`: one change, such as `r4c5=7` or `r4c5<>2`. */
  target?: string;
  solves?: boolean;
  /** Of `check`: a chain in Eureka notation, or a list of truths. */
  argument?: string;
  technique?: string | string[];
  limit?: number;
  possible?: boolean;
  needless?: boolean;
  to?: "line" | "board" | "marks" | "sukaku" | "hodoku" | "f-puzzles" | "canonical";
  labels?: "always" | "never";
  distinct?: boolean;

  count?: number;
  /** A string can hold a seed that is too large for a number. */
  seed?: number | string;
  clues?: number | string;
  symmetry?: string;
  pattern?: string;
  minimal?: boolean;
  needs?: string;
  rating?: number | string;
  /** Bands, each with its count: "easy:10,hard:5". */
  chapters?: string;
  pearl?: boolean;
  diamond?: boolean;
  climb?: boolean;
  position?: boolean;
  start?: number;
  max_attempts?: number;
}

/** Defaults for every request whose command takes them. */
export interface Options extends Request {
  /** Their techniques and rules win over shipped ones of the same id. */
  plugins?: PluginFile[];
}

/** The answer for one puzzle, or the one record of a request that was bad or was cancelled. */
export interface Answer extends Omit<PuzzleRecord, "status"> {
  status: Status | "stopped";
  /** Of `convert`, and of a `format` other than `jsonl`. */
  text?: string;
  /** These are of `generate`. */
  solution?: string;
  clues?: number;
  seed?: number | string;
  attempt?: number;
  position?: string;
}

export interface TechniqueOption {
  name: string;
  type: "boolean" | "integer" | "choice" | "choices";
  help: string;
  default: boolean | number | string | string[];
  value: boolean | number | string | string[];
  minimum?: number;
  maximum?: number;
  choices?: string[];
}

/** What `list` says of anything that a plugin offers. */
export interface Offered {
  status?: undefined;
  id: string;
  name: string;
  summary: string;
  plugin: string;
  file: string;
}

/** A record of `list`: of each technique that is loaded, or of each in `config` or `yaml`. */
export interface Technique extends Offered {
  difficulty: number;
  assumes_unique: boolean;
  guesses: boolean;
  with_added_rules: boolean;
  with_other_boxes: boolean;
  skips_classic: boolean;
  options: TechniqueOption[];
  /** Of its steps: those that a pipeline can choose from, or has chosen. */
  variants?: string[];
  shadowed?: boolean;
  /** These are of a pipeline. */
  stage?: string | null;
  routine?: boolean;
  max_difficulty?: number;
  max_uses?: number;
  increments?: false;
}

/** A number or a word that a kind of rule takes. */
export interface RuleField {
  name: string;
  type: "number" | "word";
  help: string;
  optional: boolean;
  list: boolean;
  minimum?: number;
  maximum?: number;
  /** Empty if any word will do. */
  choices?: string[];
}

/** A record of `list` with `rules`. */
export interface RuleKind extends Offered {
  min_cells: number;
  max_cells: number;
  /** Whether `generate` can choose its cells. */
  has_layouts: boolean;
  fields: RuleField[];
}

/** What `list` answers if the request or its pipeline is bad, or if it was cancelled. */
export interface Failure {
  status: "invalid" | "error" | "stopped";
  message?: string;
}

export interface Solver {
  /** The YAML of each shipped pipeline, by its name. */
  readonly pipelines: Readonly<Record<string, string>>;

  /**
   * Answers in a worker, one request after another. A bad request gives one record with the status
   * `invalid`, and one that `signal` cancels gives one with the status `stopped`.
   */
  ask(
    request: Request & { command: "list"; rules: true },
    call?: { signal?: AbortSignal },
  ): Promise<RuleKind[] | [Failure]>;
  ask(
    request: Request & { command: "list" },
    call?: { signal?: AbortSignal },
  ): Promise<Technique[] | [Failure]>;
  ask(request: Request, call?: { signal?: AbortSignal }): Promise<Answer[]>;

  /** Cancels every request that is not answered yet. The solver stays usable. */
  cancel(): void;

  /** Cancels, and frees the worker for good. An idle solver does not keep Node running. */
  close(): void;
}

/** Rejects with an Error that names the cause if an option, the pipeline or a plugin is bad. */
export function open(options?: Options): Promise<Solver>;
