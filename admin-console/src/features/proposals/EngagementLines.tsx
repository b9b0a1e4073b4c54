import type { ProposalDto } from '@firstday/backend/api';
import { SecondaryText } from '../../ui/SecondaryText';
import { TimeAgo } from '../../ui/TimeAgo';
import { EmailState } from './EmailState';
import { viewsOf } from './engagement';

export function EngagementLines({ proposal }: { proposal: ProposalDto }) {
  const { lastActivity } = proposal.tracking;
  if (proposal.status === 'draft') return <SecondaryText>Not sent yet</SecondaryText>;
  return (
    <div>
      {viewsOf(proposal)}
      <SecondaryText>
        <EmailState proposal={proposal} />
        {lastActivity && (
          <>
            {' · last active '}
            <TimeAgo at={lastActivity} />
          </>
        )}
      </SecondaryText>
    </div>
  );
}
