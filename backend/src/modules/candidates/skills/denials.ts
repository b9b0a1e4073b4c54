const DENIALS = [
  // "No 1 in sales" and "no-code" deny nothing.
  String.raw`no(?! ?[\d#-])`,
  'not(?![ -](?:only|just|limited|for[ -]profit))',
  'without(?! (?:any )?(?:supervision|assistance|incident))',
  'never (?:used|worked|done|had|held|sold)',
  '(?:don|haven).t',
  '(?:willing|happy|able|prepared) to (?:obtain|get|learn)',
  'working towards?|studying for|applying for|keen to learn',
].join('|');

/** What they say that they lack, to the end of the clause. JavaScript and PostgreSQL mark a word's edge differently. */
const notHeld = (edge: string) =>
  String.raw`${edge}(?:${DENIALS})${edge}(?:(?! but )[^.,;\n\t]){0,40}|${edge}excel (?:in|at|under|when)${edge}`;

const NOT_HELD = new RegExp(notHeld(String.raw`\b`), 'gi');

/** A word stands in the gap, or those on either side of it would make a phrase. */
export const withoutDenials = (text: string): string => text.replace(NOT_HELD, ' not ');

/** The same in SQL. */
export const withoutDenialsSql = (text: string): string =>
  `regexp_replace(${text}, '${notHeld(String.raw`\y`)}', ' not ', 'gi')`;
