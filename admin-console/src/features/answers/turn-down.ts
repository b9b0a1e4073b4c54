import type { AnswerDto, TurnDownDto } from '@firstday/backend/api';
import { type Stage, stageLabel } from '@firstday/backend/pipeline';
import { count } from '@firstday/backend/text';
import { api } from '../../api/http';
import { formatAppointment } from '../../ui/time';

export const DEFAULT_REASON = 'Not a fit for this role';

export async function turnDown(body: TurnDownDto): Promise<AnswerDto[]> {
  return (await api.post('/api/admin/applications/bulk-reject', { body })).people;
}

/** With the default reason and time. It throws if they have left `fromStage`. */
export async function turnDownOne(id: number, fromStage: Stage): Promise<void> {
  const people = await turnDown({ ids: [id], reason: DEFAULT_REASON, fromStages: [fromStage] });
  if (people[0]?.stage !== 'rejected') throw new Error(whyNobody(people));
}

export const whenDue = (dueAt: string): string =>
  Date.parse(dueAt) <= Date.now() ? 'now' : `on ${formatAppointment(dueAt)}`;

export const nameOrCount = (people: { fullName: string }[]): string =>
  (people.length === 1 && people[0]?.fullName) || count(people.length, 'person', 'people');

/** For when all were passed over. */
export function whyNobody([first, second]: AnswerDto[]): string {
  if (!first) return 'That application does not exist or has been removed.';
  return second
    ? 'They are all hired, withdrawn or at another stage now.'
    : `${first.fullName} is now at ${stageLabel(first.stage)}.`;
}

/** What will reach them, as a sentence or two. */
export function describeAnswers(people: AnswerDto[], isMailHeld = false): string {
  const due = people.flatMap(({ answerDueAt }) => answerDueAt ?? []).sort();
  const having = (...statuses: AnswerDto['answerStatus'][]) =>
    people.filter(({ answerStatus }) => statuses.includes(answerStatus));
  const [unreached, passed] = [having('no_address', 'bounced'), having(null)];
  const emails = due.length === 1 ? 'The email goes' : `${count(due.length, 'email')} go`;
  const where = isMailHeld ? ' to the Outbox' : '';
  return [
    due[0]
      ? `${emails}${where} ${new Set(due.map(whenDue)).size > 1 ? 'at their set times' : whenDue(due[0])}.`
      : 'No email goes.',
    due[0] && isMailHeld && 'Nothing leaves it until a mail server is set up.',
    unreached.length > 0 && `${nameOrCount(unreached)} cannot be emailed, so tell them yourself.`,
    passed.length > 0 && `Passed over ${nameOrCount(passed)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
