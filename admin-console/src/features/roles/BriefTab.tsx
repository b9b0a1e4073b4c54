import type { JobRoleDto } from '@firstday/backend/api';
import { formatMoney, formatSalary } from '@firstday/backend/money';
import { count } from '@firstday/backend/text';
import { Typography } from '@mui/material';
import { useRecord } from '../../api/records';
import { calleeOf } from '../../ui/callee';
import { EmailLink } from '../../ui/EmailLink';
import { PhoneLink } from '../../ui/PhoneLink';
import { EditButton } from '../../ui/record/EditButton';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordLink } from '../../ui/RecordLink';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDate } from '../../ui/time';
import { Urgency } from '../../ui/Urgency';
import { BriefPanels } from '../briefs/BriefPanels';
import { Skills } from '../candidates/Skills';
import { FollowUpPanel } from '../follow-ups/FollowUpPanel';
import { ScriptPanel } from '../phone-screens/ScriptPanel';
import { CreateProposalButton } from '../proposals/CreateProposalButton';
import { RelatedProposals } from '../proposals/RelatedProposals';
import { InterviewClock } from './InterviewClock';
import { roleEditors } from './roleEditors';

export function BriefTab({ role }: { role: JobRoleDto }) {
  const client = useRecord('clients', { id: role.clientCompanyId }).data;
  return (
    <RecordColumns
      details={<Details role={role} />}
      first={<BriefPanels role={role} />}
      side={
        <>
          <InterviewClock role={role} />
          <RelatedProposals
            filter={{ jobRoleId: role.id, archived: [true, false] }}
            empty="None for this role."
            action={
              client &&
              !role.proposalId && <CreateProposalButton size="small" client={client} role={role} />
            }
          />
        </>
      }
    >
      <Panel title="Description">
        <Typography component="div" sx={{ whiteSpace: 'pre-wrap' }}>
          {roleEditors(role).field(
            'description',
            'Description',
            role.description || (
              <SecondaryText>None yet. Add one, which the client sees too.</SecondaryText>
            ),
          )}
        </Typography>
      </Panel>
      {role.notes && (
        <Panel title="Latest note">
          <Typography sx={{ whiteSpace: 'pre-wrap' }}>{role.notes}</Typography>
        </Panel>
      )}
      <ScriptPanel role={role} />
      <FollowUpPanel type="job_role" id={role.id} />
    </RecordColumns>
  );
}

function Details({ role }: { role: JobRoleDto }) {
  const client = role.clientCompany;
  const { fact } = roleEditors(role);
  return (
    <Panel title="Details" action={<EditButton size="small" />}>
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
          fact('location', 'Location', role.location),
          fact('isRemote', 'Fully remote', role.isRemote ? 'Yes' : 'No'),
          fact('salaryMin', 'Salary from', role.salaryMin !== null && formatSalary(role.salaryMin)),
          fact('salaryMax', 'Salary to', role.salaryMax !== null && formatSalary(role.salaryMax)),
          fact('skills', 'Skills', role.skills.length > 0 && <Skills skills={role.skills} />),
          fact(
            'minYearsExperience',
            'Experience',
            role.minYearsExperience ? `${count(role.minYearsExperience, 'year')} or more` : null,
          ),
          fact('roleType', 'Type', role.roleType),
          fact('industry', 'Industry', role.industry),
          fact('places', 'People to hire', role.places),
          fact('urgency', 'Urgency', <Urgency score={role.urgency} />),
          ['Created', formatDate(role.createdAt)],
        ]}
      />
    </Panel>
  );
}
