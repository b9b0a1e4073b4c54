import type { JobRoleDto } from '@firstday/backend/api';
import { Button, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { Later } from '../../ui/Later';
import { Row } from '../../ui/Row';
import { History } from '../activity/History';
import { BriefTab } from './BriefTab';
import { rolePath } from './paths';

/** A role in the side panel. Its pipeline and advert need the room of its page. */
export function RoleSummary({ role }: { role: JobRoleDto }) {
  const parts = [
    ['', 'Open the pipeline'],
    ['shortlist', `Shortlist (${role.progress.shortlisted.toLocaleString('en-AU')})`],
    ['advert', 'Advert'],
  ] as const;
  return (
    <Stack spacing={2}>
      <Row sx={{ '> a': { flex: '1 1 auto' } }}>
        {parts.map(([part, label]) => (
          <Button key={part} component={Link} to={rolePath(role.id, part)} data-command={label}>
            {label}
          </Button>
        ))}
      </Row>
      <BriefTab role={role} />
      <Later>
        <History type="job_role" id={role.id} />
      </Later>
    </Stack>
  );
}
