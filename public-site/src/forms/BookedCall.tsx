import type { OwnCallDto } from '@firstday/backend/api';
import { describeCall } from '@firstday/backend/calls';
import { formatAppointment } from '@firstday/backend/dates';

/** One sentence, in the visitor's time zone. */
export const BookedCall = ({ call: { kind, startsAt } }: { call: OwnCallDto }) => (
  <>
    Your {describeCall(kind)} is booked for{' '}
    <strong style={{ display: 'inline-block' }}>{formatAppointment(startsAt)}.</strong>
  </>
);
