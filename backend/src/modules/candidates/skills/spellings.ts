import { plainWords } from '../../../shared/text.js';
import { type Skill, VOCABULARY } from './vocabulary.js';

const BY_SPELLING = new Map(
  VOCABULARY.flatMap((skill) =>
    [...skill.spellings, ...skill.shortForms].map((one) => [plainWords(one), skill] as const),
  ),
);

/** The known skill or licence that these words name. */
export const knownSkillOf = (words: string): Skill | undefined =>
  BY_SPELLING.get(plainWords(words));

/** Every way to write a skill, the given one first. A resume with any of them has the skill. */
export function spellingsOf(skill: string): string[] {
  // One like "C#" is matched as it is written, and not by its words.
  if (plainWords(skill).length === 1)
    return [...new Set([skill, skill.toUpperCase(), skill.toLowerCase()])];
  const others = knownSkillOf(skill)?.spellings ?? [];
  return [skill, ...others.filter((other) => plainWords(other) !== plainWords(skill))];
}
