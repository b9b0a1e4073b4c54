import type { JobRoleDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Notice } from '../../ui/Notice';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { isFilled, isFull } from './places';

export function FilledNotice({ role }: { role: JobRoleDto }) {
  const edit = useRecordEdit(
    role,
    {
      failure: 'Failed to reopen the role',
      success: `${role.title} is open again`,
    },
    'roles',
  );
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
