import type { DayOffDto } from '@firstday/backend/api';
import { isWeekend } from '@firstday/backend/dates';
import { useWatch } from 'react-hook-form';
import { useBusiness } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';
import { useDaysOff } from './useDaysOff';

const describe = ({ kind, name }: DayOffDto) =>
  kind === 'closed'
    ? 'That is one of your closed days.'
    : `That is a public holiday${name ? `: ${name}` : ''}.`;

/** Any time may be booked, but one when the agency is shut is more often a slip. */
export function TimeWarning({ source }: { source: string }) {
  const [date = '', time] = ((useWatch({ name: source }) as string | null) ?? '').split('T');
  const hours = useBusiness().data;
  const dayOff = useDaysOff().find((day) => day.date === date);
  if (!time || !hours) return null;
  const isInHours = time >= hours.opensAt && time < hours.closesAt;
  const warning = dayOff
    ? describe(dayOff)
    : isWeekend(date)
      ? 'That is on a weekend.'
      : !isInHours && 'That is outside your business hours.';
  return warning && <Notice severity="warning">{warning}</Notice>;
}
