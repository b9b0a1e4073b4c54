/** Calls and texts that staff began and have yet to log. A phone may reload the page meanwhile. */
import { HOUR } from '@firstday/backend/dates';
import { useSyncExternalStore } from 'react';
import { type Callee, recordOf } from './callee';
import { drafts } from './form/drafts';

export interface Unlogged {
  callee: Callee;
  /** What the phone's messages were opened with. A call has none. */
  text?: string;
}

const NAME = 'unlogged';
const KEPT_FOR = 4 * HOUR;
const listeners = new Set<() => void>();

const stored = () => drafts.read(NAME) ?? '[]';
const parse = (json: string) =>
  (JSON.parse(json) as (Unlogged & { at: number })[]).filter(
    ({ at }) => at > Date.now() - KEPT_FOR,
  );

function keyOf({ callee, text }: Unlogged) {
  const { type, id } = recordOf(callee);
  return `${type} ${id} ${text ? 'text' : 'call'}`;
}

function replace(one: Unlogged, by: object[]) {
  const others = parse(stored()).filter((other) => keyOf(other) !== keyOf(one));
  drafts.write(NAME, JSON.stringify([...others, ...by]));
  for (const listener of listeners) listener();
}

export const unlogged = {
  add: (one: Unlogged) => replace(one, [{ ...one, at: Date.now() }]),
  forget: (one: Unlogged) => replace(one, []),
};

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLatestUnlogged = (): Unlogged | undefined =>
  parse(useSyncExternalStore(subscribe, stored)).at(-1);
