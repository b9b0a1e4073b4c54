/** What the server and a capped process agree on. */
export interface Caps {
  seconds: number;
  megabytes: number;
  /** A limit on the heap makes the process collect its garbage sooner, and so stay smaller. */
  heapMegabytes?: number;
}

export type Message<Result> = { result: Result } | { isDone: true };
