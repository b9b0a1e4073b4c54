import type { JobRoleDto, MatchDto, SharedDto, ShareDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Typography } from '@mui/material';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { DoneDialog } from '../../ui/DoneDialog';
import { FormDialog } from '../../ui/form/FormDialog';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { LinkToCopy } from '../../ui/LinkToCopy';
import { SecondaryText } from '../../ui/SecondaryText';
import { useToast } from '../../ui/useToast';
import { PlacedElsewhereNotice } from '../placements/PlacedElsewhereNotice';

const and = new Intl.ListFormat('en-AU');

export function ShareButton({ role, unshared }: { role: JobRoleDto; unshared: MatchDto[] }) {
  const toast = useToast();
  const [held, setHeld] = useState<SharedDto['links']>();

  async function share(body: ShareDto) {
    const { links } = await api.post('/api/admin/job-roles/{id}/share', {
      path: { id: role.id },
      body,
    });
    if (links[0]?.delivery === 'held') setHeld(links);
    else
      toast.success(
        'Shortlist shared',
        links.length > 0
          ? `Sending a link to ${and.format(links.map(({ email }) => email))}.`
          : undefined,
      );
  }

  const dialog = (close: () => void) => (
    <FormDialog<ShareDto>
      isRoomy
      title={`Share with ${role.clientCompany.companyName}`}
      intro={`They will see ${and.format(unshared.map(({ candidate }) => candidate.fullName))} in their portal, with contact details, experience, skills, score and resume, but not salary or your notes. Each of their contacts is emailed a link.`}
      label="Share shortlist"
      busyLabel="Sharing..."
      failure="Failed to share the shortlist"
      submit={(body) => share(body).then(close)}
      onClose={close}
    >
      {unshared.map((match) => (
        <PlacedElsewhereNotice key={match.id} match={match} />
      ))}
      <LongInput source="message" label="Message in the email (optional)" />
    </FormDialog>
  );
  return (
    <>
      {unshared.length > 0 && (
        <DialogButton size="small" variant="contained" color="secondary" dialog={dialog}>
          <Send /> Share {count(unshared.length, 'candidate')}
        </DialogButton>
      )}
      {held && (
        <DoneDialog title="Shared. Pass these links on yourself" onClose={() => setHeld(undefined)}>
          <Typography>
            No mail server is set, so nothing was sent. Each link works once, for 7 days, and is not
            shown again.
          </Typography>
          {held.map(({ email, url }) => (
            <div key={email}>
              <SecondaryText>{email}</SecondaryText>
              <LinkToCopy url={url} label={`Link for ${email}`} />
            </div>
          ))}
        </DoneDialog>
      )}
    </>
  );
}
