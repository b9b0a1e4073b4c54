/** Keeps a client that staff chose not to name out of all that the public reads of a role. */
import { addressesIn } from '../../platform/email-address.js';
import { namesOf, STATE_CODES } from '../../platform/places/states.js';
import { plainWords } from '../../shared/text.js';
import type { Client } from '../clients/client.entity.js';
import type { JobRole } from './job-role.entity.js';

/** The role's public text, and what a message calls each part. */
const PARTS = {
  title: 'The title',
  location: 'The location',
  roleType: 'The type',
  industry: 'The industry',
  skills: 'A skill',
  advert: 'The advert',
  commission: 'The commission',
  questions: 'A question',
} as const;

type Part = keyof typeof PARTS;
export type PublicText = Partial<Pick<JobRole, Part | 'advertHtml'>>;
type Identity = Pick<
  Client,
  'companyName' | 'contactName' | 'email' | 'billingEmail' | 'phone' | 'location' | 'industry'
> & { legalName?: string | null };

/** Words of a business's name that an advert uses without pointing to it. */
const COMMON = new Set(
  `and the pty ltd limited inc company group holdings trust trading partners sons brothers bros for
  australia australian aussie national north south east west northern southern eastern western
  business services service solutions systems industries enterprises consulting commercial
  solar energy power electrical electric renewables battery batteries roofing plumbing building
  construction home homes sales retail wholesale supplies office finance health care tech new
  melbourne geelong ballarat bendigo shepparton mildura sydney newcastle wollongong parramatta central
  coast albury brisbane gold sunshine townsville cairns toowoomba perth fremantle mandurah bunbury
  adelaide mount gambier hobart launceston canberra darwin alice springs
  ${STATE_CODES.flatMap(namesOf).join(' ')}`.split(/\s+/),
);

const wordsOf = (text: string) => plainWords(text).split(' ');

/** Whether a run of whole words spells a name, however either is spaced: "Joe's" or "Joes". */
function spells(words: string[], name: string): boolean {
  const wanted = wordsOf(name).join('');
  if (wanted === '') return false;
  return words.some((_, first) => {
    let run = '';
    for (let at = first; at < words.length && wanted.startsWith(run); at += 1) {
      run += words[at] ?? '';
      if (run === wanted) return true;
    }
    return false;
  });
}

/** The client's name, or its contact's name, email or phone, if the text has one. */
function giveawayIn(text: string, client: Identity): string | undefined {
  const words = wordsOf(text);
  const { companyName, legalName, contactName } = client;
  for (const written of legalName ? [companyName, legalName] : [companyName]) {
    const name = plainWords(written.replace(/[&+]/g, ' and ')).replace(
      /( pty)?( ltd| limited| p l)?$/,
      '',
    );
    // An "&" in the text is no word.
    if (spells(words, name) || spells(words, name.replaceAll(' and ', ' '))) return written;
  }
  if (contactName.includes(' ') && spells(words, contactName)) return contactName;
  const email = [client.email, ...addressesIn(client.billingEmail)].find(
    (one) => one && spells(words, one),
  );
  if (email) return email;
  const digits = client.phone?.replace(/\D/g, '').slice(-8) ?? '';
  const hasPhone = digits.length === 8 && text.replace(/[ ().-]/g, '').includes(digits);
  return hasPhone && client.phone ? client.phone : undefined;
}

/** The telling words of the client's name that are in the text. */
function hintsIn(text: string, { companyName, location, industry }: Identity): string[] {
  const words = new Set(wordsOf(text));
  const expected = wordsOf(`${location ?? ''} ${industry ?? ''}`);
  return (companyName.match(/[\p{L}\p{M}\p{N}]{3,}/gu) ?? []).filter((written) => {
    const word = plainWords(written);
    return words.has(word) && !COMMON.has(word) && !expected.includes(word);
  });
}

/** The words of cleaned HTML as a reader sees them. In `advert`, a link's address can split a name. */
const shownOf = (html: string) =>
  html.replace(/<\/?(a|strong|em|u)\b[^>]*>/g, '').replace(/<[^>]*>|&\w+;/g, ' ');

function textsOf(role: PublicText, part: Part): string[] {
  if (part === 'questions')
    return role.questions?.flatMap((one) => [one.text, ...one.choices]) ?? [];
  const shown = part === 'advert' && role.advertHtml ? [shownOf(role.advertHtml)] : [];
  return [role[part] ?? [], shown].flat();
}

const partsOf = (role: PublicText) =>
  (Object.keys(PARTS) as Part[]).flatMap((part) =>
    textsOf(role, part).map((text) => ({ part, text })),
  );

/** A sentence for each field that gives the client away. */
export function giveawaysIn(role: PublicText, client: Identity): Record<string, string> {
  return Object.fromEntries(
    partsOf(role).flatMap(({ part, text }) => {
      const giveaway = giveawayIn(text, client);
      return giveaway ? [[part, `${PARTS[part]} names ${giveaway}`]] : [];
    }),
  );
}

export function problemWith(role: PublicText, client: Identity): string | null {
  const found = Object.values(giveawaysIn(role, client));
  if (found.length === 0) return null;
  return `${found.join('. ')}. Take that out, or choose to name the client`;
}

/** The title for a candidate to read, unless it gives away an unnamed client. */
export const discreetTitleOf = ({ title, namesClient, clientCompany }: JobRole): string | null =>
  !namesClient && giveawayIn(title, clientCompany) ? null : title;

export function warningFor(role: PublicText, client: Identity): string | null {
  const warnings = partsOf(role).flatMap(({ part, text }) => {
    const hints = giveawayIn(text, client) ? [] : hintsIn(text, client);
    return hints.map((hint) => `${PARTS[part]} has “${hint}”, which is part of the client’s name.`);
  });
  return [...new Set(warnings)].join(' ') || null;
}

/**
 * The advert's address. It is kept, so that links last, unless it tells more of an unnamed client
 * than the title and location do. The id keeps it unique.
 */
export function slugFor(role: JobRole): string {
  const { id, title, location, slug, namesClient, clientCompany: client } = role;
  const words = `${plainWords(`${title} ${location}`).slice(0, 80)} ${id}`.match(/[a-z\d]+/g);
  const fresh = words?.join('-') ?? String(id);
  if (namesClient) return slug ?? fresh;
  const allowed = hintsIn(fresh, client);
  const isDiscreet = (one: string) =>
    !giveawayIn(one, client) && hintsIn(one, client).every((hint) => allowed.includes(hint));
  return [slug ?? fresh, fresh].find(isDiscreet) ?? `role-${id}`;
}

/**
 * Why a published advert is kept off the site. It is judged on each reading, since renaming,
 * merging or importing the client can make an advert name it with no edit to the role.
 */
export function reasonHeld(role: JobRole): string | null {
  if (!role.publishedAt || role.namesClient) return null;
  const problem = problemWith(role, role.clientCompany);
  const giveaway = problem ? undefined : giveawayIn(role.slug ?? '', role.clientCompany);
  return giveaway
    ? `The advert’s address names ${giveaway}. Save the advert again to give it a new one`
    : problem;
}
