import fc from 'fast-check';
import { marksIn, patternOf, termsIn } from './search.js';

const written = (q) =>
  termsIn(q).map(
    ({ text, isQuoted, isExcluded }) => (isExcluded ? '-' : '') + (isQuoted ? `<${text}>` : text),
  );

test.each([
  ['Smith, Fred', ['Smith', 'Fred']],
  ['“solar sales” -"door knocking" -retail', ['<solar sales>', '-<door knocking>', '-retail']],
  ['geelong "solar sal', ['geelong', '<solar sal>']],
  ['5" pipe', ['5"', 'pipe']],
  ['Smith-Jones - sales', ['Smith-Jones', 'sales']],
  ['jo (03) 5550-1234 3220', ['jo', '(03) 5550-1234', '3220']],
  ['+61 491 570 156 -jo', ['+61 491 570 156', '-jo']],
  ['+64 21 555 0199, ana', ['+64 21 555 0199', 'ana']],
  ['2019 2021', ['2019', '2021']],
  ['-', ['-']],
  ['""', ['<"">']],
  ['', []],
])('%s is read as %j', (q, terms) => {
  expect(written(q)).toEqual(terms);
});

test.each([
  ['🙂 Zoë Straße', 'strasse', ['Straße']],
  ['Zoe\u0308 O’Neil', "zoe o'neil", ['Zoe\u0308 O’Neil']],
  ['Xero/MYOB', 'xero myob', ['Xero/MYOB']],
  ['three HR staff', 'hr', ['HR']],
  ['Ring +61 491 570 156.', '0491570156', ['+61 491 570 156']],
])('in %s, %s marks %j', (text, term, marked) => {
  const marks = marksIn(text, [patternOf(term)]);
  expect(marks.map(({ start, end }) => text.slice(start, end))).toEqual(marked);
});

test('whatever is typed, marks lie in the text, in order and apart', () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(text, text, fc.boolean(), (q, around, maySkip) => {
      const whole = around + q + around;
      const marks = marksIn(
        whole,
        termsIn(q).map((term) => patternOf(term.text, maySkip)),
      );
      const edges = marks.flatMap(({ start, end }) => [start, end]);
      expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
      expect(edges.every((edge) => edge >= 0 && edge <= whole.length)).toBe(true);
    }),
    { seed: 3, numRuns: 500 },
  );
});
