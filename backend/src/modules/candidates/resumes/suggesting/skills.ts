/** The skills and licences that a resume lists, and the known ones that it mentions anywhere. */
import { hasPhrase, plainWords } from '../../../../shared/text.js';
import { withoutDenials } from '../../skills/denials.js';
import { knownSkillOf, spellingsOf } from '../../skills/spellings.js';
import { VOCABULARY } from '../../skills/vocabulary.js';
import { BULLET, cellsOf, type PlacedLine, type Section } from './sections.js';

const MOST_LISTED = 30;
const MOST_SKILLS = 40;
const MOST_LICENCES = 15;

const LEVEL =
  /^(?:(?:highly )?(?:proficien\w+|experienced?|skilled|competent|familiar|knowledge) (?:in|with|of|using)|advanced|intermediate|strong|excellent) |[ :–-]*\b(?:expert|advanced|intermediate|beginner|proficient|native|fluent|\d+ ?%|\d+\/\d+|\d+\+? (?:years?|yrs?))$/gi;
const SENTENCE =
  /\b(i|my|we|is|am|are|have|has|able|ability|that|which|to be)\b|^(and|or|to|the|with|in|of|for|including)\b|\b(and|or|to|the|with|in|of|for)$|@|https?:/i;
const PAGE_NUMBER = /\bpage \d|[–·|] \d\/\d$/i;
const LAPSED = /\b(expired|lapsed|suspended|pending|in progress|willing to|working towards?)\b/i;
const LICENCE = /licen[cs]e|ticket|\bcard\b|\bcheck\b|certifi|accredit|registrat|clearance/i;
/** These have no words to be found by. */
const LETTER_AND_SIGNS = /\b(?:C\+\+|[CF]#)/g;

const heldIn = (text: string) => text.split(';').filter((clause) => !LAPSED.test(clause));

/** A comma in brackets does not end an item. */
const itemsOf = (text: string, separator: RegExp) =>
  cellsOf(text.replace(BULLET, '').replace(/\([^)]*\)?/g, ''))
    .flatMap((cell) => cell.split(separator))
    .map((item) => item.replace(/^\s*(and|&) |[\s.:]+$/g, '').trim());

/** A line that a narrow column has wrapped is joined up again. */
function linesUnder(lines: PlacedLine[], section: Section): string[] {
  const texts: string[] = [];
  const listed = lines.filter((line) => line.section === section && !PAGE_NUMBER.test(line.text));
  const hasBullets = listed.some(({ text }) => BULLET.test(text));
  for (const { text, depth } of listed) {
    const last = texts.at(-1) ?? '';
    const runsOn =
      (hasBullets && BULLET.test(last) && !BULLET.test(text) && !/[:\t]/.test(text)) ||
      (/^\p{Ll}+\b/u.test(text) && /^\P{Ll}/u.test(last) && last.length > 20) ||
      /( and|&)$/.test(last);
    if (runsOn && depth > 0) texts[texts.length - 1] = `${last} ${text}`;
    else texts.push(text);
  }
  return texts;
}

