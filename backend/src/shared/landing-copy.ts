/** The landing page's words, which the owner may change, in the order of the page. */
import { CONTRACT_FIELDS } from './contract-fields.js';
import type { ContractValue } from './contract-terms.js';
import { placeholderOf, strayFieldIn } from './template-fields.js';

type Entry = readonly [label: string, max: number, original: string, about?: ContractValue];

// prettier-ignore
const SECTIONS = {
  'Search and sharing': {
    staffKind: ['who you hire', 40, 'sales and solar staff'],
    pageTitle: ['page title', 70, 'Flat-fee hiring for sales, solar and admin roles'],
    pageDescription: ['page description', 200, 'Pre-screened candidates booked into your calendar for one flat fee, paid only when your hire starts. No recruiter commission.'],
  },
  'Top of the page': {
    heroEyebrow: ['line above the headline', 80, 'Sales, solar and admin hiring across Australia'],
    heroHeadline: ['main headline', 90, 'Interviews this week. No fee until their first day.'],
    heroLead: ['line under the headline', 300, 'We find and screen the candidates, then book the best straight into your calendar. You pay one flat {{fee}} when your hire starts, and never a commission.'],
  },
  'The picture': {
    pictureCalendar: ['calendar’s title', 22, 'Your calendar'],
    pictureShortlist: ['shortlist’s title', 22, 'Your shortlist'],
    pictureCall: ['Monday’s event', 12, 'Brief us'],
    pictureCallNote: ['Monday’s note', 12, '15 min'],
    pictureScreen: ['Tuesday’s event', 12, 'We screen'],
    pictureScreenNote: ['Tuesday’s note', 12, 'You work'],
    person1Name: ['name of person 1', 12, 'Sam O.'],
    person1Detail: ['line about person 1', 28, '5 years in solar sales'],
    person2Name: ['name of person 2', 12, 'Isla R.'],
    person2Detail: ['line about person 2', 28, 'Can start in 2 weeks'],
    person3Name: ['name of person 3', 12, 'Liam C.'],
    person3Detail: ['line about person 3', 28, 'Electrician turned rep'],
  },
  'Why': {
    whyHeading: ['heading over the problems', 90, 'Hiring shouldn’t be your second job.'],
    whyLead: ['lead-in to the problems', 300, 'Until now you could do it all yourself, or hand a recruiter a slice of the salary. Neither is much of a deal.'],
    problem1: ['problem 1', 70, 'Your evenings go to resumes'],
    problem1Detail: ['detail of problem 1', 240, 'One ad, a full inbox, and hardly anyone who has done the job before.'],
    problem1Answer: ['answer to problem 1', 240, 'We do the reading and the ringing. You meet only the few worth your hour.'],
    problem2: ['problem 2', 70, 'Recruiters take 15–20%'],
    problem2Detail: ['detail of problem 2', 240, 'That is $12,000 to $16,000 on an $80,000 salary, and more if they talk the salary up.'],
    problem2Answer: ['answer to problem 2', 240, 'One flat fee, whatever you pay. We have no reason to push the dearer candidate.'],
    problem3: ['problem 3', 70, 'Leads go cold while you look'],
    problem3Detail: ['detail of problem 3', 240, 'Every week the seat is empty, someone else is quoting your customers.'],
    problem3Answer: ['answer to problem 3', 240, 'Your campaign is live within 1 business day, with first interviews in as little as 48 hours.'],
  },
  'Fee calculator': {
    feesHeading: ['calculator’s heading', 90, 'See what you’d keep.'],
    feesLead: ['calculator’s lead-in', 300, 'A commission rises with the salary. The work of finding the right person doesn’t, so neither does our fee.'],
  },
  'How it works': {
    stepsHeading: ['heading over the steps', 90, 'From one call to their first day.'],
    step1When: ['time of step 1', 30, 'Today'],
    step1Title: ['title of step 1', 50, 'Brief us in 15 minutes'],
    step1Text: ['text of step 1', 240, 'Tell us the role, the pay and what good looks like. We launch your campaign within 1 business day.'],
    step2When: ['time of step 2', 30, 'This week'],
    step2Title: ['title of step 2', 50, 'Meet your shortlist'],
    step2Text: ['text of step 2', 240, 'We screen for results, pay and notice, and book the best into your calendar. Expect the full shortlist in 3–5 business days.'],
    step3When: ['time of step 3', 30, 'Their first day'],
    step3Title: ['title of step 3', 50, 'Hire, then pay'],
    step3Text: ['text of step 3', 240, 'You make the offer and they join your team. Only then do we send an invoice. No hire, no fee.'],
  },
  'Guarantee': {
    guaranteeEyebrow: ['line above the guarantee', 80, 'The risk-free guarantee'],
    guaranteeHeading: ['guarantee’s heading', 90, 'If it doesn’t work out, we go again.'],
    promise1: ['promise 1', 200, 'No upfront cost, retainer or advertising bill'],
    promise2: ['promise 2', 200, 'Nothing to pay if you don’t hire'],
    promise3: ['promise 3', 200, 'A {{guaranteeName}} replacement guarantee: if your hire leaves within {{guaranteeLength}} of starting, we replace them free, once per role'],
    guaranteeCaption: ['caption under the calendar', 90, '{{guaranteeInWords}} to see them on the job.', 'guaranteeDays'],
  },
  'Stories and founders': {
    storiesHeading: ['heading over the testimonials', 90, 'Seats filled, and fees kept.'],
    foundersHeading: ['heading over the founders', 90, 'You deal with the founders.'],
    foundersLead: ['lead-in to the founders', 300, 'We take on only 5 new clients per week, so the person who hears your brief is the person who fills it.'],
  },
  'Contact and footer': {
    contactHeading: ['heading over the contact form', 90, 'Who do you need?'],
    contactLead: ['lead-in to the contact form', 300, 'Tell us about the role and we’ll reply within {{replyTime}}. If we can’t fill it, we’ll say so.'],
    footerLine: ['line in the footer', 160, 'Flat-fee hiring for Australian businesses. You pay when they start.'],
  },
} satisfies Record<string, Record<string, Entry>>;

