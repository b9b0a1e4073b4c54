/** The headings of a file of skipped rows, which carry how the first file's columns were read. */
import type { ImportKind } from '../../core/records/record-definition.js';
import { unguarded } from '../../platform/files/cells.js';
import { fieldOf, keyOf, targetsOf } from './headings.js';

export const OWN_HEADINGS = ['Why it was skipped', 'Row in the first file'];
const OWN_KEYS = OWN_HEADINGS.map(keyOf);
const LEFT_OUT = 'left out';

export const isOwnHeading = (heading: string) => OWN_KEYS.includes(keyOf(heading));

/** A heading that would not be taken for its field is marked with it: `Who [Full name]`. */
export function marked(kind: ImportKind, heading: string, name: string): string {
  if (heading && fieldOf(kind, heading) === name) return heading;
  const label = targetsOf(kind).find((target) => target.name === name)?.label ?? LEFT_OUT;
  return `${heading} [${label}]`.trim();
}

export function unmarked(kind: ImportKind, cell: string): { heading: string; field: string } {
  const [, heading = '', label] = /^(.*?) ?\[([^[\]]+)\]$/s.exec(unguarded(cell)) ?? [];
  const field = label === LEFT_OUT ? '' : targetsOf(kind).find((one) => one.label === label)?.name;
  return field === undefined ? { heading: cell, field: fieldOf(kind, cell) } : { heading, field };
}
