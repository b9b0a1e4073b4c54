import type { JobRoleDto } from '@firstday/backend/api';
import { useRecordContext } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Notice } from '../../ui/Notice';
import { isWithHire } from '../shortlists/cancellations';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';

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