type Sections = typeof SECTIONS;
export type LandingName = { [Title in keyof Sections]: keyof Sections[Title] }[keyof Sections];
export type LandingCopy = Record<LandingName, string>;

export interface LandingField {
  name: LandingName;
  /** For the middle of a sentence. */
  label: string;
  max: number;
  original: string;
  /** What any period that it gives must be. */
  about?: ContractValue;
}

export const LANDING_SECTIONS = Object.entries<Record<string, Entry>>(SECTIONS).map(
  ([title, entries]) => ({
    title,
    fields: Object.entries(entries).map(
      ([name, [label, max, original, about]]) =>
        ({ name, label, max, original, about }) as LandingField,
    ),
  }),
);

export const LANDING_FIELDS = LANDING_SECTIONS.flatMap(({ fields }) => fields);

export const DEFAULT_LANDING = Object.fromEntries(
  LANDING_FIELDS.map(({ name, original }) => [name, original]),
) as LandingCopy;

/** What follows Settings, written as `{{fee}}`. */
const PLACEHOLDERS = ['fee', 'replyTime', 'agencyName'] as const;
export type LandingPlaceholder = (typeof PLACEHOLDERS)[number];

/** A short line has no room for a value whose length is unknown. */
export const takesPlaceholders = ({ max }: LandingField): boolean => max >= 70;

export function placeholderProblemIn(text: string, field: LandingField): string | undefined {
  const known = takesPlaceholders(field) ? [...PLACEHOLDERS, ...CONTRACT_FIELDS] : [];
  const stray = strayFieldIn(text, known);
  if (!stray) return undefined;
  return known.length > 0
    ? `${stray} is not a field. The fields are ${known.map(placeholderOf).join(', ')}`
    : `${stray} cannot be used in a line as short as this`;
}

export const mentionsSolar = (text: string): boolean => /\bsolar\b/i.test(text);

export const guideTitleOf = (staffKind: string): string =>
  `How to hire ${staffKind} without paying commission`;
