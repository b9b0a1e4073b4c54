import { knownSkillOf, spellingsOf } from './spellings.js';
import { VOCABULARY } from './vocabulary.js';

test('a skill’s spellings start with the given one, and leave out ordinary words', () => {
  expect(spellingsOf('ms word')).toEqual(['ms word', 'Microsoft Word']);
  expect(spellingsOf('Forklift ticket')).toContain('Forklift license');
  expect(spellingsOf('Latte art')).toEqual(['Latte art']);
});

test('no spelling belongs to two skills', () => {
  const shared = VOCABULARY.flatMap((skill) =>
    [...skill.spellings, ...skill.shortForms].filter((one) => knownSkillOf(one) !== skill),
  );
  expect(shared).toEqual([]);
});
