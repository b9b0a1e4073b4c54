/** Reads a brief out of what a client typed before they signed. */
import { placeOf } from '../../platform/places/places.js';
import { STATE_CODES } from '../../platform/places/states.js';
import { addDays, calendarDate, isWeekend } from '../../shared/dates.js';
import { salaryIn } from '../../shared/phone-screens.js';
import { BRIEF_LIMITS } from '../../shared/shortlists.js';
import { endsOfRange } from '../jobs/salary-range.js';
import type { RoleBriefDto } from './brief.dto.js';

export interface Enquiry {
  createdAt: Date;
  /** A timeline such as `1-2-weeks`. */
  urgency?: string | null;
  teamSize?: string | null;
  salary?: string | null;
  experience?: string | null;
  location?: string | null;
  message?: string | null;
}

const DAYS_TO_START = new Map(
  Object.entries({ '1-2-weeks': 14, month: 30, '1-month': 30, quarter: 90, '3-months': 90 }),
);

const NAME = String.raw`(\p{Lu}[\p{L}’'-]*(?: \p{Lu}[\p{L}’'-]*){0,2}(?:, (?:${STATE_CODES.join('|')})\b)?)`;
/** A town's name is often a word too, so it counts only where the sentence says that it is a place. */
const MENTIONS = new RegExp(
  String.raw`\b(?:in|at|near|around|across|covering|[Ll]ocation:|out of) (?:the |our )?${NAME}|${NAME}(?=[- ](?:based|office|branch|store|showroom|depot|area|region)\b)`,
  'gu',
);

export function placeIn(message: string): string | undefined {
  for (const [, after, before] of message.matchAll(MENTIONS)) {
    const name = (after ?? before ?? '').replace(/^(Our|The|An?) |-based$/g, '');
    if (placeOf(name)?.towns.length) return name;
  }
  return undefined;
}

/** The fewest years that a must-have such as "2+ years in sales" asks for. */
export function yearsIn(mustHave: string): number | undefined {
  const [, years] =
    /\b(\d{1,2})(?: ?(?:[-–]|to) ?\d{1,2})? ?\+? ?(?:years?|yrs?)\b(?! old| of age)/i.exec(
      mustHave,
    ) ?? [];
  return years && Number(years) <= 80 ? Number(years) : undefined;
}

function payIn(typed: string) {
  const ends = endsOfRange(typed);
  const [salaryMin = null, salaryMax = null] = [ends.salaryMin, ends.salaryMax].map(salaryIn);
  return (salaryMin ?? 0) > (salaryMax ?? Infinity)
    ? { salaryMin: null, salaryMax: null }
    : { salaryMin, salaryMax };
}

const weekdayFrom = (date: string): string =>
  isWeekend(date) ? weekdayFrom(addDays(date, 1)) : date;

export function briefFrom(enquiry: Enquiry, today: string): RoleBriefDto {
  const days = DAYS_TO_START.get(enquiry.urgency ?? '');
  const start = days ? weekdayFrom(addDays(calendarDate(enquiry.createdAt, 'UTC'), days)) : '';
  const places = Number(/^\d{1,3}(?!\d)/.exec(enquiry.teamSize ?? '')?.[0]);
  const { experience } = enquiry;
  return {
    location: enquiry.location ?? placeIn(enquiry.message ?? '') ?? '',
    ...payIn(enquiry.salary ?? ''),
    places: places || 1,
    mustHaves: experience && experience.length <= BRIEF_LIMITS.mustHave ? [experience] : [],
    startsOn: start > today ? start : null,
  };
}
