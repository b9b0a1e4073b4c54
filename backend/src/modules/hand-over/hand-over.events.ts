import type { HistoryRules } from '../../core/activity/history.js';
import { staffIdOf } from '../../core/access/actor.js';
import { labelled } from '../../shared/facts.js';
import { describeWork, type Work } from '../../shared/hand-over.js';
import type { AlertRules } from '../alerts/alert-rules.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'staff.handed_over': { name: string; taker: { id: number; name: string } | null; work: Work };
  }
}

const listOf = (work: Work) => new Intl.ListFormat('en-AU').format(describeWork(work));

export const HAND_OVER_HISTORY: HistoryRules = {
  'staff.handed_over': ({ data: { name, taker, work } }) => ({
    kind: 'edited',
    summary: `Handed the work of ${name} to ${taker?.name ?? 'nobody'}`,
    body: listOf(work) || null,
  }),
};

export const HAND_OVER_ALERTS: AlertRules = {
  'staff.handed_over': ({ actor, data: { name, taker, work } }) => {
    if (!taker || taker.id === staffIdOf(actor) || !listOf(work)) return undefined;
    return {
      alertType: 'work_handed_over',
      message: `${actor.name} handed the work of ${name} to ${taker.name}: ${listOf(work)}`,
      owner: taker.id,
      path: '/admin',
      facts: labelled({
        'Scheduled emails':
          work.drafts > 0
            ? 'They will not go until you send them, from Drafts in the Inbox.'
            : null,
      }),
    };
  },
};
