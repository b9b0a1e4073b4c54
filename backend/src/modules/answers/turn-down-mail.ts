/** Decides which words someone who is turned down gets, if any. */
import type { EntityManager } from 'typeorm';
import type { MailTemplate } from '../../core/mail/templates.js';
import {
  TURN_DOWN_MAILS,
  type TurnDownKind,
  type TurnDownValues,
} from '../../core/mail/wording/turn-down-mails.js';
import type { Obstacle } from '../../shared/answers.js';
import { firstNameOf } from '../../shared/text.js';
import type { Application } from '../applications/application.entity.js';
import { emailOf } from '../applications/reach.js';
import { discreetTitleOf } from '../jobs/unnamed.js';
import { hasHeardSince, hasInterview, standingAnswerAt } from './dealings.js';

export const TURN_DOWN: MailTemplate<TurnDownValues & { kind: TurnDownKind }> = {
  name: 'turn-down',
  wording: ({ kind }) => TURN_DOWN_MAILS[kind],
};

/** Anyone can apply under any address, so a name that could be a link or a number is not repeated. */
function greetingOf(fullName: string) {
  const name = firstNameOf(fullName);
  return /^(\p{L}+\.? )?\p{L}[\p{L}\p{M}'’-]{0,29}$/u.test(name) ? `Hi ${name},` : 'Hello,';
}

export const valuesFor = (
  { candidate, jobRole }: Application,
  kind: TurnDownKind,
  url: string,
) => ({
  kind,
  url,
  greeting: greetingOf(candidate.fullName),
  title: discreetTitleOf(jobRole) ?? 'one of our roles',
});

interface Dealings {
  id: number;
  wasInterviewed: boolean;
  wasBooked: boolean;
  hasInterviewAhead: boolean;
  hasScreenAhead: boolean;
  hasHeard: boolean;
  isBounced: boolean;
  wasPlaced: boolean;
  isStillAnswered: boolean;
}

const DEALINGS = `
  SELECT row.id,
    ${hasInterview('interview.starts_at <= $3 AND interview.cancelled_at IS NULL')} AS "wasInterviewed",
    ${hasInterview('true')} AS "wasBooked",
    ${hasInterview('interview.starts_at > $3 AND interview.cancelled_at IS NULL')} AS "hasInterviewAhead",
    EXISTS (SELECT FROM screen_bookings
      WHERE application_id = row.id AND starts_at > $3 AND cancelled_at IS NULL) AS "hasScreenAhead",
    ${hasHeardSince('row.created_at')} AS "hasHeard",
    ${standingAnswerAt('row.stage')} IS NOT NULL AS "isStillAnswered",
    EXISTS (SELECT FROM placements
      WHERE job_role_id = row.job_role_id AND candidate_id = row.candidate_id) AS "wasPlaced",
    EXISTS (SELECT FROM bounced_addresses WHERE address = given.email) AS "isBounced"
  FROM unnest($1::integer[], $2::text[]) given (id, email) JOIN applications row USING (id)`;

function planOf(application: Application, dealings: Dealings): TurnDownKind | Obstacle {
  const { stage, turnedDownFrom, appliedAt } = application;
  // They got the job, so none of the mails is true of them.
  if (dealings.wasPlaced) return 'was_placed';
  const reached = stage === 'rejected' ? turnedDownFrom : stage;
  const wasInterviewed = dealings.wasInterviewed || reached === 'offer' || reached === 'hired';
  // Staff can present someone from the pool without a word to them.
  const wasSpokenTo = dealings.wasBooked || reached === 'screened' || reached === 'interviewing';
  if (!appliedAt && !wasInterviewed && !wasSpokenTo && !dealings.hasHeard) return 'not_contacted';
  if (!emailOf(application)) return 'no_address';
  if (dealings.isBounced) return 'bounced';
  if (wasInterviewed) return 'interviewed';
  return wasSpokenTo || !appliedAt || reached === 'presented' ? 'contacted' : 'applied';
}

export const isMailed = (plan: string): plan is TurnDownKind =>
  Object.hasOwn(TURN_DOWN_MAILS, plan);

/** In the order given. */
export async function plansFor(tx: EntityManager, applications: Application[], now: Date) {
  const rows = await tx.query<Dealings[]>(DEALINGS, [
    applications.map(({ id }) => id),
    applications.map(emailOf),
    now,
  ]);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return applications.flatMap((application) => {
    const dealings = byId.get(application.id);
    if (!dealings) return [];
    const { hasInterviewAhead, hasScreenAhead, isStillAnswered } = dealings;
    const plan = planOf(application, dealings);
    return { application, plan, hasInterviewAhead, hasScreenAhead, isStillAnswered };
  });
}
