interface Run {
  ids: number[];
  offset: number;
  total: number;
}

/** A record's index. For one that has left since `seen`, it is the gap that it left, such as 2.5. */
function placeOf(id: number, { ids, offset }: Run, seen?: Run): number {
  if (ids.includes(id)) return ids.indexOf(id);
  if (!seen || seen.offset < offset) return -0.5;
  if (seen.offset > offset) return ids.length - 0.5;
  const was = seen.ids.indexOf(id);
  const placesOf = (others: number[]) =>
    others.map((one) => ids.indexOf(one)).filter((at) => at >= 0);
  const [after] = placesOf(seen.ids.slice(was + 1));
  return after === undefined ? (placesOf(seen.ids.slice(0, was)).at(-1) ?? -1) + 0.5 : after - 0.5;
}

/**
 * The id of the next or previous record, `unloaded` if that is on another page, or undefined at an
 * end. `seen` is the run as it was when it last held this record.
 */
export function neighbourOf(
  id: number,
  step: 1 | -1,
  run: Run,
  seen?: Run,
): number | 'unloaded' | undefined {
  const place = placeOf(id, run, seen);
  const at = step > 0 ? Math.floor(place) + 1 : Math.ceil(place) - 1;
  if (run.offset + at < 0 || run.offset + at >= run.total) return undefined;
  return run.ids[at] ?? 'unloaded';
}
