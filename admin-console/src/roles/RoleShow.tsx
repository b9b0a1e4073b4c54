import type { ClientDto, JobRoleDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { Typography } from '@mui/material';
import { useGetOne } from 'react-admin';
import { History } from '../activity/History';
import { CreateProposalButton } from '../proposals/CreateDialog';
import { RelatedProposals } from '../proposals/RelatedProposals';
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
  const whole = useGetOne<ClientDto>('clients', { id: role.clientCompanyId }).data;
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
          [
            'Agreed fee',
            role.feeCents && `${formatMoney(role.feeCents)} for each hire, GST inclusive`,
          ],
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
          {whole && !role.proposalId && <CreateProposalButton client={whole} role={role} />}
          <EditButton />
          <DeleteRole role={role} />
        </>
      }
    >
      <RecordColumns
        side={
          <>
            {details}
            <RelatedProposals filter={{ jobRoleId: role.id, archived: [true, false] }} />
          </>
        }
      >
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
