/** A fictional firm and people. Phones are the ACMA's for fiction. */
import type {
  BriefDto,
  InterviewPlanInputDto,
  InterviewTimesDto,
  PortalHomeDto,
  PortalMatchDto,
  PortalRoleDto,
} from '@firstday/backend/api';
import { DAY, readerTimeZone } from '@firstday/backend/dates';
import { formatSalary } from '@firstday/backend/money';
import { daysToOffer, shortcutsFor, toInstants } from '@firstday/backend/open-hours';
import { count } from '@firstday/backend/text';

type Person = [
  name: string,
  score: number,
  years: number,
  location: string,
  skills: string,
  summary: string,
];

// prettier-ignore
const SOLAR_PEOPLE: Person[] = [
  ['Alex Marlowe', 94, 5, 'Melbourne, VIC', 'Solar sales, Battery storage, In-home sales, HubSpot, Quoting', 'Five years of in-home solar consultations, the last two adding batteries to most quotes.'],
  ['Priya Castellan', 89, 3, 'Melbourne, VIC', 'Solar sales, Lead follow-up, Pylon, Finance products', 'Moved from phone sales to site visits, and designs her own systems.'],
  ['Jordan Whitlock', 82, 4, 'Geelong, VIC', 'Field sales, Door-to-door, Negotiation', 'Led a door-to-door team for an energy retailer. New to solar.'],
  ['Mei Hartigan', 91, 2, 'Melbourne, VIC', 'Appointment setting, Outbound calls, CRM, Scheduling', 'Fills the calendars of six roofing consultants from inbound and aged leads.'],
  ['Tomas Reyne', 85, 3, 'Ballarat, VIC', 'Call centre, Lead generation, Customer service', 'Three years on the phones for a health insurer, first in service and then in sales.'],
];

// prettier-ignore
const OFFICE_PEOPLE: Person[] = [
  ['Alex Marlowe', 94, 5, 'Melbourne, VIC', 'Team leadership, Rostering, Training, Reporting', 'Five years in a busy team, the last two leading it and training its new starters.'],
  ['Priya Castellan', 89, 3, 'Melbourne, VIC', 'Coaching, Record keeping, Planning', 'Stepped up to cover her manager’s leave, and wants to do it for good.'],
  ['Jordan Whitlock', 82, 4, 'Geelong, VIC', 'Supervision, Safety, Scheduling', 'Ran the evening shift for a larger employer. New to a small business.'],
  ['Mei Hartigan', 91, 2, 'Melbourne, VIC', 'Reception, Phones, Scheduling', 'Keeps the calendars of six colleagues, and answers every call by the third ring.'],
  ['Tomas Reyne', 85, 3, 'Ballarat, VIC', 'Call centre, Bookings, Customer service', 'Three years on the phones for a health insurer.'],
];

const SOLAR_FIRM = {
  people: SOLAR_PEOPLE,
  first: {
    title: 'Solar Sales Consultant',
    description:
      'Visit homeowners who have asked for a quote, design their system and close the sale.',
  },
  second: {
    title: 'Appointment Setter',
    description: 'Call new enquiries within minutes and book them in with a consultant.',
  },
  officeWork: 'Lodge rebates and grid applications, and keep the install calendar.',
};

/** For an agency that hires for something else. */
const ANY_FIRM: typeof SOLAR_FIRM = {
  people: OFFICE_PEOPLE,
  first: {
    title: 'Team Leader',
    description: 'Lead a team of six, plan its week and train its new starters.',
  },
  second: {
    title: 'Receptionist',
    description: 'Greet visitors, answer the phones and keep the bookings.',
  },
  officeWork: 'Keep the records, the ordering and the calendar.',
};

const daysAgo = (days: number) => new Date(Date.now() - days * DAY).toISOString();

function matchOf(
  [name, matchScore, yearsExperience, location, skills, summary]: Person,
  id: number,
): PortalMatchDto {
  const resume = `${name} (a sample)\n${location}\n\n${summary}\n\nSkills: ${skills}\n`;
  return {
    id,
    matchScore,
    status: 'matched',
    assignedAt: daysAgo(id),
    isPlacedElsewhere: false,
    isViewed: false,
    isAvailable: true,
    isInvited: false,
    needsMoreTimes: false,
    rejectionReason: null,
    offer: null,
    notes: [],
    interview: null,
    candidate: {
      id,
      name,
      location,
      yearsExperience,
      email: `${name.toLowerCase().replace(' ', '.')}@example.com`,
      phone: `(03) 5550 01${10 + id}`,
      experienceSummary: summary,
      payExpectation: formatSalary(55_000 + yearsExperience * 6_000),
      notice: count(1 + (id % 3), 'week'),
      checks: ['Right to work checked'],
      profileUrl: null,
      skills: skills.split(', '),
      resumeUrl: URL.createObjectURL(new Blob([resume], { type: 'text/plain' })),
    },
  };
}

