import type { ClientDto, JobRoleDto } from '@firstday/backend/api';
import { type ButtonProps, Link, Typography } from '@mui/material';
import { FileSignature } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { useBusiness } from '../api/lookups';
import { DialogButton } from '../ui/DialogButton';
import { FormDialog } from '../ui/form/ActionForm';
import { defaultsFor, JobRoleInput, NotesInput, useCreating } from './creating';
import { ProposalInputs } from './ProposalInputs';

interface CreateProps {
  client: ClientDto;
  role?: JobRoleDto;
}

export const CreateProposalButton = ({
  client,
  role,
  ...look
}: CreateProps & Pick<ButtonProps, 'size' | 'variant' | 'color'>) => (
  <DialogButton
    {...look}
    dialog={(close) => <CreateDialog client={client} role={role} onClose={close} />}
  >
    <FileSignature /> Create Proposal
  </DialogButton>
);

function CreateDialog({ client, role, onClose }: CreateProps & { onClose: () => void }) {
  const business = useBusiness().data;
  const creating = useCreating();
  return (
    <FormDialog
      {...creating}
      title="Create Proposal"
      isRoomy
      defaultValues={business && defaultsFor(business, client, role)}
      onClose={onClose}
    >
      <Intro client={client} />
      <ProposalInputs hasCompany={false} />
      <JobRoleInput />
      <NotesInput />
    </FormDialog>
  );
}

function Intro({ client }: CreateProps) {
  const typed = useWatch();
  return (
    <Typography color="textSecondary">
      For {client.companyName}. To see it as you write,{' '}
      <Link
        component={RouterLink}
        to={`/proposals/create?client=${client.id}`}
        state={{ typed }}
        underline="always"
      >
        open the full page
      </Link>
      .
    </Typography>
  );
}
