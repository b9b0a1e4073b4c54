const PART = 500;

/** Splits a selection for a filter, as thousands of ids do not fit in one address. */
export const inParts = (ids: number[]): number[][] =>
  Array.from({ length: Math.ceil(ids.length / PART) }, (_, at) =>
    ids.slice(at * PART, (at + 1) * PART),
  );
