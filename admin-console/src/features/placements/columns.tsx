import type { PlacementDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoney } from '@firstday/backend/money';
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
import { StatusTag } from '../../ui/StatusTag';
import { nameOf } from './format';
import { PlacementActions } from './PlacementActions';
import { PLACEMENT_STATUS } from './statuses';

export const COLUMNS: Column<PlacementDto>[] = [
  {
    id: 'hire',
    label: 'Hire',
    offer: 'fixed',
    sx: NAME,
    render: (one) =>
      one.candidateId ? (
        <RecordLink resource="candidates" id={one.candidateId}>
          {nameOf(one)}
        </RecordLink>
      ) : (
        nameOf(one)
      ),
  },
  {
    id: 'role',
    label: 'Role',
    sx: ROOMY,
    render: (one) => (
      <>
        <RecordLink resource="roles" id={one.jobRoleId}>
          {one.roleTitle}
        </RecordLink>
        <SecondaryText>{one.clientName}</SecondaryText>
      </>
    ),
  },
  {
    id: 'startDate',
    label: 'Start',
    sort: 'DESC',
    sx: NO_WRAP,
    render: (one) => formatCalendarDate(one.startDate),
  },
  extra(
    'guaranteeEndsOn',
    'Guarantee ends',
    (one) => one.guaranteeEndsOn && formatCalendarDate(one.guaranteeEndsOn),
  ),
  {
    id: 'feeCents',
    label: 'Fee',
    sort: 'DESC',
    align: 'right',
    sx: NO_WRAP,
    render: (one) => formatMoney(one.feeCents),
  },
  extra('invoice', 'Invoice', (one) => one.invoiceNumber),
  {
    id: 'status',
    label: 'Status',
    render: (one) => <StatusTag labels={PLACEMENT_STATUS} value={one.status} />,
  },
  OWNER,
  { ...CREATED, offer: 'extra' },
  actions((one) => <PlacementActions placement={one} />),
];
