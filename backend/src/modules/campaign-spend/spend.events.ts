import type { HistoryRules } from '../../core/activity/history.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { formatMoney } from '../../shared/money.js';
import type { Spend } from './spend.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'spend.added': { spend: Spend };
    'spend.changed': { spend: Spend; before: Spend };
    'spend.deleted': { spend: Spend };
  }
}

const inWords = ({ amountCents, campaign, startsOn, endsOn }: Spend) =>
  `${formatMoney(amountCents)} on ${campaign}, ${formatCalendarDate(startsOn)} to ${formatCalendarDate(endsOn)}`;

export const SPEND_HISTORY: HistoryRules = {
  'spend.added': ({ data }) => ({
    kind: 'created',
    summary: `Added spend of ${inWords(data.spend)}`,
  }),
  'spend.changed': ({ data }) => ({
    kind: 'edited',
    summary: `Changed spend to ${inWords(data.spend)}`,
    body: `It was ${inWords(data.before)}.`,
  }),
  'spend.deleted': ({ data }) => ({
    kind: 'deleted',
    summary: `Deleted spend of ${inWords(data.spend)}`,
  }),
};
