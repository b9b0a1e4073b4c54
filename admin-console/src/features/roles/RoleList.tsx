import type { JobRoleDto } from '@firstday/backend/api';
import { salaryRange } from '@firstday/backend/money';
import { excerpt } from '@firstday/backend/text';
import { BriefcaseBusiness } from 'lucide-react';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { columnsOf } from '../../ui/list/columns';
import { ListPage } from '../../ui/list/ListPage';
import { RecordCard } from '../../ui/list/RecordCard';
import { RecordName } from '../../ui/list/RecordName';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { useAssignees } from '../../ui/lookups';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { ROLE_STATUS, URGENCY_CHOICES } from '../../ui/statuses';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { Urgency } from '../../ui/Urgency';
import { DeleteRole } from './DeleteRole';
import { RoleStatus } from './RoleStatus';

const { Col, CreatedCol, ActionsCol } = columnsOf<JobRoleDto>();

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

const columns = (
  <>
    <Col
      source="title"
      label="Role"
      render={(role) => <RecordName name={role.title} detail={role.location} />}
    />
    <Col source="clientCompany.companyName" label="Client" />
    <Col label="Owner" sx={{ whiteSpace: 'nowrap' }} render={(role) => role.assignedToName} />
    <Col
      source="salaryMin"
      label="Salary"
      render={(role) => salaryRange(role.salaryMin, role.salaryMax)}
    />
    <Col source="status" label="Status" render={(role) => <RoleStatus role={role} />} />
    <Col
      source="urgency"
      label="Urgency"
      sortByOrder="DESC"
      render={(role) => <Urgency score={role.urgency} />}
    />
    <Col label="Progress" render={(role) => <Progress role={role} />} />
    <CreatedCol />
    <ActionsCol render={(role) => <Delete role={role} />} />
  </>
);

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
      {role.assignedToName ?? 'No owner'} · <TimeAgo at={role.createdAt} />
    </SecondaryText>
  </RecordCard>
);

const OwnerFilter = () => (
  <ChoiceFilter source="assignedTo" label="Owner" all="Any owner" choices={useAssignees()} />
);

export const RoleList = () => (
  <ListPage
    resource="roles"
    title="Live Roles"
    addLabel="Add Job"
    filters={
      <>
        <SearchFilter placeholder="Search roles" />
        <ChoiceFilter
          source="status"
          label="Status"
          all="All statuses"
          choices={choicesOf(ROLE_STATUS)}
        />
        <ChoiceFilter
          source="urgency"
          label="Urgency"
          all="Any urgency"
          choices={URGENCY_CHOICES}
        />
        <OwnerFilter />
      </>
    }
    empty={{
      Icon: BriefcaseBusiness,
      title: 'No roles yet',
      text: 'Add a job for a client once you know who they need, or import your roles.',
    }}
    columns={columns}
    card={card}
  />
);
