import type { Common, Requests, Responses } from "./api.js";

export type * from "./api.js";

export type Verb = keyof Requests;

export type ErrorKind =
  | "syntax"
  | "unknown-genre"
  | "invalid-puzzle"
  | "invalid-request"
  | "unrepresentable"
  | "not-found"
  | "out-of-budget"
  | "bug"
  /** A panic, or no more memory. The engine has been restarted, and can be used again. */
  | "crash";

/** What a verb's promise is rejected with. */
export class EnpitsuError extends Error {
  kind: ErrorKind;
  /** Where in the puzzle's text the fault is, counted from 1. */
  line?: number;
  column?: number;
  /** For a drawing that names no genre: those that it fits, best first. Give one as `bare`. */
  genres?: string[];
}

export interface CallOptions {
  /** With workers, aborting stops the work. Without, it is only looked at before the call. */
  signal?: AbortSignal;
}

/** A verb that has nothing to give when time runs out rejects then. The others have the status `unknown`. */
export type Result<V extends Verb> = Exclude<Responses[V], { status: "unknown" }>;

/** A verb that needs only a puzzle also takes it as a string. */
type Method<V extends Verb> = {} extends Requests[V]
  ? (request?: Requests[V] & Common, options?: CallOptions) => Promise<Result<V>>
  : (
      request: (Requests[V] & Common) | ({ puzzle: string } extends Requests[V] ? string : never),
      options?: CallOptions,
    ) => Promise<Result<V>>;

export type Engine = { [V in Verb]: Method<V> } & {
  /** Any verb, answered as the server would: an error is a response with the status `error`. */
  respond(verb: string, request?: Common & Record<string, unknown>, options?: CallOptions): Promise<any>;
  /** Stops its workers, and rejects the calls that are under way. */
  close(): void;
};

/** Loads the engine. With `workers` it works on other threads, so that a long search holds nothing up. */
export function load(options?: { workers?: boolean }): Promise<Engine>;
