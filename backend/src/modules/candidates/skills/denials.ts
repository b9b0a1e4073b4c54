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

/**
 * What they say that they lack runs to the end of the clause, or to the next denial. Those ends are
 * marked first, as one pattern that looks ahead for them takes PostgreSQL ten times as long.
 */
const STEPS: [pattern: string, replacement: string][] = [
  [String.raw`\b(?:${DENIALS})\b`, ';¬'],
  [' but ', '; but '],
  // A word stands in the gap, or those on either side of it would make a phrase.
  [String.raw`¬[^.,;\n\t]{0,40}`, ' not '],
  [String.raw`\bexcel (?:in|at|under|when)\b`, ' not '],
];

const COMPILED = STEPS.map(([pattern, to]) => [new RegExp(pattern, 'gi'), to] as const);

export const withoutDenials = (text: string): string =>
  COMPILED.reduce((rest, [pattern, to]) => rest.replace(pattern, to), text);

/** The same in SQL, which writes a word's edge differently. */
export const withoutDenialsSql = (text: string): string =>
  STEPS.reduce(
    (rest, [pattern, to]) =>
      `regexp_replace(${rest}, '${pattern.replaceAll('\\b', '\\y')}', '${to}', 'gi')`,
    text,
  );
