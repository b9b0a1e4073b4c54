import type { About } from '@firstday/backend/about';
import { Box, Button, ButtonBase, Stack } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { useRecords } from '../../api/records';
import { FileButton } from '../../ui/FileButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';
import { ConversationSummary } from './ConversationSummary';
import { DraftLines, useDrafts } from './DraftLines';
import { filterFor, subjectOf } from './queries';
import { Thread } from './thread/Thread';
import { ThreadActions } from './thread/ThreadActions';
import { useEmlImport } from './useEmlImport';
import { useFileDrop } from './useFileDrop';

const AT_FIRST = 4;

/** A record's email. The latest conversation starts open. */
export function ConversationsPanel({ about }: { about: About }) {
  const filter = filterFor(about);
  const [perPage, setPerPage] = useState(AT_FIRST);
  const [chosenId, choose] = useState<number | null>();
  const {
    data,
    total = 0,
    error,
    refetch,
  } = useRecords(
    'conversations',
    { filter, sort: { field: 'lastMessageAt', order: 'DESC' }, pagination: { page: 1, perPage } },
    { placeholderData: keepPreviousData },
  );
  const drafts = useDrafts(filter).data;
  const importing = useEmlImport(choose, about);
  const drop = useFileDrop((files) => importing.mutate(files));
  const openId = chosenId === undefined ? data?.[0]?.id : chosenId;
  const addFile = (
    <FileButton
      label="Add .eml"
      accept=".eml"
      size="small"
      isBusy={importing.isPending}
      onChoose={(file) => importing.mutate([file])}
    />
  );
  return (
    <Box {...drop.props} sx={{ ...drop.style }}>
      <Panel title="Conversations" action={addFile}>
        {error && <LoadFailure error={error} retry={refetch} />}
        <Stack spacing={1} sx={{ mb: data?.length ? 1.5 : 0, ':empty': { display: 'none' } }}>
          <DraftLines drafts={drafts} />
        </Stack>
        {data?.length === 0 && !drafts?.length && (
          <SecondaryText>
            None yet. What you write from here, and mail with them in a connected mailbox, appears
            here.
          </SecondaryText>
        )}
        {data?.map((conversation) => {
          const { id, awaitingSince } = conversation;
          const isOpen = id === openId;
          return (
            <Box key={id} sx={{ borderTop: hairline, ':last-child': { mb: -1.25 } }}>
              <ButtonBase
                aria-expanded={isOpen}
                onClick={() => choose(isOpen ? null : id)}
                sx={{
                  alignItems: 'start',
                  gap: 0.75,
                  width: '100%',
                  py: 1.25,
                  font: 'inherit',
                  textAlign: 'left',
                  '& > svg': { mt: 0.25 },
                }}
              >
                {isOpen ? <ChevronDown /> : <ChevronRight />}
                <ConversationSummary
                  conversation={conversation}
                  title={subjectOf(conversation)}
                  hasExcerpt={!isOpen}
                  tags={awaitingSince && <Tag tone="warning">Awaits an answer</Tag>}
                />
              </ButtonBase>
              {isOpen && (
                <Stack spacing={1.25} sx={{ pb: 1.5 }}>
                  <Thread conversation={conversation} />
                  <ThreadActions conversation={conversation} />
                </Stack>
              )}
            </Box>
          );
        })}
        {data && total > data.length && (
          <Button variant="text" size="small" onClick={() => setPerPage(perPage + 25)}>
            Show older ({total - data.length})
          </Button>
        )}
      </Panel>
    </Box>
  );
}
