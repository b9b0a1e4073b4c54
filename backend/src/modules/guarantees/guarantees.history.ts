import type { HistoryRules } from '../../core/activity/history.js';
import { CHECK_IN_OUTCOME, REACHED } from '../../shared/guarantees.js';
import type { Placement } from '../placements/placement.entity.js';
import type { CheckIn } from './check-ins/check-in.entity.js';

function withWhom({ placement, checkIn }: { placement: Placement; checkIn: CheckIn }) {
  const hire = placement.candidate?.fullName ?? 'the hire';
  const { companyName } = placement.jobRole.clientCompany;
  return checkIn.side === 'hire' ? hire : `${companyName} about ${hire}`;
}

export const GUARANTEE_HISTORY: HistoryRules = {
  'check_in.logged': ({ data }) => ({
    kind: 'call',
    summary: `Check-in with ${withWhom(data)}: ${CHECK_IN_OUTCOME[data.checkIn.outcome][0].toLowerCase()}`,
    body: data.checkIn.note,
    note: data.checkIn.note,
  }),
  'check_in.undone': ({ data }) => ({
    kind: 'call',
    summary: `Took back the check-in with ${withWhom(data)}`,
  }),
  'runner_up.brought_back': ({ data: { person } }) => ({
    kind: 'shortlist',
    summary: `Brought ${person.fullName} back as a runner-up, after a claim under the guarantee`,
    body: [
      `${REACHED[person.reached]}.`,
      person.wasTold && 'They had been told that they were unsuccessful.',
      person.hasMailWaiting && 'Their turn-down was stopped.',
    ]
      .filter(Boolean)
      .join(' '),
  }),
};
