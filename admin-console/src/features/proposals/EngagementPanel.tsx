import type { ProposalDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { TimeAgo } from '../../ui/TimeAgo';
import { duration } from './engagement';

export function EngagementPanel({ proposal: { tracking } }: { proposal: ProposalDto }) {
  return (
    <Panel title="Engagement">
      <Facts
        facts={[
          ['Email opens', `${tracking.emailOpens} (approximate)`],
          ['Proposal views', tracking.proposalViews],
          ['Confirmed views', tracking.confirmedViews],
          ['Reading time', duration(tracking.readingSeconds)],
          [
            'Last activity',
            tracking.lastActivity ? <TimeAgo at={tracking.lastActivity} /> : 'None yet',
          ],
        ]}
      />
      <Box sx={{ mt: 1.5 }}>
        <SecondaryText>
          A view is confirmed when a person scrolls or touches the page. Staff and known scanners
          are left out. Mail programs block or prefetch the image that counts opens.
        </SecondaryText>
      </Box>
    </Panel>
  );
}
