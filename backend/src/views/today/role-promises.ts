/** Which of the site's promises each role is to keep next, and who it is waiting on. */
import { HOUR } from '../../shared/dates.js';
import { HOURS_TO_INTERVIEW } from '../../shared/shortlists.js';
import { count } from '../../shared/text.js';
import type { RolePromiseDto } from './today.dto.js';

/** The site promises a "full shortlist", and the portal leads with three. */
export const FULL_SHORTLIST = 3;
const BUSINESS_DAYS = { advert: 1, shortlist: 5 };

export interface RoleStanding {
  signedAt: Date;
  briefConfirmedAt: Date | null;
  /** Null for an advert that was taken down, too. */
  publishedAt: Date | null;
  wasAdvertised: boolean;
  hasInterview: boolean;
  hasOffer: boolean;
  toReview: number;
  toCall: number;
  toPresent: number;
  presented: number;
  /** Of those presented and still in the running. */
  undecided: number;
  toConfirm: number;
  invited: number;
  needTimes: number;
  /** They are to be met, and have not been sent the times. */
  toInvite: number;
  hasOpenHours: boolean;
}

type Wait = Pick<RolePromiseDto, 'waitingOn' | 'next' | 'screen'>;
type Kept = Pick<RolePromiseDto, 'promise' | 'dueAt'> & Wait;

const us = (next: string, screen: Wait['screen']): Wait => ({ waitingOn: 'us', next, screen });

function forCandidates({ toPresent, toCall, toReview }: RoleStanding): Wait {
  if (toPresent) return us(`Present ${count(toPresent, 'screened candidate')}`, 'shortlist');
  if (toCall) return us(`Call ${count(toCall, 'applicant')}`, 'pipeline');
  if (toReview) return us(`Review ${count(toReview, 'applicant')}`, 'pipeline');
  return { waitingOn: 'applicants', next: 'Nobody new has applied. Try your pool', screen: 'add' };
}

function forInterview(role: RoleStanding): Wait {
  if (role.toConfirm) return us('Confirm the times that the client proposed', 'shortlist');
  if (role.toInvite && role.hasOpenHours)
    return us(`Invite ${count(role.toInvite, 'candidate')} to book`, 'shortlist');
  if (role.needTimes || role.toInvite)
    return { waitingOn: 'client', next: 'To offer interview times', screen: 'brief' };
  if (role.invited) return { waitingOn: 'candidate', next: 'To pick a time', screen: 'shortlist' };
  if (!role.undecided) return forCandidates(role);
  return { waitingOn: 'client', next: 'To choose who to meet', screen: 'shortlist' };
}

/** The terms count from the brief and from the launch. Until those happen, it counts from their deadlines. */
export function deadlinesOf(
  role: Pick<RoleStanding, 'signedAt' | 'briefConfirmedAt' | 'publishedAt'>,
  afterBusinessDays: (from: Date, days: number) => Date,
): Record<Kept['promise'], Date> {
  const advert = afterBusinessDays(role.briefConfirmedAt ?? role.signedAt, BUSINESS_DAYS.advert);
  const launch = role.publishedAt && role.publishedAt > role.signedAt ? role.publishedAt : advert;
  return {
    advert,
    interview: new Date(role.signedAt.getTime() + HOURS_TO_INTERVIEW * HOUR),
    shortlist: afterBusinessDays(launch, BUSINESS_DAYS.shortlist),
  };
}

export function nextPromise(
  role: RoleStanding,
  now: Date,
  afterBusinessDays: (from: Date, days: number) => Date,
): Kept | undefined {
  if (role.hasOffer) return undefined;
  const due = deadlinesOf(role, afterBusinessDays);
  if (!role.wasAdvertised && !role.presented) {
    const wait: Wait = role.briefConfirmedAt
      ? us('Approve the advert', 'brief')
      : { waitingOn: 'client', next: 'To confirm the brief', screen: 'brief' };
    // The 48 hours run through a weekend, so they can end first.
    return now < due.interview && due.interview < due.advert
      ? { promise: 'interview', dueAt: due.interview, ...wait }
      : { promise: 'advert', dueAt: due.advert, ...wait };
  }
  if (!role.hasInterview)
    return { promise: 'interview', dueAt: due.interview, ...forInterview(role) };
  if (role.presented >= FULL_SHORTLIST) return undefined;
  return { promise: 'shortlist', dueAt: due.shortlist, ...forCandidates(role) };
}
