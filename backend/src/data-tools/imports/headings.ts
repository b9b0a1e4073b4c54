/** Which field a heading names. */
import type { ImportTarget } from '../../core/records/field.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import { plainWords } from '../../shared/text.js';

/** A kind's fields, and the columns that help to fill them. */
export const targetsOf = (kind: ImportKind): ImportTarget[] => [
  ...kind.fields,
  ...kind.import.helpers,
];

const lettersOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .replace('organisation', 'organization');

/** Case, spacing, accents, spelling and a note in brackets make no difference. */
export const keyOf = (heading: string) => lettersOf(heading.slice(0, 200).replace(/\(.*?\)/g, ''));

/** `homePhone_2` as `home phone 2`. */
export const wordsOf = (heading: string) =>
  plainWords(heading.slice(0, 200).replace(/(?<=[a-z])(?=[A-Z\d])/g, ' '));

const keys = new WeakMap<ImportTarget, string[]>();

function keysOf(target: ImportTarget) {
  const found = keys.get(target) ?? [target.name, target.label, ...target.headings].map(keyOf);
  keys.set(target, found);
  return found;
}

/** 0 for a field's own name, more for its other headings in turn, and most for any other. */
export function rankOf(target: ImportTarget, heading: string): number {
  if (target.name === 'phone' && /mob|cell/i.test(heading)) return 0.5;
  const rank = keysOf(target).indexOf(keyOf(heading));
  return rank < 0 ? 1_000 : rank;
}

/** The field that has this heading in its list. What is in brackets may decide: "Salary (max)". */
export function fieldNamed(kind: ImportKind, heading: string): string {
  const targets = targetsOf(kind);
  const having = (key: string) => targets.find((target) => keysOf(target).includes(key))?.name;
  return having(lettersOf(heading.slice(0, 200))) ?? having(keyOf(heading)) ?? '';
}

const SOMEONE_ELSES =
  /\b(assistants?|managers?|supervisors?|parents?|guardians?|spouses?|partners?|owners?|recruiters?|consultants?|agents?|referee|referrer|referred|references?|emergency|kin|billing|accounts|invoice|by)\b/;
/** A lead is an employer, but a candidate only works for one. */
const WORKPLACE = /\b(employers?|company|clients?|school)\b/;
const NO_DETAIL =
  /\b(type|label|status|display|domain|valid\w*|verified|consent|opt\w*|subscri\w+|extension|ext|country|code|fax|pager|telex|date|time|count|sent|opened|clicked|bounce\w*|screen\w*|interview|phonetic|yomi|id|abn|acn|tfn|ref|bsb|account)\b/;

/** Whether a column could hold the person's own name, address or number. */
export function mayBeTheirs({ noun }: ImportKind, heading: string): boolean {
  const words = wordsOf(heading);
  if (noun === 'candidate' && WORKPLACE.test(words)) return false;
  return !SOMEONE_ELSES.test(words) && !NO_DETAIL.test(words);
}

const OPT_OUT = /(?<!\bnot )\b(unsubscribed?|opt(ed)? ?out|do not ((e ?)?mail|contact))\b/;
const NOT_OF_EMAIL = /\b(sms|texts?|calls?|phone|fax|whats ?app|reason|link|url|tracking)\b/;

const DETAILS: [string, RegExp][] = [
  ['email', /\be mail|email/],
  ['phone', /phone|\b(tel|ph|mobile|mob|cell|landline|whats ?app)\b/],
  ['firstName', /\b(first|given) ?names?\b/],
  ['lastName', /\b((last|family) ?name|surname)\b/],
];

/** For a heading that is in no list, such as "Phone - Office". */
export function fieldByWords(kind: ImportKind, heading: string): string {
  // It is a whole row, read with the wrong separator, or a sentence.
  if (/[,;\t|].*[,;\t|]/.test(heading) || heading.length > 100) return '';
  const words = wordsOf(heading);
  const name =
    OPT_OUT.test(words) && !NOT_OF_EMAIL.test(words)
      ? 'unsubscribed'
      : DETAILS.find(([, pattern]) => pattern.test(words) && mayBeTheirs(kind, heading))?.[0];
  return targetsOf(kind).find((target) => target.name === name)?.name ?? '';
}

export const fieldOf = (kind: ImportKind, heading: string): string =>
  fieldNamed(kind, heading) || fieldByWords(kind, heading);
