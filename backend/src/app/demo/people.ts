/** Fictional people and firms. Domains are reserved ones, and phones are the ACMA's for fiction. */
import type { CreateCandidateDto } from '../../modules/candidates/candidate.dto.js';
import type { LeadStatus } from '../../modules/leads/lead.entity.js';

export const TEAM = [
  { firstName: 'Mia', lastName: 'Tran', email: 'mia@example.com', role: 'admin' },
  { firstName: 'Oliver', lastName: 'Hughes', email: 'oliver@example.com', role: 'admin' },
  { firstName: 'Anika', lastName: 'Rao', email: 'anika@example.com', role: 'recruiter' },
  { firstName: 'Callum', lastName: 'Reid', email: 'callum@example.com', role: 'recruiter' },
  { firstName: 'Ben', lastName: 'Walsh', email: 'ben@example.com', role: 'bookkeeper' },
] as const;

export interface Story {
  name: string;
  company: string;
  roles: string;
  timeline: string;
  hoursAgo: number;
  status: LeadStatus;
  message?: string;
  note?: string;
  campaign?: string;
  /** Days from today. */
  followUpIn?: number;
  deal?: Deal;
}

export interface Deal {
  title: string;
  location: string;
  dollars: number;
  salary: [number, number];
  outcome: 'draft' | 'sent' | 'viewed' | 'declined' | 'signed';
}

