/** Whether some words, wherever they are, could be a person's name. */
import { placeOf } from '../../../../platform/places/places.js';
import { wordsOf } from '../../../../shared/names.js';
import { knownSkillOf } from '../../skills/spellings.js';
import { headingOf } from './headings.js';
import {
  capitalised,
  couldBeEmployer,
  couldBeTitle,
  isLineOfWork,
  isQualification,
  isSurelyTitle,
  setOf,
} from './words.js';

const NOT_IN_A_NAME = setOf(`
  about account accounts address and application attachment australian available avenue bachelor birth
  business career certificate citizenship confidential contact copy cover customer data date dear
  details development diploma document draft driven education email employment experience experienced
  file final for from full github here history image img information latest letter licence license
  linkedin location management marketing me mobile motivated name nationality nsw objective of office
  open operations permanent personal phone photo portfolio present print profile project qld qualified
  references reliable resident results retail road scan scanned screenshot seeking service skilled
  skills software summary support team template untitled updated version website whatsapp with work
  working your zealand first firstname last lastname lorem private registered surname`);
const SELDOM_IN_A_NAME = setOf(
  'applicant candidate doc example junior my new ready sales sample senior the us vic',
);
/** Few names end so, and many words in a headline do. */
const WORD_ENDING =
  /^.{3,}(tion|sion|ment|ness|ity|ship|ive|ous|ful|ics|ogy|ised|ized|ated|ted|ing)$/;
const PARTICLES = setOf(
  `al bin binti binte bint da das de del dela della den der di do dos du e el ibn la le op te ten ter van
  von y`,
);

const DOCUMENT = /(?<!\p{L})(curriculum vitae|r[eé]sum[eé]|c\.?v\.?)( (of|for))?(?!\p{L})/giu;
const HONORIFICS =
  /^((dr|mr|mrs|ms|miss|mx|(a\/|assoc\.? |associate )?prof(essor)?|(rev|engr?|er)(?=\.))(\. ?| ))+/i;
/** A preferred name, pronouns or a parent's name. */
const ASIDE =
  /[([][^)\]]{0,30}[)\]]|["“][^"”]{1,20}["”]| ['‘]\p{L}{1,20}['’] |\b(s?he|they) ?\/ ?(her|him|them)\b.*| [sd]\/o .*/giu;
/** A name is often given again in its own script. */
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{Lm}]/gu;
/** Initials may be joined to a name, as in "R.Karthik". */
const WITH_INITIALS = /^(\p{Lu}\.){1,3}\p{Lu}\p{L}{2,20}$|^\p{Lu}\p{L}{2,20}(\.\p{Lu}){1,3}$/u;
const SHAPE = /^\p{L}[\p{L}\p{M}'’.-]{0,30}( \p{L}[\p{L}\p{M}'’.-]{0,30}){1,5}$/u;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hangul}]{2,4}$/u;

function bareNameOf(text: string): string {
  const words = (
    /[a-z]{2}/i.test(text.replace(DOCUMENT, '')) ? text.replace(OTHER_SCRIPT, '') : text
  )
    .replace(DOCUMENT, '')
    .replace(ASIDE, ' ')
    .replace(/[\s_]+/g, ' ')
    .replace(/^[ :–—-]+|[ :!~>–—-]+$|(?<=\p{Ll}{3})\.$|['’]s ?$/gu, '')
    .replace(HONORIFICS, '')
    .split(' ');
  const last = words.findLastIndex((word, at) => at < 2 || !isQualification(word));
  return words.slice(0, last + 1).join(' ');
}

/** A single word passes only if `mayBeOneWord`. */
export function asName(text: string, mayBeOneWord = false): string | undefined {
  const name = bareNameOf(text);
  if (UNSPACED.test(name)) return name;
  const words = wordsOf(name);
  const isOtherWords =
    words.some((word) => NOT_IN_A_NAME.has(word)) ||
    isLineOfWork(name) ||
    isSurelyTitle(name) ||
    headingOf(name) !== undefined ||
    knownSkillOf(name) !== undefined;
  const hasAWord = words.some((word) => word.length > 1);
  const hasShape =
    SHAPE.test(name) || WITH_INITIALS.test(name) || (mayBeOneWord && /^\p{L}{3,30}$/u.test(name));
  return hasShape && hasAWord && !isOtherWords ? name : undefined;
}

/** What counts against a name: it may be a place, an employer, a job or a phrase. */
export function doubtsOf(name: string): number {
  const words = wordsOf(name);
  const place = placeOf(name);
  const isPlace =
    place?.towns.some((town) => wordsOf(town.name).length === words.length) === true ||
    (place?.state !== undefined && place.towns.length > 0 && /[A-Z]{2}$/.test(name)) ||
    / (st|street|rd|ave|drive|crescent|parade|cottage|[sw]\.a\.?)$/i.test(name);
  const lowerCase = name
    .split(' ')
    .filter((word) => /^\p{Ll}+$/u.test(word) && !PARTICLES.has(word));
  return (
    2.4 * Number(isPlace) +
    8 * Number(couldBeEmployer(name)) +
    2 * words.filter((word) => SELDOM_IN_A_NAME.has(word)).length +
    0.5 * Number(couldBeTitle(name)) +
    1.5 * words.filter((word) => word.length > 7 && WORD_ENDING.test(word)).length +
    (lowerCase.length === 0 ? 0 : name === name.toLowerCase() ? 2 : 5) +
    Math.max(0, words.filter((word) => !PARTICLES.has(word)).length - 3) * 0.7
  );
}

export function nameOfFile(stem: string): string | undefined {
  const words = stem.replace(/(?<=\p{Ll}{3})(?=\p{Lu})/gu, ' ').replace(/[\d_().+-]+/g, ' ');
  const name = asName(words.replace(/\b(final|updated|new|latest|copy|v)\b/gi, ''));
  const isMeant = words.search(DOCUMENT) >= 0 || words !== words.toLowerCase();
  return name && isMeant && doubtsOf(capitalised(name)) < 1 ? name : undefined;
}

/** "Linh NGUYEN" marks the surname, but "JJ" is initials. */
export const inUsualCase = (name: string) =>
  capitalised(name)
    .replace(/(?<!\S)\p{Lu}[\p{Lu}'’-]{2,}(?!\S)/gu, capitalised)
    .replace(/ I(i|ii|v)$/, (numeral) => numeral.toUpperCase());
