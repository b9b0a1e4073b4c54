import { formatSalary } from '../../shared/money.js';
import { salaryIn } from '../../shared/phone-screens.js';
import { withSaved } from './entries.js';

let seed = 1;
const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
const oneOf = (items) => items[below(items.length)];

test('a yearly figure is read however it is said, and a range or a rate never is', () => {
  for (let round = 0; round < 500; round++) {
    const thousands = 10 + below(490);
    const figure = oneOf([`${thousands}k`, `$${thousands}K`, formatSalary(thousands * 1_000)]);
    const before = oneOf(['', 'About ', 'approx. ', '~']);
    const after = oneOf(['', ' base', ' p.a.', ' a year plus super', ' base + 20k commission']);
    expect(salaryIn(before + figure + after)).toBe(thousands * 1_000);
    expect(salaryIn(`${before}${thousands - 5}${oneOf(['-', ' to '])}${figure}`)).toBeUndefined();
    expect(salaryIn(figure + oneOf([' an hour', '/week', ' including super']))).toBeUndefined();
    expect(salaryIn(String(thousands))).toBeUndefined();
  }
});

test('of one tab’s saves the last typed stands, however they are repeated or reordered', () => {
  for (let round = 0; round < 500; round++) {
    const saves = Array.from({ length: 1 + below(8) }, (_, at) => ({
      field: oneOf(['results', 'notes']),
      value: oneOf(['', 'a', 'b', 'c']),
      revision: 0,
      writer: 'tab',
      sequence: at + 1,
    }));
    const arriving = [...saves, oneOf(saves)]
      .map((save) => ({ save, delay: below(100) }))
      .sort((a, b) => a.delay - b.delay);
    let entries = [];
    for (const { save } of arriving) entries = withSaved(entries, save, 'Mia Tran') ?? entries;
    const lastOf = (all) => Object.fromEntries(all.map(({ field, value }) => [field, value]));
    expect(lastOf(entries)).toEqual(lastOf(saves));
  }
});
