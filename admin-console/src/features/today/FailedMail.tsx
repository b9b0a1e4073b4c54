import type { TodayDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { ResourceContextProvider } from 'react-admin';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { SubjectLink } from '../../ui/SubjectLink';
import { TimeAgo } from '../../ui/TimeAgo';
import { DiscardButton } from '../outbox/DiscardButton';
import { RetryButton } from '../outbox/RetryButton';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';

export function FailedMail({ today: { failedMail, failedMailTotal } }: { today: TodayDto }) {
  if (failedMailTotal === 0) return null;
  return (
    <Panel title="Emails that failed" action={<TotalTag of={failedMailTotal} />}>
      <ResourceContextProvider value="outbox">
        {failedMail.map((message) => (
          <RelatedLine
            key={message.id}
            resource="outbox"
            id={message.id}
            name={message.subjectLine}
            detail={
              <>
                To {message.recipient} · <TimeAgo at={message.createdAt} />
                {message.subject && (
                  <>
                    {' '}
                    ·{' '}
                    <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
                      <SubjectLink subject={message.subject} />
                    </Box>
                  </>
                )}
                <Box sx={{ color: 'error.main' }}>{message.lastError}</Box>
              </>
            }
            end={
              <>
                <RetryButton message={message} size="small" />
                <DiscardButton message={message} isSmall />
              </>
            }
          />
        ))}
      </ResourceContextProvider>
      <SeeAllLink
        shown={failedMail}
        total={failedMailTotal}
        resource="outbox"
        filter={{ status: 'failed' }}
        sort="createdAt"
        noun="emails"
      />
    </Panel>
  );
}
