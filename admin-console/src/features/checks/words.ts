import type { ChecksDto, DeliveryDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import type { Choice } from '../../ui/choices';

export const choicesIn = (labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([id, name]) => ({ id, name }));

export function expiryOf({ rightToWork, rightToWorkChecks: [latest] }: ChecksDto): string | null {
  if (!latest?.expiresOn) return null;
  return `${rightToWork === 'expired' ? 'ended' : 'until'} ${formatCalendarDate(latest.expiresOn)}`;
}

/** What to say once a request has been put in the Outbox. */
export const newsOf = (mail: DeliveryDto | null): string =>
  mail?.status === 'held'
    ? 'The request is held in the Outbox, as no mail server is set'
    : 'The request is on its way';
