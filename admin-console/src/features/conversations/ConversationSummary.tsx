import type { ConversationDto } from '@firstday/backend/api';
import { Box, Typography } from '@mui/material';
import { Reply } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { Passages } from '../../ui/list/Passages';

interface Props {
  conversation: ConversationDto;
  title: string;
  /** A line between the title and the latest words. */
  detail?: ReactNode;
  tags?: ReactNode;
  hasExcerpt?: boolean;
}

const LINE = { display: 'flex', alignItems: 'center', gap: 0.75 };

/** A conversation in a list. It holds only phrasing content, so it can be inside a button or a link. */
export function ConversationSummary({
  conversation,
  title,
  detail,
  tags,
  hasExcerpt = true,
}: Props) {
  const { latest, messageCount, lastMessageAt, passages } = conversation;
  const showsLatest = hasExcerpt && !passages;
  return (
    <Box component="span" sx={{ display: 'block', flex: 1, minWidth: 0 }}>
      <Box component="span" sx={LINE}>
        <Typography component="span" noWrap sx={{ fontWeight: 600 }}>
          {title}
        </Typography>
        {messageCount > 1 && (
          <Typography component="span" variant="body2" color="textSecondary" title="Messages">
            {messageCount}
          </Typography>
        )}
        <Typography component="span" variant="body2" color="textSecondary" sx={{ ml: 'auto' }}>
          <TimeAgo at={lastMessageAt} />
        </Typography>
      </Box>
      {detail && (
        <Typography component="span" noWrap sx={{ display: 'block' }}>
          {detail}
        </Typography>
      )}
      <Box component="span" sx={{ ...LINE, color: 'text.secondary' }}>
        {latest.hasFailed && <Tag tone="danger">Not delivered</Tag>}
        {latest.isWithdrawn && <Tag>Not sent</Tag>}
        {tags}
        {showsLatest && latest.direction === 'out' && <Reply role="img" aria-label="Sent:" />}
        {showsLatest && (
          <Typography component="span" variant="body2" noWrap>
            {latest.kind === 'auto_reply' && 'Out of office: '}
            {latest.excerpt}
          </Typography>
        )}
      </Box>
      <Passages of={passages} />
    </Box>
  );
}
