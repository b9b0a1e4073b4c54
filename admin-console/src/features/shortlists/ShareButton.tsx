import type { JobRoleDto, MatchDto, SharedDto, ShareDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { useToast } from '../../ui/useToast';
import { PlacedElsewhereNotice } from '../placements/PlacedElsewhereNotice';
import { HeldLinks } from './HeldLinks';

const and = new Intl.ListFormat('en-AU');

export function ShareButton({ role, unshared }: { role: JobRoleDto; unshared: MatchDto[] }) {
  const toast = useToast();
  const [held, setHeld] = useState<SharedDto['links']>();

  async function share(body: ShareDto) {
    const { links } = await api.post('/api/admin/job-roles/{id}/share', {
      path: { id: role.id },
      body: { ...body, matchIds: unshared.map(({ id }) => id) },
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
      intro={`They will see ${and.format(unshared.map(({ candidate }) => candidate.fullName))} in their portal, as you have written them up. Each of their contacts is emailed a link.`}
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
      {held && <HeldLinks links={held} onClose={() => setHeld(undefined)} />}
    </>
  );
}
