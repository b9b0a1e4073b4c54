/** Guesses who a resume is about. Nothing here reaches a record until staff confirm it. */
import { isEmail } from 'class-validator';
import { hasPhrase, plainWords } from '../../../shared/text.js';

export interface Job {
  title: string | null;
  employer: string | null;
  /** "2021-03" or "2021". */
  from: string | null;
  /** The same, or null for a job that they still have. */
  to: string | null;
}

export interface Suggestions {
  fullName: string | null;
  email: string | null;
  phone: string | null;
  location: string | null;
  yearsExperience: number | null;
  skills: string[];
  licences: string[];
  workHistory: Job[];
  /** The resume's own words. For years summed from the work history, these are its dates. */
  quotes: { location: string | null; yearsExperience: string | null };
}

export const NO_SUGGESTIONS: Suggestions = {
  fullName: null,
  email: null,
  phone: null,
  location: null,
  yearsExperience: null,
  skills: [],
  licences: [],
  workHistory: [],
  quotes: { location: null, yearsExperience: null },
};

const MOST_SKILLS = 15;
const EMAIL = /[\w.%+'-]{1,64}@[a-z\d-]{1,63}(\.[a-z\d-]{1,63}){1,5}/gi;
const PHONE =
  /(?<![\d+])(?:\(?\+ ?61\)?[ .-]?(?:\(?0\)?[ .-]?)?|\(?0)[23478]\)?(?:[ .-]?\d){8}(?!\d)|\+[1-9]\d{0,2}(?:[ .-]?\d){7,12}(?!\d)/;
const TITLE = /\b(curriculum vitae|r[eé]sum[eé]|cv|(full )?name:)( (of|for)\b)?(?!\p{L})/giu;
/** From that heading to the candidate's own details, if they follow, or else to the end. */
const REFEREES =
  /^[ \t]*refere(es?|nces?)\b[^]*?(?=^[ \t]*(contact|personal)( details| me)?:?[ \t]*$|(?![^]))/im;
const NOT_IN_A_NAME = new Set(
  `about account address administrator assistant australia business career confidential consultant
  contact copy cover customer details development document education email employment executive
  experience final history information letter manager me mobile my new nsw objective office page
  personal phone professional profile qld references representative sales scan skills solar summary
  updated vic work`.split(/\s+/),
);

const isShouted = (name: string) => name === name.toUpperCase() || name === name.toLowerCase();
const capitalised = (name: string) =>
  name.toLowerCase().replace(/(?<=^|[ '’-])\p{L}/gu, (letter) => letter.toUpperCase());

function asName(line: string): string | undefined {
  const [first = ''] = line
    .replace(TITLE, '')
    .split(/[|•·,\t]| [-–—] /)
    .filter((part) => part.trim());
  const name = first.replace(/\s+/g, ' ').replace(/^[ :–—-]+|[ :–—-]+$/g, '');
  const isShaped =
    /^\p{L}[\p{L}\p{M}'’.-]{0,30}( \p{L}[\p{L}\p{M}'’.-]{0,30}){1,3}$/u.test(name) ||
    /^\p{sc=Han}{2,4}$/u.test(name);
  if (
    !isShaped ||
    plainWords(name)
      .split(' ')
      .some((word) => NOT_IN_A_NAME.has(word))
  )
    return undefined;
  return isShouted(name) ? capitalised(name) : name;
}

export function suggestFrom(text: string, fileName: string, knownSkills: string[]): Suggestions {
  const opening = text
    .split('\n')
    .filter((line) => line.trim())
    .slice(0, 6);
  const fromFile = fileName.replace(/\.\w+$/, '').replace(/[\d_().+-]+/g, ' ');
  const words = plainWords(text);
  const own = text.replace(REFEREES, '');
  const skills = new Map(knownSkills.toReversed().map((skill) => [plainWords(skill), skill]));
  return {
    ...NO_SUGGESTIONS,
    // A line in lower case is a sentence, though a file's name may well be.
    fullName:
      [...opening.filter((line) => !/ \p{Ll}+\W*$/u.test(line) || line.includes('@')), fromFile]
        .map(asName)
        .find(Boolean) ?? null,
    email:
      own
        .match(EMAIL)
        ?.find((one) => isEmail(one))
        ?.toLowerCase() ?? null,
    phone: PHONE.exec(own)?.[0] ?? null,
    skills: [...skills]
      // A single letter, as "C++" becomes, is in every text.
      .filter(([phrase]) => phrase.length > 1 && hasPhrase(words, phrase))
      .map(([, skill]) => skill)
      .reverse()
      .slice(0, MOST_SKILLS),
  };
}

/** Looked for along with the skills that roles ask for and candidates already have. */
export const COMMON_SKILLS = `Account management, Accounts payable, Accounts receivable,
  Appointment setting, B2B sales, B2C sales, Battery storage, Bookkeeping, Business development,
  Call centre, Cold calling, Commercial solar, Complaint handling, CRM, Customer service,
  Customer success, Data entry, Door-to-door, Energy retail, Field sales, Heat pumps, HubSpot,
  In-home sales, Inside sales, Invoicing, Lead generation, Microsoft Excel, MYOB, Negotiation,
  Onboarding, OpenSolar, Outbound calls, Payroll, Pipedrive, Pylon, Quoting, Retail sales, Rostering,
  Salesforce, Scheduling, ServiceM8, simPRO, Site assessment, Solar sales, Team leadership,
  Telemarketing, Tenders, Xero, Zendesk, Zoho`.split(/,\s+/);
