import type { BookingDto } from '@firstday/backend/api';
import { describeCall } from '@firstday/backend/calls';
import { calleeOf } from '../../ui/callee';
import { PhoneLink } from '../../ui/PhoneLink';
import { HostName } from './HostName';

interface Props {
  booking: BookingDto;
}

export const CallDetail = ({ booking: { kind, phone, leadId, fullName, hostName } }: Props) => (
  <>
    {describeCall(kind)} ·{' '}
    <PhoneLink phone={phone} callee={calleeOf('lead', { id: leadId, fullName, phone })} />
    <HostName name={hostName} />
  </>
);
