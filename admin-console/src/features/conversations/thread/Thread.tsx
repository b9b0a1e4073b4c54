import type { ConversationDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button, Stack } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useRecords } from '../../../api/records';
import { LoadFailure } from '../../../ui/LoadFailure';
import { Placeholder } from '../../../ui/Placeholder';
import { DraftLines, useDrafts } from '../DraftLines';
import { MessageCard } from './MessageCard';

const AT_FIRST = 5;

/** A conversation's latest messages, oldest first, and what is about to be added to it. */
export function Thread({ conversation }: { conversation: ConversationDto }) {
  const { id: conversationId, awaitingSince, lastMessageId } = conversation;
  const [perPage, setPerPage] = useState(AT_FIRST);
  const {
    data,
    total = 0,
    error,
    refetch,
  } = useRecords(
    'messages',
    {
      filter: { conversationId },
      sort: { field: 'createdAt', order: 'DESC' },
      pagination: { page: 1, perPage },
    },
    { placeholderData: keepPreviousData },
  );
  const drafts = useDrafts({ conversationId }).data;
  // Done covers the conversation's latest message, so that one must be on screen.
  useEffect(() => void refetch({ cancelRefetch: false }), [lastMessageId, refetch]);
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  return (
    <Stack spacing={1}>
      {total > data.length && (
        <Button variant="text" size="small" onClick={() => setPerPage(perPage + 100)}>
          Show {count(total - data.length, 'earlier message')}
        </Button>
      )}
      {data.toReversed().map((message) => (
        <MessageCard
          key={message.id}
          message={message}
          startsOpen={
            message === data[0] ||
            message.bounce !== null ||
            (awaitingSince !== null && message.createdAt >= awaitingSince)
          }
        />
      ))}
      <DraftLines drafts={drafts} />
    </Stack>
  );
}
