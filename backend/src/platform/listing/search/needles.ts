import type { EntityManager } from 'typeorm';
import { looksLikePhone, type Term, termsIn } from '../../../shared/search.js';
import { cleanEmail } from '../../email-address.js';

/** A term, and the same as the database folds text and phone numbers. */
export interface Needle extends Term {
  folded: string;
  /** Empty unless it looks like a phone number. */
  digits: string;
}

export interface Needles {
  wanted: Needle[];
  excluded: Needle[];
  /** The wanted terms as one, if there are several. */
  phrase?: Needle;
  /** All that was typed, if a field could have that and yet fail the terms: `5550 -1234`. */
  literal?: Needle;
}

const plain = (text: string): Term => ({ text, isQuoted: false, isExcluded: false });

export async function needlesFor(db: EntityManager, q: string): Promise<Needles> {
  const typed = termsIn(q);
  // An address is stored clean, unless an earlier release stored it just as it is typed here.
  const isOdd = ({ text }: Term) => text.includes('@') && cleanEmail(text) !== text.toLowerCase();
  const terms = typed.map((one) => (isOdd(one) ? { ...one, text: cleanEmail(one.text) } : one));
  const words = terms.filter(({ isExcluded }) => !isExcluded).map(({ text }) => text);
  const hasSigns = terms.some(({ isExcluded, isQuoted }) => isExcluded || isQuoted);
  const whole = hasSigns ? words.join(' ') : q;
  const [literal, phrase, ...needles] = await folded(db, [plain(q), plain(whole), ...terms]);
  const mayDiffer = words.length > 0 && terms.length > 1 && (hasSigns || looksLikePhone(q));
  // Each costs a pass over the notes and mail, so one that is repeated is looked for once.
  const distinct = [...new Map(needles.map((one) => [JSON.stringify(one), one])).values()];
  return {
    wanted: distinct.filter(({ isExcluded }) => !isExcluded),
    excluded: distinct.filter(({ isExcluded }) => isExcluded),
    phrase: words.length > 1 && phrase ? { ...phrase, isQuoted: hasSigns } : undefined,
    literal: mayDiffer || (!hasSigns && typed.some(isOdd)) ? literal : undefined,
  };
}

async function folded(db: EntityManager, terms: Term[]): Promise<Needle[]> {
  const texts = terms.map(({ text }) => text);
  if (texts.every((text) => /^[ -~]*$/.test(text) && !looksLikePhone(text)))
    return terms.map((term) => ({ ...term, folded: term.text.toLowerCase(), digits: '' }));
  const rows = await db.query<{ folded: string; digits: string }[]>(
    `SELECT search_fold(text) AS folded, search_phone(phone) AS digits
     FROM unnest($1::text[], $2::text[]) WITH ORDINALITY term (text, phone, place) ORDER BY place`,
    [texts, texts.map((text) => (looksLikePhone(text) ? text : ''))],
  );
  return terms.map((term, at) => ({ ...term, folded: '', digits: '', ...rows[at] }));
}

/** The ways that prose writes a whole Australian number after its prefix, or else the needle itself. */
export function spellingsOf({ folded, digits }: Needle): string[] {
  if (digits.length !== 9) return digits.length < 6 ? [folded] : [folded, digits];
  const groupings = digits.startsWith('4')
    ? ['$1$2$3 $4$5$6 $7$8$9', '$1$2$3-$4$5$6-$7$8$9']
    : ['$1 $2$3$4$5$6$7$8$9', '$1-$2$3$4$5-$6$7$8$9', '$1) $2$3$4$5 $6$7$8$9'];
  const grouped = [...groupings, '$1 $2$3$4$5 $6$7$8$9'].map((grouping) =>
    digits.replace(/(.)(.)(.)(.)(.)(.)(.)(.)(.)/, grouping),
  );
  return [...new Set([folded, digits, ...grouped])];
}