// prettier-ignore
export const STORIES: Story[] = [
  { name: 'Yvonne Marsh', company: 'Copperline Solar', roles: 'Sales rep', timeline: 'immediate', hoursAgo: 3300, status: 'client', campaign: 'solar-sales',
    deal: { title: 'Field Sales Representative', location: 'Shepparton, VIC', dollars: 3500, salary: [72_000, 88_000], outcome: 'signed' } },
  { name: 'Ben Aldous', company: 'Riverbend Irrigation', roles: 'Inside sales', timeline: '1-month', hoursAgo: 2600, status: 'client',
    deal: { title: 'Inside Sales Consultant', location: 'Mildura, VIC', dollars: 3200, salary: [65_000, 75_000], outcome: 'signed' } },
  { name: 'Carmen Ruiz', company: 'Tidewater Fitouts', roles: 'Account manager', timeline: '1-2-weeks', hoursAgo: 1900, status: 'client', campaign: 'sales-reps',
    deal: { title: 'Key Account Manager', location: 'Melbourne, VIC', dollars: 4200, salary: [95_000, 110_000], outcome: 'signed' } },
  { name: 'Graham Pell', company: 'Ironbark Roofing', roles: 'Estimator who can sell', timeline: '3-months', hoursAgo: 1150, status: 'client', note: 'Waiting on a council contract before he commits.',
    deal: { title: 'Account Manager', location: 'Bendigo, VIC', dollars: 3500, salary: [80_000, 95_000], outcome: 'sent' } },
  { name: 'Priya Nair', company: 'Sunward Solar', roles: 'Two solar consultants', timeline: 'immediate', hoursAgo: 820, status: 'client', campaign: 'solar-sales', message: 'We have more leads than our three reps can visit.', note: 'Wants people who have sold batteries as well as panels.',
    deal: { title: 'Solar Consultant', location: 'Geelong, VIC', dollars: 3500, salary: [70_000, 90_000], outcome: 'signed' } },
  { name: 'Tom Kowalski', company: 'Harbourline Energy', roles: 'Business development manager', timeline: '1-2-weeks', hoursAgo: 640, status: 'client', note: 'Commercial accounts only. Interviews on Tuesdays and Thursdays.',
    deal: { title: 'Business Development Manager', location: 'Parramatta, NSW', dollars: 4999.95, salary: [110_000, 130_000], outcome: 'signed' } },
  { name: 'Bec Sullivan', company: 'Wattle & Finch Interiors', roles: 'Showroom sales', timeline: 'planning', hoursAgo: 560, status: 'not_ready', followUpIn: 40, note: 'Second showroom opens in April. Call in February.' },
  { name: 'Darren Cho', company: 'Quickfit Blinds', roles: 'Commission-only door knockers', timeline: 'immediate', hoursAgo: 500, status: 'dnq', campaign: 'sales-reps', note: 'Commission-only, which we do not fill.' },
  { name: 'Linh Nguyễn', company: 'Moreton Bay Batteries', roles: 'Appointment setter', timeline: '1-month', hoursAgo: 400, status: 'client', campaign: 'solar-sales',
    deal: { title: 'Appointment Setter', location: 'Brisbane, QLD', dollars: 2950, salary: [58_000, 65_000], outcome: 'signed' } },
  { name: 'Alistair Grant', company: 'Southern Cross Pumps', roles: 'Territory rep', timeline: '1-month', hoursAgo: 330, status: 'closed', note: 'Promoted someone from the warehouse.' },
  { name: 'José O’Brien', company: 'Redgum Electrical', roles: 'Office administrator', timeline: '1-2-weeks', hoursAgo: 220, status: 'client', message: 'I do the quotes at night and it has to stop.', note: 'Must know Xero. Four days a week would do.',
    deal: { title: 'Office Administrator', location: 'Ballarat, VIC', dollars: 3000, salary: [60_000, 68_000], outcome: 'declined' } },
  { name: 'Fatima Haddad', company: 'Clearwater Filtration', roles: 'Customer success', timeline: '1-month', hoursAgo: 170, status: 'client',
    deal: { title: 'Customer Success Manager', location: 'Adelaide, SA', dollars: 3500, salary: [75_000, 85_000], outcome: 'viewed' } },
  { name: 'Marcus Webb', company: 'Northlight Commercial Solar', roles: 'Senior sales rep', timeline: 'immediate', hoursAgo: 58, status: 'client', followUpIn: 0, campaign: 'solar-sales', note: 'Check the fee with his business partner before sending.',
    deal: { title: 'Sales Representative', location: 'Newcastle, NSW', dollars: 3750, salary: [85_000, 100_000], outcome: 'draft' } },
  { name: 'Elena Papadopoulos', company: 'Bluestone Logistics', roles: 'Account manager', timeline: '1-month', hoursAgo: 120, status: 'call_done', followUpIn: -1, note: 'Good call. Has paid 18% before and will not again.' },
  { name: 'Wei Zhang', company: 'Kestrel Security Systems', roles: 'Two inside sales reps', timeline: '1-2-weeks', hoursAgo: 98, status: 'call_done', campaign: 'sales-reps', note: 'Sending the position description tonight.' },
  { name: 'Hamish McLeod', company: 'Tamar Heat Pumps', roles: 'Sales consultant', timeline: '3-months', hoursAgo: 76, status: 'booked' },
  { name: 'Sophie Laurent', company: 'Goldfields Off-Grid', roles: 'Solar consultant', timeline: 'immediate', hoursAgo: 70, status: 'booked', campaign: 'solar-sales', note: 'On Perth time, so call after 11.' },
  { name: 'Ravi Menon', company: 'Paperbark Accounting', roles: 'Receptionist and admin', timeline: '1-month', hoursAgo: 52, status: 'contacted', followUpIn: 0, note: 'Left a voicemail and sent a text.' },
  { name: 'Kylie Dawson', company: 'Coastal Pool & Spa', roles: 'Customer service', timeline: 'planning', hoursAgo: 47, status: 'contacted' },
  { name: 'Nick Stavros', company: 'Ampwell EV Charging', roles: 'Fleet sales lead', timeline: 'immediate', hoursAgo: 110, status: 'new', campaign: 'sales-reps', message: 'Our only rep resigned on Monday.' },
  { name: 'Amelia Ford', company: 'Banksia Home Care', roles: 'Rostering administrator', timeline: '1-month', hoursAgo: 20, status: 'new' },
  { name: 'Jarrah Williams', company: 'Saltbush Solar', roles: 'Three appointment setters', timeline: '1-2-weeks', hoursAgo: 3, status: 'new', campaign: 'solar-sales', message: 'Can you start this week?' },
  { name: 'Chloe Bennett', company: 'Lakeside Windows', roles: 'In-home sales consultant', timeline: '3-months', hoursAgo: 0.4, status: 'new' },
  { name: 'Odette Brandt', company: 'Kilnworks Tiles', roles: 'Showroom sales', timeline: '1-2-weeks', hoursAgo: 64, status: 'client', message: 'Our Bendigo showroom needs someone who can close.',
    deal: { title: 'Showroom Consultant', location: 'Bendigo, VIC', dollars: 3500, salary: [65_000, 75_000], outcome: 'signed' } },
];

