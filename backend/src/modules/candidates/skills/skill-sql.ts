/** SQL for whether someone has a skill. `spellings` is a `text[]` of the ways to write it. */
import { plainWords } from '../../../shared/text.js';

/** Without its punctuation, "C++" is a letter that every resume has. */
export const isFoundByWords = (skill: string): boolean => plainWords(skill).length > 1;

export const isOnRecord = (candidate: string, spellings: string): string =>
  `${candidate}.folded_skills ?| skill_keys(${spellings})`;

export const isInResume = (resume: string, skill: string, spellings: string): string =>
  isFoundByWords(skill)
    ? `coalesce(${resume}.claims, ${resume}.words) @@ skill_query(${spellings})`
    : `${resume}.suggestions -> 'skills' ?| ${spellings}`;
