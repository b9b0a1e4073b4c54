import type { JobRoleDto } from '@firstday/backend/api';
import { salaryRange } from '@firstday/backend/money';
import { excerpt } from '@firstday/backend/text';
import { BriefcaseBusiness } from 'lucide-react';
import { columnsOf } from '../../ui/list/columns';
import { ChoiceFilter, SearchFilter } from '../../ui/list/filters';
import { ListPage } from '../../ui/list/ListPage';
import { RecordCard, RecordName } from '../../ui/list/RecordCard';
import { Row } from '../../ui/Row';
import { ROLE_STATUS, Urgency, URGENCY_CHOICES } from '../../ui/statuses';
import { choicesOf, Tag } from '../../ui/Tag';
import { Quiet, When } from '../../ui/text';
import { DeleteRole, RoleStatus } from './actions';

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
      {progress.shortlisted > 0 && <Tag tone="info">{progress.shortlisted} shortlisted</Tag>}
    </Row>
  );
}

const columns = (
  <>
    <Col
      source="title"
      label="Role"
      render={(role) => <RecordName name={role.title} detail={role.location} />}
    />
    <Col source="clientCompany.companyName" label="Client" />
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
    <ActionsCol render={(role) => <DeleteRole role={role} isSmall />} />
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
        <DeleteRole role={role} isSmall />
      </>
    }
  >
    <span>
      {role.location} · {salaryRange(role.salaryMin, role.salaryMax)}
    </span>
    <Progress role={role} />
    {role.description && <Quiet>{excerpt(role.description)}</Quiet>}
    <Quiet>
      <When at={role.createdAt} />
    </Quiet>
  </RecordCard>
);

export const RoleList = () => (
  <ListPage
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
      </>
    }
    empty={{
      Icon: BriefcaseBusiness,
      title: 'No roles yet',
      text: 'Add a job for a client once you know who they need.',
    }}
    columns={columns}
    card={card}
  />
);
