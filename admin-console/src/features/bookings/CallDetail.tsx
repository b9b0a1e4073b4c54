import type { BookingDto } from '@firstday/backend/api';
import { describeCall } from '@firstday/backend/calls';
import { PhoneLink } from '../../ui/PhoneLink';

interface Props {
  booking: BookingDto;
}

export const CallDetail = ({ booking: { kind, phone } }: Props) => (
  <>
    {describeCall(kind)} · <PhoneLink phone={phone} />
  </>
);
