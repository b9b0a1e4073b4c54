import type { JobRoleDto } from '@firstday/backend/api';
import { Box, Stack, Tab, Tabs } from '@mui/material';
import { Link, useParams } from 'react-router-dom';
import { Page } from '../../ui/Page';
import { RecordPage } from '../../ui/record/RecordPage';
import { hairline } from '../../ui/surfaces';
import { History } from '../activity/History';
import { ApplicationsPanel } from '../applications/ApplicationsPanel';
import { RelatedPlacements } from '../placements/RelatedPlacements';
import { BestMatches } from '../shortlists/BestMatches';
import { Shortlist } from '../shortlists/Shortlist';
import { AdvertPanel } from './AdvertPanel';
import { BriefTab } from './BriefTab';
import { FilledNotice } from './FilledNotice';
import { rolePath } from './paths';
import { RoleMenu } from './RoleMenu';
import { RoleStatus } from './RoleStatus';

const TABS = [
  ['', 'Pipeline'],
  ['brief', 'Brief'],
  ['advert', 'Advert'],
  ['history', 'History'],
] as const;

export const RoleShow = () => (
  <RecordPage resource="roles" noun="job role">
    {(role) => <Role role={role} />}
  </RecordPage>
);

function Role({ role }: { role: JobRoleDto }) {
  const part = useParams()['*'];
  const [tab, label] = TABS.find(([id]) => id === part) ?? TABS[0];
  return (
    <Page
      title={role.title}
      subtitle={role.location === 'To be confirmed' ? 'Location to be confirmed' : role.location}
      badge={<RoleStatus role={role} />}
      back={{ to: '/roles', label: 'Live Roles' }}
      actions={<RoleMenu role={role} />}
    >
      <Tabs
        value={tab}
        aria-label="Role"
        sx={{
          mt: -1,
          mb: 2,
          borderBottom: hairline,
          '.MuiTab-root': { minWidth: 0, px: { xs: 1, sm: 1.5 } },
        }}
      >
        {TABS.map(([id, name]) => (
          <Tab key={id} value={id} label={name} component={Link} to={rolePath(role.id, id)} />
        ))}
      </Tabs>
      <Box role="tabpanel" aria-label={label}>
        {tab === '' && (
          <Stack spacing={2}>
            <FilledNotice role={role} />
            <RelatedPlacements filter={{ jobRoleId: role.id }} />
            <Shortlist role={role} />
            <ApplicationsPanel filter={{ jobRoleId: role.id }} />
            <BestMatches role={role} />
          </Stack>
        )}
        {tab === 'brief' && <BriefTab role={role} />}
        {tab === 'advert' && <AdvertPanel role={role} />}
        {tab === 'history' && (
          <Box sx={{ maxWidth: 860 }}>
            <History type="job_role" id={role.id} takesNotes={false} />
          </Box>
        )}
      </Box>
    </Page>
  );
}
