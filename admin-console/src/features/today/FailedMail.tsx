import type { TodayDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { ResourceContextProvider } from 'react-admin';
import { Panel } from '../../ui/record/RecordPage';
import { Line } from '../../ui/record/Related';
import { SubjectLink, When } from '../../ui/text';
import { DiscardButton, RetryButton } from '../outbox/parts';
import { Rest, Total } from './parts';

export function FailedMail({ today: { failedMail, failedMailTotal } }: { today: TodayDto }) {
  if (failedMailTotal === 0) return null;
  return (
    <Panel title="Emails that failed" action={<Total of={failedMailTotal} />}>
      <ResourceContextProvider value="outbox">
        {failedMail.map((message) => (
          <Line
            key={message.id}
            resource="outbox"
            id={message.id}
            name={message.subjectLine}
            detail={
              <>
                To {message.recipient} · <When at={message.createdAt} />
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
      <Rest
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