const STATS = {
  totalRoles: 3,
  candidatesViewed: 12,
  interviewsBooked: 4,
  hiresMade: 1,
  newCandidatesThisWeek: 5,
};

/** The sample firm's past figures, and on top of them what has been done in the page. */
export function statsOf(roles: PortalRoleDto[]): PortalHomeDto['stats'] {
  const matches = roles.flatMap((role) => role.matches);
  const countOf = (test: (match: PortalMatchDto) => boolean) => matches.filter(test).length;
  // Nobody picks a time here, so asking for an interview books it.
  const isBooked = ({ status, interview, isInvited }: PortalMatchDto) =>
    status === 'book_interview' ||
    status === 'interview_scheduled' ||
    (status === 'hired' && (isInvited || interview !== null));
  return {
    ...STATS,
    candidatesViewed: STATS.candidatesViewed + countOf(({ isViewed }) => isViewed),
    interviewsBooked: STATS.interviewsBooked + countOf(isBooked),
    hiresMade: STATS.hiresMade + countOf(({ status }) => status === 'hired'),
  };
}

export const sampleInterview = (details: Partial<InterviewTimesDto>): InterviewTimesDto => ({
  id: 1,
  createdAt: daysAgo(0),
  updatedAt: daysAgo(0),
  status: 'proposed',
  proposedTimes: [],
  proposedMinutes: null,
  proposedPlace: null,
  startsAt: null,
  minutes: 30,
  place: null,
  verdict: null,
  ...details,
});

export function samplePlan(): InterviewPlanInputDto {
  const timeZone = readerTimeZone() ?? 'Australia/Melbourne';
  const [mornings] = shortcutsFor(daysToOffer(new Date(), timeZone), []);
  return {
    interviewerName: 'Current User',
    interviewerEmail: 'you@example.com',
    place: '1 Example Street, Melbourne',
    minutes: 60,
    timeZone,
    openHours: toInstants(mornings?.walls ?? [], timeZone),
    booksAtOnce: false,
  };
}

/** Each sample role is under way, so only its interview times can be changed. */
export const sampleBrief = (interviews: InterviewPlanInputDto, daysOff: string[]): BriefDto => ({
  title: '',
  role: {
    location: '',
    salaryMin: null,
    salaryMax: null,
    places: 1,
    mustHaves: [],
    startsOn: null,
  },
  interviews,
  confirmedAt: null,
  mayEditRole: false,
  mayEditInterviews: true,
  daysOff,
  version: '',
});

export function sampleRoles(isSolar: boolean): PortalRoleDto[] {
  const firm = isSolar ? SOLAR_FIRM : ANY_FIRM;
  const matches = firm.people.map(matchOf);
  const common = {
    location: 'Melbourne, VIC',
    places: 1,
    hires: [],
    needsBrief: false,
    startsOn: null,
    hasOpenTimes: true,
    interviewMinutes: 30,
  };
  return [
    {
      ...common,
      id: 1,
      ...firm.first,
      salaryMin: 75_000,
      salaryMax: 95_000,
      status: 'active',
      createdAt: daysAgo(5),
      progress: { applied: 30, screened: 9, presented: 3 },
      matches: matches.slice(0, 3),
    },
    {
      ...common,
      id: 2,
      ...firm.second,
      salaryMin: 58_000,
      salaryMax: null,
      status: 'paused',
      createdAt: daysAgo(16),
      progress: { applied: 41, screened: 7, presented: 2 },
      matches: matches.slice(3),
    },
    {
      ...common,
      id: 3,
      title: 'Office Administrator',
      description: firm.officeWork,
      salaryMin: null,
      salaryMax: 68_000,
      status: 'filled',
      createdAt: daysAgo(64),
      progress: { applied: 0, screened: 0, presented: 0 },
      matches: [],
    },
  ];
}
