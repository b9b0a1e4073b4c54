import type { BookingDto } from '@firstday/backend/api';
import { describeCall } from '@firstday/backend/calls';
import {
  actions,
  type Column,
  CREATED,
  extra,
  NAME,
  NO_WRAP,
  OWNER,
  ROOMY,
} from '../../ui/list/columns';
import { RecordLink } from '../../ui/RecordLink';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatAppointment } from '../../ui/time';
import { CallActions } from './CallActions';

export const COLUMNS: Column<BookingDto>[] = [
  {
    id: 'lead',
    label: 'With',
    offer: 'fixed',
    sx: NAME,
    render: (call) => (
      <>
        <RecordLink resource="leads" id={call.leadId}>
          {call.fullName}
        </RecordLink>
        <SecondaryText>{call.companyName}</SecondaryText>
      </>
    ),
  },
  {
    id: 'startsAt',
    label: 'When',
    sort: 'ASC',
    sx: ROOMY,
    render: (call) => formatAppointment(call.startsAt),
  },
  { id: 'kind', label: 'Kind', sx: ROOMY, render: (call) => describeCall(call.kind) },
  { id: 'phone', label: 'Phone', sx: NO_WRAP, render: (call) => call.phone },
  extra('email', 'Email', (call) => call.email),
  OWNER,
  { ...CREATED, label: 'Booked', offer: 'extra' },
  actions((call) => <CallActions booking={call} />),
];
