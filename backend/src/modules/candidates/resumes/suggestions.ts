/** What a resume says of its person. Nothing here reaches a record until staff confirm it. */
import { type Line, linesIn } from './reader/outcome.js';
import { emailsIn, ownEmailOf } from './suggesting/email.js';
import { jobsIn } from './suggesting/jobs.js';
import { locationIn } from './suggesting/location.js';
import { nameIn } from './suggesting/name.js';
import { ownLinesOf } from './suggesting/own-lines.js';
import { phoneIn } from './suggesting/phone.js';
import { isOwn, placeLines } from './suggesting/sections.js';
import { claimsIn, skillsIn } from './suggesting/skills.js';
import { yearsIn } from './suggesting/years.js';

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

/** The reader's lines give better results than their text alone, as they have the size of the type. */
export function suggestFrom(
  source: Line[] | string,
  fileName: string,
  skillsInUse: string[] = [],
  now = new Date(),
): Suggestions {
  const lines = placeLines(typeof source === 'string' ? linesIn(source) : source);
  const emails = emailsIn(lines);
  const notReferees = emails.filter(({ at }) => lines[at]?.section !== 'referees');
  const atTop = emails.filter(({ at }) => lines[at] && isOwn(lines[at]));
  const fullName = nameIn(
    lines,
    (atTop.length > 0 ? atTop : notReferees).map(({ email }) => email),
    fileName,
  );
  const email = ownEmailOf(emails, lines, fullName);
  const own = ownLinesOf(lines, fullName, email?.at);
  const place = locationIn(lines, own, fullName);
  const jobs = jobsIn(lines);
  const years = yearsIn(lines, jobs, now);
  return {
    fullName,
    email: email?.email ?? null,
    phone: phoneIn(lines, own),
    location: place?.location ?? null,
    yearsExperience: years?.years ?? null,
    ...skillsIn(lines, skillsInUse, fullName),
    workHistory: jobs.map(({ title, employer, from, to }) => ({ title, employer, from, to })),
    quotes: { location: place?.quote ?? null, yearsExperience: years?.quote ?? null },
  };
}

/** What scores look for skills in. It has all that is suggested, so taking those up changes no score. */
export const claimsOf = (lines: Line[], { skills, licences }: Suggestions): string =>
  [claimsIn(placeLines(lines)), ...skills, ...licences].join(' also ');
