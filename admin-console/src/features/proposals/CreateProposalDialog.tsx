import { Link, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { FormDialog } from '../../ui/form/FormDialog';
import { useBusiness } from '../../ui/lookups';
import { TermsWarning } from './TermsWarning';
import { type Addressee, defaultsFor, LEAD_STAYS } from './addressee';
import { ExampleSettingsWarning } from './ExampleSettingsWarning';
import { JobRoleInput } from './JobRoleInput';
import { NotesInput } from './NotesInput';
import { ProposalInputs } from './ProposalInputs';
import { useCreateProposal } from './useCreateProposal';

export function CreateProposalDialog({
  onClose,
  ...addressee
}: Addressee & { onClose: () => void }) {
  const business = useBusiness().data;
  const creating = useCreateProposal();
  return (
    <FormDialog
      {...creating}
      title="Create Proposal"
      isRoomy
      defaultValues={business && defaultsFor(business, addressee)}
      onClose={onClose}
    >
      <Intro {...addressee} />
      <ProposalInputs hasCompany={!addressee.client} />
      <JobRoleInput />
      <NotesInput />
      <ExampleSettingsWarning />
      <TermsWarning />
    </FormDialog>
  );
}

function Intro({ client, lead }: Addressee) {
  const typed = useWatch();
  return (
    <Typography color="textSecondary">
      For {client?.companyName ?? lead?.fullName}. {lead && LEAD_STAYS} To see it as you write,{' '}
      <Link
        component={RouterLink}
        to={`/proposals/create?${lead ? `lead=${lead.id}` : `client=${client?.id ?? ''}`}`}
        state={{ typed }}
        underline="always"
      >
        open the full page
      </Link>
      .
    </Typography>
  );
}
