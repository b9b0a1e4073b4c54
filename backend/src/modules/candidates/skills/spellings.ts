import { plainWords } from '../../../shared/text.js';

/** Each line is one skill: its usual name, then other ways to write it. */
const SKILLS = [
  'Microsoft Excel, Excel, MS Excel',
  'Door-to-door, door knocking, doorknocking, D2D',
  'Forklift licence, forklift license, forklift ticket, LF licence',
].map((line) => line.split(', '));

/** Every way to write a skill, the given one first. A resume with any of them has the skill. */
export function spellingsOf(skill: string): string[] {
  const key = plainWords(skill);
  const known = SKILLS.find((names) => names.some((name) => plainWords(name) === key)) ?? [];
  return [skill, ...known.filter((name) => plainWords(name) !== key)];
}
