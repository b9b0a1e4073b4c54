import type { JobRoleDto } from '@firstday/backend/api';
import { Typography } from '@mui/material';
import { History } from '../activity/History';
import { salaryRange } from '../ui/format';
import { Page } from '../ui/Page';
import { EditButton, Facts, Panel, RecordColumns, RecordPage } from '../ui/record/RecordPage';
import { Urgency } from '../ui/statuses';
import { EmailLink, PhoneLink, RecordLink } from '../ui/text';
import { formatDate } from '../ui/time';
import { DeleteRole, RoleStatus } from './actions';

export const RoleShow = () => (
  <RecordPage<JobRoleDto> noun="job role">{(role) => <Role role={role} />}</RecordPage>
);

function Role({ role }: { role: JobRoleDto }) {
  const client = role.clientCompany;
  const details = (
    <Panel title="Details">
      <Facts
        facts={[
          [
            'Client',
            <RecordLink resource="clients" id={role.clientCompanyId}>
              {client.companyName}
            </RecordLink>,
          ],
          ['Contact', client.contactName],
          ['Email', <EmailLink email={client.email} />],
          ['Phone', client.phone && <PhoneLink phone={client.phone} />],
          ['Salary', salaryRange(role.salaryMin, role.salaryMax)],
          ['Type', role.roleType],
          ['Industry', role.industry],
          ['People to hire', role.places],
          ['Urgency', <Urgency score={role.urgency} />],
          ['Created', formatDate(role.createdAt)],
        ]}
      />
    </Panel>
  );
  return (
    <Page
      title={role.title}
      subtitle={role.location}
      badge={<RoleStatus role={role} />}
      back={{ to: '/roles', label: 'Live Roles' }}
      actions={
        <>
          <EditButton />
          <DeleteRole role={role} />
        </>
      }
    >
      <RecordColumns side={details}>
        {role.description && (
          <Panel title="Description">
            <Typography sx={{ whiteSpace: 'pre-wrap' }}>{role.description}</Typography>
          </Panel>
        )}
        <History type="job_role" id={role.id} takesNotes={false} />
      </RecordColumns>
    </Page>
  );
}