function listedSkillsIn(lines: PlacedLine[]): string[] {
  return linesUnder(lines, 'skills').flatMap((text) => {
    // "Software: Xero, MYOB" names a group, and "Xero: five years of daily use" a skill.
    const [, label = '', list = ''] = /^([^:,\t]{1,40}):\s*(.*)$/.exec(text) ?? [text, '', text];
    const items = itemsOf(list, /[,;]| [-–—] /)
      .map((item) => item.replace(LEVEL, '').trim())
      .flatMap((item) => {
        const pair = item.split(/ (?:and|&) |\//);
        return !knownSkillOf(item) && pair.every(knownSkillOf) ? pair : item;
      });
    const isShort = (item: string) => item.split(' ').length <= 5 && !SENTENCE.test(item);
    const isProse = !items.every(isShort) && items.filter(isShort).length < 3;
    const kept = isProse
      ? [...itemsOf(label, /,/), ...(/ [-–—] /.test(list) ? items.slice(0, 1) : [])]
      : items;
    return kept
      .filter((item) => isShort(item) && /\p{L}/u.test(item) && item.length <= 50)
      .map((item) => item.replace(/^\p{Ll}(?=\p{Ll}*( |$))/u, (letter) => letter.toUpperCase()));
  });
}

function listedLicencesIn(lines: PlacedLine[]): string[] {
  return linesUnder(lines, 'licences')
    .flatMap(heldIn)
    .flatMap((text) => {
      const items = itemsOf(text, /[,;:]| [-–—] /);
      // What follows the first item is its issuer, number or date, unless it is a licence too.
      return items.filter((item, at) => at === 0 || LICENCE.test(item));
    })
    .map((item) =>
      item.replace(
        /^(current|valid) |,? (no\.?|number|#|exp\w*|issued|valid)?[ :#]*[A-Z]{0,3}\d{4}.*/gi,
        '',
      ),
    )
    .filter(
      (item) =>
        /^\p{Lu}/u.test(item) &&
        item.length <= 80 &&
        !/^(issued|exp|valid|credential|obtained|completed|licen[cs]e (no|number)|\w+ \d{4}$|\w+$(?<![A-Z]))/i.test(
          item,
        ),
    );
}

/** Whether a text has any spelling of a skill, as whole words. */
function finderIn(text: string) {
  const plain = plainWords(text);
  const words = new Set(plain.split(' '));
  return (spellings: string[]) =>
    spellings
      .map(plainWords)
      // A single letter, as "C++" becomes, is in every text.
      .some(
        (one) =>
          one.length > 1 &&
          one.split(' ').every((word) => words.has(word)) &&
          hasPhrase(plain, one),
      );
}

const keyOf = (skill: string) => (knownSkillOf(skill)?.name ?? skill).toLowerCase();
function once(skills: string[]) {
  const keys = skills.map(keyOf);
  return skills.filter((skill, at) => keys.indexOf(keyOf(skill)) === at);
}
const isShortForm = (skill: string) =>
  knownSkillOf(skill)?.shortForms.some((one) => plainWords(one) === plainWords(skill)) === true;

/** The text in which a skill counts as theirs. */
export const claimsIn = (lines: PlacedLine[]): string =>
  lines
    .filter(({ section }) => section !== 'referees' && section !== 'addressee')
    .flatMap(({ section, text }) => (section === 'licences' ? heldIn(text) : text))
    .map((text) => withoutDenials(text).replace(/\S{1,64}@\S+/g, ''))
    .join('\n');

/** A skill that is `inUse` by a role or a candidate keeps that spelling. */
export function skillsIn(lines: PlacedLine[], inUse: string[], fullName: string | null) {
  const claims = claimsIn(lines);
  const has = finderIn(claims);
  const spelled = new Map(inUse.toReversed().map((skill) => [keyOf(skill), skill]));
  const asUsed = (skill: string) => spelled.get(keyOf(skill)) ?? skill;
  const mentioned = [
    ...inUse.filter((skill) => has(spellingsOf(skill).slice(Number(isShortForm(skill))))),
    ...VOCABULARY.filter(({ spellings }) => has(spellings))
      .map(({ name }) => name)
      .sort((a, b) => a.localeCompare(b)),
    ...new Set(claims.match(LETTER_AND_SIGNS)),
  ];
  const isLicence = (skill: string) => knownSkillOf(skill)?.isLicence === true;
  const isUnknown = (licence: string) => {
    const inIt = finderIn(licence);
    return !VOCABULARY.some((known) => known.isLicence && inIt(known.spellings));
  };
  // After a sidebar of skills, plain text has nothing but their name to end the list.
  const listed = lines.filter(({ section }) => section === 'skills');
  const end = listed.findIndex(({ text }) => plainWords(text) === plainWords(fullName ?? ''));
  const skills = [
    ...listedSkillsIn(end < 0 ? listed : listed.slice(0, end)).slice(0, MOST_LISTED),
    ...mentioned.filter((skill) => !isLicence(skill)),
  ];
  const licences = [
    ...mentioned.filter(isLicence),
    ...listedLicencesIn(lines).slice(0, 40).filter(isUnknown),
  ];
  return {
    skills: once(skills.map(asUsed)).slice(0, MOST_SKILLS),
    licences: once(licences.map(asUsed)).slice(0, MOST_LICENCES),
  };
}
