// What a page and its Python worker say to each other.

export type Runtime = {
  /** The address of Pyodide's loader. */
  loader: string;
  /** The address of the JavaScript half of its interpreter. */
  glue: string;
  archives: Record<"wasm" | "index" | "library" | "packages" | "game", Blob>;
};

/** Each returns JSON. `now` is the page's `performance.now()`. */
export type TableMethods = {
  hear: (said: string, now: number) => string;
  advance: (now: number) => string;
  hide: (now: number) => string;
};

export type Methods = TableMethods & {
  start: (runtime: Runtime) => Promise<void>;
  answer: (path: string, body: Uint8Array) => string;
  open: (saved: string | undefined) => void;
};

export type Answer<Result> = { result: Result } | { failure: string; tooOld: boolean };
