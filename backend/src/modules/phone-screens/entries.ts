/** The rules for what is typed in a phone screen. */
import { FieldErrors } from '../../platform/http/errors.js';
import type { Fact } from '../../shared/facts.js';
import {
  choicesOf,
  isScripted,
  labelOf,
  maxLengthOf,
  valueInWords,
} from '../../shared/phone-screens.js';
import type { SaveEntryDto } from './phone-screen.dto.js';
import type { Entry } from './phone-screen.entity.js';

/** Room for a full script that has been rewritten twice. */
const MOST_ENTRIES = 100;

export const entryFor = (entries: Entry[], field: string): Entry | undefined =>
  entries.find((entry) => entry.field === field);

function assertFits({ field, value }: SaveEntryDto) {
  const [choices, max] = [choicesOf(field), maxLengthOf(field)];
  if (value && choices && !choices.includes(value))
    throw new FieldErrors({ value: `${labelOf(field)} must be one of: ${choices.join(', ')}` });
  if (value.length > max)
    throw new FieldErrors({ value: `${labelOf(field)} must be at most ${max} characters` });
}

/** Returns the entries after a save, or nothing if it is one that arrived late or twice. */
export function withSaved(entries: Entry[], input: SaveEntryDto, name: string) {
  assertFits(input);
  const { field, value, revision, writer, sequence = 0 } = input;
  const stored = entryFor(entries, field);
  if (!stored && isScripted(field) && entries.length >= MOST_ENTRIES)
    throw new FieldErrors({ field: `A phone screen holds at most ${MOST_ENTRIES} answers` });

  // A tab whose last response was lost does not know the revision that it made itself.
  const isOwn = writer !== undefined && stored?.writer === writer;
  if (isOwn ? sequence <= (stored.sequence ?? 0) : stored?.value === value) return undefined;
  if (stored && !isOwn && revision !== undefined && revision !== stored.revision) {
    const message = `${stored.savedByName ?? 'Someone else'} has changed this since you saw it`;
    throw new FieldErrors({ revision: message }, 409);
  }

  const saved: Entry = {
    field,
    value,
    revision: (stored?.revision ?? 0) + 1,
    savedByName: name,
    writer,
    sequence,
    isUncopied: stored?.value === value ? stored.isUncopied : true,
  };
  return stored ? entries.map((entry) => (entry === stored ? saved : entry)) : [...entries, saved];
}

const ORDER = [
  'recommendation',
  'notes',
  'results',
  'question',
  'currentPay',
  'expectedPay',
  'notice',
  'availability',
  'rating',
];

const placeOf = ({ field }: Entry) => ORDER.indexOf(field.split(':')[0] ?? '');

/** All that is filled in, in words. */
export const factsOf = (entries: Entry[]): Fact[] =>
  entries
    .filter(({ value }) => value)
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map(({ field, value }) => ({ label: labelOf(field), value: valueInWords(field, value) }));
