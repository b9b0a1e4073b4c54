import type { JobRoleDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoney, salaryRange } from '@firstday/backend/money';
import { excerpt } from '@firstday/backend/text';
import { BriefcaseBusiness } from 'lucide-react';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import {
  actions,
  type Column,
  CREATED,
  extra,
  NAME,
  NOTE,
  OWNER,
  ROOMY,
  TAGS,
  UPDATED,
} from '../../ui/list/columns';
import { ListPage } from '../../ui/list/ListPage';
import { OwnerName } from '../../ui/list/OwnerName';
import { RecordCard } from '../../ui/list/RecordCard';
import { RecordName } from '../../ui/list/RecordName';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { ROLE_STATUS, URGENCY_CHOICES } from '../../ui/statuses';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { Urgency } from '../../ui/Urgency';
import { DeleteRole } from './DeleteRole';
import { RoleStatus } from './RoleStatus';

function Progress({
  role: { progress, publishedAt, status, advertProblem },
}: {
  role: JobRoleDto;
}) {
  return (
    <Row sx={{ gap: 0.5 }}>
      {publishedAt &&
        status === 'active' &&
        (advertProblem ? <Tag tone="warning">Advert held back</Tag> : <Tag>Advertised</Tag>)}
      {progress.applicantsToReview > 0 && (
        <Tag tone="warning">{progress.applicantsToReview} to review</Tag>
      )}
      {progress.toCall > 0 && <Tag tone="warning">{progress.toCall} to call</Tag>}
      {progress.shortlisted > 0 && <Tag tone="info">{progress.shortlisted} shortlisted</Tag>}
    </Row>
  );
}

const Delete = ({ role }: { role: JobRoleDto }) => (
  <DeleteIcon
    isSmall
    name={role.title}
    dialog={(close) => <DeleteRole role={role} onClose={close} />}
  />
);

const columns: Column<JobRoleDto>[] = [
  {
    id: 'title',
    label: 'Role',
    sort: 'ASC',
    offer: 'fixed',
    sx: NAME,
    render: (role) => <RecordName name={role.title} detail={role.location} />,
  },
  {
    id: 'clientCompany.companyName',
    label: 'Client',
    sort: 'ASC',
    sx: ROOMY,
    render: (role) => role.clientCompany.companyName,
  },
  { ...OWNER, render: (role) => <OwnerName name={role.responsibleName} /> },
  {
    id: 'salaryMin',
    label: 'Salary',
    sort: 'ASC',
    sx: { minWidth: 100 },
    render: (role) => salaryRange(role.salaryMin, role.salaryMax),
  },
  extra('roleType', 'Type', (role) => role.roleType),
  extra('places', 'People to hire', (role) => role.places, { align: 'right' }),
  extra('fee', 'Fee', (role) => role.feeCents !== null && formatMoney(role.feeCents), {
    align: 'right',
  }),
  { id: 'status', label: 'Status', sort: 'ASC', render: (role) => <RoleStatus role={role} /> },
  {
    id: 'urgency',
    label: 'Urgency',
    sort: 'DESC',
    render: (role) => <Urgency score={role.urgency} />,
  },
  { id: 'progress', label: 'Progress', render: (role) => <Progress role={role} /> },
  TAGS,
  extra('closesOn', 'Closing date', (role) => role.closesOn && formatCalendarDate(role.closesOn)),
  NOTE,
  CREATED,
  UPDATED,
  actions((role) => <Delete role={role} />),
];

const card = (role: JobRoleDto) => (
  <RecordCard
    name={role.title}
    detail={role.clientCompany.companyName}
    status={<RoleStatus role={role} />}
    actions={
      <>
        <Urgency score={role.urgency} />
        <Delete role={role} />
      </>
    }
  >
    <span>
      {role.location} · {salaryRange(role.salaryMin, role.salaryMax)}
    </span>
    <Progress role={role} />
    {role.description && <SecondaryText>{excerpt(role.description)}</SecondaryText>}
    <SecondaryText>
      {role.responsibleName ?? 'Unassigned'} · <TimeAgo at={role.createdAt} />
    </SecondaryText>
  </RecordCard>
);

export const RoleList = () => (
  <ListPage
    resource="roles"
    title="Live Roles"
    addLabel="Add Job"
    filters={<SearchFilter placeholder="Search roles" />}
    commonFilters={
      <ChoiceFilter
        source="status"
        label="Status"
        all="All statuses"
        choices={choicesOf(ROLE_STATUS)}
      />
    }
    rareFilters={
      <ChoiceFilter source="urgency" label="Urgency" all="Any urgency" choices={URGENCY_CHOICES} />
    }
    ownerFilter="responsibleId"
    empty={{
      Icon: BriefcaseBusiness,
      title: 'No roles yet',
      text: 'Add a job for a client once you know who they need, or import your roles.',
    }}
    bulk={{ noun: 'role', resource: 'roles' }}
    columns={columns}
    card={card}
  />
);
