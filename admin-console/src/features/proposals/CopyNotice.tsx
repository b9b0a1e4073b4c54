import type { ProposalDto, SendProposalDto } from '@firstday/backend/api';
import { Link } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { Notice } from '../../ui/Notice';

/** Sending to another address is not how the contact's is corrected. */
export function CopyNotice({
  proposal: { id, contactPerson, contactEmail },
}: {
  proposal: ProposalDto;
}) {
  const to = useWatch<SendProposalDto, 'to'>({ name: 'to' })?.trim().toLowerCase();
  if (!to || !contactEmail || to === contactEmail) return null;
  return (
    <Notice severity="info">
      This sends a copy. The signed agreement still goes to {contactPerson ?? 'the contact'} at{' '}
      {contactEmail}. If that address is wrong,{' '}
      <Link component={RouterLink} to={`/proposals/${id}`} color="inherit" underline="always">
        correct it first
      </Link>
      .
    </Notice>
  );
}
