import type { JobRoleDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { useRecordContext } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { Notice } from '../../ui/states';
import { InterviewsToCancel, isWithHire } from '../shortlists/cancellations';

const isFull = ({ places, progress }: JobRoleDto) => progress.placed >= places;

export const isFilled = (role: JobRoleDto) => role.status === 'complete' || isFull(role);

export function FilledNotice({ role }: { role: JobRoleDto }) {
  const edit = useRecordEdit(role, {
    failure: 'Failed to reopen the role',
    success: `${role.title} is open again`,
  });
  if (!isFilled(role) || role.status === 'closed') return null;
  const [label, changes] = isFull(role)
    ? ['Add a place', { places: role.progress.placed + 1 }]
    : ['Make active', { status: 'active' as const }];
  const reopen = (
    <Button size="small" disabled={edit.isPending} onClick={() => edit.mutate(changes)}>
      {label}
    </Button>
  );
  return (
    <Notice severity="info" action={reopen}>
      This role is filled, so it takes no more interviews, hires, adverts or sharing.
    </Notice>
  );
}

/** In the form, what a change to the number of places will do. */
export function PlacesEffect() {
  const role = useRecordContext<JobRoleDto>();
  const places = Number(useWatch({ name: 'places' }));
  if (!role?.id || role.status === 'closed') return null;
  if (role.status === 'complete')
    return places > role.places && <Notice severity="info">Saving reopens this role.</Notice>;
  if (places === 0 || places >= role.places || places !== role.progress.placed) return null;
  return (
    <>
      <Notice severity="info">Saving fills this role.</Notice>
      <InterviewsToCancel of={{ jobRoleId: role.id }} except={isWithHire} />
    </>
  );
}
