import type { ResumeDto } from '@firstday/backend/api';
import { Link } from '@mui/material';

export const ResumeLink = ({ resume }: { resume: ResumeDto }) => (
  <Link href={resume.url} target="_blank" sx={{ overflowWrap: 'anywhere' }}>
    {resume.name}
  </Link>
);