// prettier-ignore
export const CANDIDATES: CreateCandidateDto[] = [
  { fullName: 'Sam Okafor', location: 'Geelong, VIC', yearsExperience: 5, expectedSalary: 85_000, skills: ['Solar sales', 'Battery storage', 'In-home sales', 'HubSpot'], experience: 'Five years selling residential solar and batteries, the last two leading a team of three.', status: 'interviewing' },
  { fullName: 'Isla Robertson', location: 'Melbourne, VIC', yearsExperience: 3, expectedSalary: 75_000, skills: ['Solar sales', 'Lead follow-up', 'Pylon'], experience: 'Moved from phone sales to in-home solar consultations.' },
  { fullName: 'Daniel Moreno', location: 'Sydney, NSW', yearsExperience: 9, expectedSalary: 125_000, skills: ['B2B sales', 'Tenders', 'Salesforce', 'Energy retail'], experience: 'Won and managed commercial energy accounts across western Sydney.' },
  { fullName: 'Grace Li', location: 'Brisbane, QLD', yearsExperience: 2, expectedSalary: 62_000, skills: ['Appointment setting', 'Outbound calls'], experience: 'Booked inspections for a roofing firm.', status: 'interviewing' },
  { fullName: 'Noah Fraser', location: 'Ballarat, VIC', yearsExperience: 7, expectedSalary: 66_000, skills: ['Xero', 'Scheduling', 'simPRO', 'Payroll'], experience: 'Ran the office of a plumbing business with twelve vans.' },
  { fullName: 'Zara Hussain', location: 'Adelaide, SA', yearsExperience: 4, expectedSalary: 82_000, skills: ['Customer success', 'Onboarding', 'Zendesk'], experience: 'Looked after renewals for a software reseller.' },
  { fullName: 'Liam Costa', location: 'Newcastle, NSW', yearsExperience: 6, expectedSalary: 95_000, skills: ['Commercial solar', 'Site assessment', 'B2B sales'], experience: 'A licensed electrician who moved into commercial solar sales.' },
  { fullName: 'Tahlia Brooks', location: 'Perth, WA', yearsExperience: 1, expectedSalary: 60_000, skills: ['Retail sales', 'Customer service'], experience: 'Assistant manager of an electronics store.', status: 'unavailable' },
];

/** Why each is worth meeting, as staff put it to the client. */
// prettier-ignore
export const PITCHES: Record<string, string> = {
  'Sam Okafor': 'Sam has sold residential solar for five years and adds a battery to four sales in ten, which is what you asked for.\n\nHe has led a team of three for the last two, but wants to be back in people’s kitchens. He lives ten minutes from your office.',
  'Isla Robertson': 'Isla moved from phone sales to in-home consultations and was top of her branch within a year. She designs her own systems, and follows up every quote the same day.',
  'Liam Costa': 'A licensed electrician who now sells commercial solar, so he can answer the technical questions that lose other consultants the sale. He is moving to Geelong in March.',
};

export interface Search {
  title: string;
  skills: string[];
  years: number;
  advert: string;
  shortlist: string[];
  applicants: [name: string, location: string, years: number, experience: string][];
  /** The client's, on the second of the shortlist, whom they then ask to meet. */
  note?: string;
}

// prettier-ignore
export const SEARCHES: Search[] = [
  { title: 'Solar Consultant', skills: ['Solar sales', 'Battery storage', 'In-home sales', 'HubSpot'], years: 3, shortlist: ['Sam Okafor', 'Isla Robertson', 'Liam Costa'], note: 'Ask how she handles a couple who disagree about a battery.',
    advert: 'An established installer has more homeowners asking for quotes than its three consultants can visit.\n\nYou will run two or three booked visits a day, design each system and see the sale through. There is no door knocking.\n\nA base salary, commission on every install, and a car.',
    applicants: [] },
  { title: 'Business Development Manager', skills: ['B2B sales', 'Tenders', 'Salesforce'], years: 5, shortlist: ['Daniel Moreno'], applicants: [],
    advert: 'Win and keep commercial energy accounts across western Sydney, with a bid team behind you.' },
  { title: 'Appointment Setter', skills: ['Appointment setting', 'Outbound calls'], years: 1, shortlist: ['Grace Li'],
    advert: 'Call homeowners who have asked about a battery, answer their first questions and book them in with a consultant.\n\nMonday to Friday, in a team of four.',
    applicants: [['Kiri Tamihana', 'Logan, QLD', 3, 'Outbound calls and appointment setting for a dental group.']] },
];

export interface Hire {
  title: string;
  name: string;
  /** Each is days after the last: signing, the offer, the start, and payment if there was one. */
  days: [offer: number, start: number, paid?: number];
  runnersUp?: string[];
}

export const HIRES: Hire[] = [
  { title: 'Field Sales Representative', name: 'Ruby Calloway', days: [6, 14, 1] },
  { title: 'Inside Sales Consultant', name: 'Anton Weiss', days: [11, 7, 3] },
  { title: 'Key Account Manager', name: 'Leilani Tuala', days: [17, 21, 0] },
  {
    title: 'Business Development Manager',
    name: 'Daniel Moreno',
    days: [9, 11],
    runnersUp: ['Marisol Vega', 'Kieran Holt'],
  },
];

const slug = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[^A-Za-z]/g, '')
    .toLowerCase();

export const emailOf = (name: string, firm = 'mail') =>
  `${slug(name.split(' ')[0] ?? name)}@${slug(firm.split(' ')[0] ?? firm)}.example`;

export const phoneOf = (index: number) =>
  `(0${'2378'.charAt(index % 4)}) 5550 ${1204 + index * 137}`;
