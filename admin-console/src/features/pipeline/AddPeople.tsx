import type { JobRoleDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { Notice } from '../../ui/Notice';
import { ResumeIntake } from '../resumes/ResumeIntake';
import type { ResumeUploads } from '../resumes/useResumeUploads';
import { isHiring } from '../roles/places';
import { FromPool } from './FromPool';

export function AddPeople({ role, uploads }: { role: JobRoleDto; uploads: ResumeUploads }) {
  if (!isHiring(role)) return <Notice severity="info">Reopen the role to add people to it.</Notice>;
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: { xs: '100%', lg: 'repeat(2, minmax(0, 1fr))' },
      }}
    >
      <ResumeIntake uploads={uploads} />
      <FromPool role={role} />
    </Box>
  );
}
