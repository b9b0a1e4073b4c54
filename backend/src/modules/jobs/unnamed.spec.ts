import fc from 'fast-check';
import { problemWith, slugFor } from './unnamed.js';

const clientNamed = (companyName) => ({ companyName, contactName: 'Jo', email: 'jo@example.com' });

test.each([
  ['Smith & Sons Pty Ltd', 'smith and sons'],
  ['Smith and Sons', 'Smith & Sons'],
  ['Joe’s Plumbing', 'Joes Plumbing'],
  ['Sunward Solar', 'sunwardsolar.com.au'],
  ['Café Électrique', 'CAFE ELECTRIQUE'],
])('%s is found in “%s”', (name, advert) => {
  expect(problemWith({ advert }, clientNamed(name))).toContain(name);
});

test('however a name is spaced it is found, and no address keeps it', () => {
  const words = fc.array(fc.stringMatching(/^q[a-z]{2,7}$/), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(words, fc.constantFrom('', ' ', '-', ' / '), (name, gap) => {
      const clientCompany = clientNamed(name.join(' '));
      const role = {
        id: 7,
        title: 'Rep',
        location: 'Perth',
        slug: `${name.join('-')}-7`,
        clientCompany,
      };
      expect(
        problemWith({ title: `Rep (${name.join(gap).toUpperCase()})` }, clientCompany),
      ).not.toBeNull();
      expect(slugFor(role)).toBe('rep-perth-7');
    }),
    { seed: 3, numRuns: 200 },
  );
});
