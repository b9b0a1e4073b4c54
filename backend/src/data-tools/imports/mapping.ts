/** Takes each column for a field, by its heading and then by its values. */
import { isPhoneNumber, repairPhone } from '../../core/records/phones.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import { isPlaceholder, unguarded } from '../../platform/files/cells.js';
import { parseDate } from './dates.js';
import { fieldByWords, fieldNamed, keyOf, mayBeTheirs, targetsOf } from './headings.js';
import { choiceOf } from './values.js';

export interface SampledColumn {
  heading: string;
  /** The first few that are filled. */
  values: string[];
}

export const hasEmail = (cell: string) => /\S@\S+\.\S/.test(cell.slice(0, 300));
const isPhone = (cell: string) => isPhoneNumber(repairPhone(unguarded(cell.slice(0, 100))));
const isLikePhone = (cell: string) => /(\d\D{0,2}){6}|\de\+/i.test(cell) && !parseDate(cell);
const isLink = (cell: string) => /^https?:/i.test(cell);
const most = (values: string[], test: (value: string) => boolean) =>
  values.filter(test).length > values.length / 2;

export function guessMapping(kind: ImportKind, sampled: SampledColumn[]): string[] {
  const columns = sampled.map(({ heading, values }) => ({
    heading,
    values: values.map((value) => value.trim()).filter((value) => !isPlaceholder(value)),
  }));
  const names = targetsOf(kind).map(({ name }) => name);
  const mapping = columns
    .map(
      (column) => byValues(kind, fieldNamed(kind, column.heading), column) || byWords(kind, column),
    )
    .map((name) => (names.includes(name) ? name : ''));
  return withUnnamedDetails(kind, withCompanyByName(mapping, columns), columns);
}

/** "Phone screen" and "Emails read" have the right word, and the wrong values. */
function byWords(kind: ImportKind, { heading, values }: SampledColumn) {
  const name = fieldByWords(kind, heading);
  if (values.length === 0) return name;
  if (name === 'email' && values.some(hasEmail)) return name;
  if (name === 'email' || name === 'phone') return most(values, isLikePhone) ? 'phone' : '';
  return name;
}

/** Some headings mean one thing in one file and another in the next, and the values tell which. */
function byValues(kind: ImportKind, name: string, { heading, values }: SampledColumn) {
  const all = (test: (value: string) => unknown) => values.length > 0 && values.every(test);
  const isChoiceOf = (wanted: string) =>
    kind.fields.some((field) => field.name === wanted && all((value) => choiceOf(value, field)));
  switch (keyOf(heading)) {
    case 'source':
      return name && (isChoiceOf('source') ? 'source' : 'leadSource');
    case 'state':
      return isChoiceOf('status') ? 'status' : name;
    case 'resume':
    case 'cv':
      return all(isLink) ? name : '';
    // Outlook's is a phone, and is nearly always empty.
    case 'callback':
      return most(values, isPhone) || (values.length === 0 && heading === 'Callback')
        ? 'phone'
        : name;
    case 'mail':
      return values.length > 0 && !values.some(hasEmail) ? '' : name;
    case 'contact':
      return values.some(hasEmail) ? 'email' : all((one) => /^[+(\d]/.test(one)) ? 'phone' : name;
    default:
      return name === 'resumeUrl' && values.length > 0 && !values.some(isLink) ? 'notes' : name;
  }
}

/** In a list of clients that has a contact, "Name" is the company's. */
function withCompanyByName(mapping: string[], columns: SampledColumn[]) {
  const column = columns.findIndex(({ heading }) => keyOf(heading) === 'name');
  const hasContact = mapping.some(
    (name, at) => at !== column && ['contactName', 'firstName'].includes(name),
  );
  return mapping[column] === 'contactName' && hasContact && !mapping.includes('companyName')
    ? mapping.with(column, 'companyName')
    : mapping;
}

const LOOKS: [string, (value: string) => boolean][] = [
  ['email', (value) => /^\S+@\S+$/.test(value)],
  // Any nine digits might be a landline without its 0, or just a number.
  ['phone', (value) => /^['+(04]|^61|^p:/.test(value) && isPhone(value)],
];

/** Where no heading leads to any addresses or phones, a column that is full of them is taken. */
function withUnnamedDetails(kind: ImportKind, mapping: string[], columns: SampledColumn[]) {
  const isFound = (name: string) =>
    columns.some(({ values }, at) => mapping[at] === name && values.length > 0);
  const wanted = LOOKS.filter(([name]) => !isFound(name));
  return columns.map(({ heading, values }, at) => {
    const isFree = !mapping[at] && mayBeTheirs(kind, heading);
    return (isFree && wanted.find(([, looks]) => most(values, looks))?.[0]) || (mapping[at] ?? '');
  });
}
