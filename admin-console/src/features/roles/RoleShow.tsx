import type { JobRoleDto } from '@firstday/backend/api';
import { formatMoney, salaryRange } from '@firstday/backend/money';
import { count } from '@firstday/backend/text';
import { Typography } from '@mui/material';
import { useRecord } from '../../api/records';
import { calleeOf } from '../../ui/callee';
import { EmailLink } from '../../ui/EmailLink';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { PhoneLink } from '../../ui/PhoneLink';
import { EditButton } from '../../ui/record/EditButton';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordPage } from '../../ui/record/RecordPage';
import { RecordLink } from '../../ui/RecordLink';
import { formatDate } from '../../ui/time';
import { Urgency } from '../../ui/Urgency';
import { History } from '../activity/History';
import { ApplicationsPanel } from '../applications/ApplicationsPanel';
import { Skills } from '../candidates/Skills';
import { FollowUpPanel } from '../follow-ups/FollowUpPanel';
import { RelatedPlacements } from '../placements/RelatedPlacements';
import { CreateProposalButton } from '../proposals/CreateProposalButton';
import { RelatedProposals } from '../proposals/RelatedProposals';
import { BestMatches } from '../shortlists/BestMatches';
import { Shortlist } from '../shortlists/Shortlist';
import { AdvertPanel } from './AdvertPanel';
import { DeleteRole } from './DeleteRole';
import { FilledNotice } from './FilledNotice';
import { InterviewClock } from './InterviewClock';
import { RoleStatus } from './RoleStatus';

export const RoleShow = () => (
  <RecordPage resource="roles" noun="job role">
    {(role) => <Role role={role} />}
  </RecordPage>
);

function Role({ role }: { role: JobRoleDto }) {
  const client = role.clientCompany;
  const whole = useRecord('clients', { id: role.clientCompanyId }).data;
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
          [
            'Email',
            <EmailLink email={client.email} about={{ type: 'client', id: role.clientCompanyId }} />,
          ],
          [
            'Phone',
            client.phone && (
              <PhoneLink
                phone={client.phone}
                callee={calleeOf('client', { ...client, id: role.clientCompanyId })}
              />
            ),
          ],
          [
            'Agreed fee',
            role.feeCents && `${formatMoney(role.feeCents)} for each hire, GST inclusive`,
          ],
          ['Salary', salaryRange(role.salaryMin, role.salaryMax)],
          ['Skills', role.skills.length > 0 && <Skills skills={role.skills} />],
          [
            'Experience',
            role.minYearsExperience ? `${count(role.minYearsExperience, 'year')} or more` : null,
          ],
          ['Workplace', role.isRemote ? 'Fully remote' : null],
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
      subtitle={role.location === 'To be confirmed' ? 'Location to be confirmed' : role.location}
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
            <FollowUpPanel type="job_role" id={role.id} />
            <InterviewClock role={role} />
            <AdvertPanel role={role} />
            <RelatedProposals filter={{ jobRoleId: role.id, archived: [true, false] }} />
          </>
        }
      >
        <FilledNotice role={role} />
        {role.progress.isReplacementOwed && (
          <Notice severity="info">
            The next hire is a replacement under the guarantee, with no fee.
          </Notice>
        )}
        <RelatedPlacements filter={{ jobRoleId: role.id }} />
        <Shortlist role={role} />
        <ApplicationsPanel filter={{ jobRoleId: role.id }} />
        <BestMatches role={role} />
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
