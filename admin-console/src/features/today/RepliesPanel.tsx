import type { TodayDto } from '@firstday/backend/api';
import { excerpt } from '@firstday/backend/text';
import { Button, Link } from '@mui/material';
import { Check } from 'lucide-react';
import { Link as RouterLink } from 'react-router-dom';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { TimeAgo } from '../../ui/TimeAgo';
import { correspondentOf, subjectOf } from '../conversations/queries';
import { useDone } from '../conversations/useDone';
import { WriteButton } from '../conversations/WriteButton';
import { Owner } from './Owner';
import { useTodayScope } from './scope';
import { TotalTag } from './TotalTag';

export function RepliesPanel({ today: { replies, repliesTotal } }: { today: TodayDto }) {
  const { scope } = useTodayScope();
  const done = useDone();
  if (repliesTotal === 0) return null;
  return (
    <Panel title="Emails to answer" action={<TotalTag of={repliesTotal} />}>
      {replies.map((conversation) => {
        const { id, latest, awaitingSince, assignedToName } = conversation;
        return (
          <RelatedLine
            key={id}
            resource="inbox"
            id={id}
            name={`${correspondentOf(conversation)}: ${excerpt(subjectOf(conversation), 60)}`}
            detail={
              <>
                {latest.direction === 'in' && <div>{excerpt(latest.excerpt)}</div>}
                <TimeAgo at={awaitingSince ?? conversation.lastMessageAt} />
                <Owner name={assignedToName} />
              </>
            }
            end={
              <>
                <WriteButton target={{ type: 'conversation', id }} size="small" />
                <Button
                  size="small"
                  disabled={done.isPending}
                  onClick={() => done.mutate(conversation)}
                >
                  <Check /> Done
                </Button>
              </>
            }
          />
        );
      })}
      {repliesTotal > replies.length && (
        <Link
          component={RouterLink}
          to={scope === 'everyone' ? '/inbox' : `/inbox?view=${scope}`}
          sx={{ display: 'block', pt: 1.5 }}
        >
          See all in the Inbox
        </Link>
      )}
    </Panel>
  );
}
