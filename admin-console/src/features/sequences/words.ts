import type { EnrolmentDto, SequenceDto, StepDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import type { StatusLabels } from '../../ui/choices';

export type Audience = SequenceDto['audience'];

export const AUDIENCES: Record<Audience, string> = { lead: 'Leads', candidate: 'Candidates' };

export const STARTS: Record<SequenceDto['startsOn'], string> = {
  by_hand: 'Only by hand',
  guide_requested: 'When the guide is requested',
  enquiry_unanswered: 'When an enquiry goes unanswered',
  call_missed: 'When a call is missed',
};

export const ENROLMENT_STATUS: StatusLabels<EnrolmentDto['status']> = {
  running: ['Running', 'progress'],
  held: ['Held', 'warning'],
  paused: ['Paused', 'neutral'],
  finished: ['Finished', 'success'],
  stopped: ['Stopped', 'neutral'],
};

export const STOPS: Record<Audience, string> = {
  lead: 'It stops when they reply, enquire, book, sign, bounce or unsubscribe, when you speak to them, or when the lead is closed.',
  candidate:
    'It stops when they reply, apply, bounce or unsubscribe, when you speak to them or book an interview, or when they are placed.',
};

export const summaryOf = ({ audience, startsOn }: SequenceDto) =>
  `For ${AUDIENCES[audience].toLowerCase()} · Starts ${STARTS[startsOn].toLowerCase()}`;

export const nameOfStep = ({ kind, templateName, description }: StepDto) =>
  kind === 'email' ? `Email: ${templateName ?? ''}` : `Follow-up: ${description ?? ''}`;

export function describeWait(days: number, isFirst: boolean) {
  if (days === 0) return isFirst ? 'Straight away' : 'Straight after';
  return isFirst ? `After ${count(days, 'business day')}` : `${count(days, 'business day')} later`;
}
