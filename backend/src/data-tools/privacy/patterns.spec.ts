import fc from 'fast-check';
import { patternsFor, prefilterFor } from './patterns.js';

const person = {
  emails: ["jo.o'neil+jobs@example.com"],
  phones: ['0491 570 156 / (03) 5550 1234 ext 12', '0400 000 000'],
  names: ['Zoë O’Neil', 'Jo'],
};
const { contact, name } = patternsFor(person);
const blanked = (text: string) => text.replace(contact, '#').replace(name, '#');
const prefilter = new RegExp(prefilterFor(person), 'is');

test('a phone is found however its digits are grouped', () => {
  const gaps = fc.array(fc.constantFrom('', ' ', '-', '.', '\u00a0', ' – '), {
    minLength: 9,
    maxLength: 9,
  });
  const prefixes = fc.constantFrom('0', '+61', '61', '+61 (0)', '0011 61');
  fc.assert(
    fc.property(prefixes, gaps, (prefix, between) => {
      const text = `Ring ${prefix}${Array.from('491570156', (digit, at) => `${between[at] ?? ''}${digit}`).join('')}.`;
      expect([blanked(text), prefilter.test(text)]).toEqual(['Ring #.', true]);
    }),
    { seed: 1 },
  );
});

test.each([
  "JO.O'NEIL+jobs@Example.com",
  'jo.o&#x27;neil+jobs@example.com',
  "jo.o'neil%2Bjobs%40example.com",
  '(03) 5550 1234',
  '5550 1234',
  "ZOË\nO'NEIL",
])('%s is theirs', (text) => {
  expect([blanked(`<${text}>`), prefilter.test(text)]).toEqual(['<#>', true]);
});

test.each([
  "mojo.o'neil+jobs@example.com",
  "jo.o'neil+jobs@example.com.au",
  '0491 570 1567',
  '02 5550 1234',
  '0400 000 000',
  'Zoë O’Neill',
  'Jo',
])('%s is not', (text) => {
  expect(blanked(text)).toBe(text);
});
