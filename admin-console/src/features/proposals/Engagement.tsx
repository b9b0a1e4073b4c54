import type { ProposalDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box } from '@mui/material';
import { Facts, Panel } from '../../ui/record/RecordPage';
import { Quiet, When } from '../../ui/text';
import { DeliveryTag } from '../outbox/delivery';

function duration(seconds: number) {
  if (seconds < 60) return `${seconds} s`;
  return `${Math.round(seconds / 60)} min`;
}

export function viewsOf({
  tracking: { proposalViews, confirmedViews, readingSeconds },
}: ProposalDto) {
  if (proposalViews === 0) return 'No views';
  const reading = readingSeconds > 0 ? ` · read for ${duration(readingSeconds)}` : '';
  return `${count(proposalViews, 'view')}, ${confirmedViews} confirmed${reading}`;
}

function EmailState({ proposal: { mail, tracking } }: { proposal: ProposalDto }) {
  if (mail && mail.status !== 'sent') return <DeliveryTag mail={mail} noun="Email" />;
  if (tracking.emailOpens > 0) return `About ${count(tracking.emailOpens, 'email open')}`;
  return mail ? 'No email opens seen' : 'Link not emailed';
}

export function EngagementLines({ proposal }: { proposal: ProposalDto }) {
  const { lastActivity } = proposal.tracking;
  if (proposal.status === 'draft') return <Quiet>Not sent yet</Quiet>;
  return (
    <div>
      {viewsOf(proposal)}
      <Quiet>
        <EmailState proposal={proposal} />
        {lastActivity && (
          <>
            {' · last active '}
            <When at={lastActivity} />
          </>
        )}
      </Quiet>
    </div>
  );
}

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
            tracking.lastActivity ? <When at={tracking.lastActivity} /> : 'None yet',
          ],
        ]}
      />
      <Box sx={{ mt: 1.5 }}>
        <Quiet>
          A view is confirmed when a person scrolls or touches the page. Staff and known scanners
          are left out. Mail programs block or prefetch the image that counts opens.
        </Quiet>
      </Box>
    </Panel>
  );
}
