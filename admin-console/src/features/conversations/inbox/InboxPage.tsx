import type { ConversationDto } from '@firstday/backend/api';
import { Box, Button, Card, Stack, useMediaQuery } from '@mui/material';
import { FileDown } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useMatch, useNavigate } from 'react-router-dom';
import { FileButton } from '../../../ui/FileButton';
import { LoadFailure } from '../../../ui/LoadFailure';
import { Page } from '../../../ui/Page';
import { Placeholder } from '../../../ui/Placeholder';
import { SecondaryText } from '../../../ui/SecondaryText';
import { UndoBar, UndoBars } from '../../../ui/UndoBar';
import { useCan } from '../../../ui/useCan';
import { MailboxTrouble } from '../../mailboxes/MailboxTrouble';
import { DraftLines, useDrafts } from '../DraftLines';
import { correspondentOf, subjectOf } from '../queries';
import { useReopen } from '../useDone';
import { useEmlImport } from '../useEmlImport';
import { useFileDrop } from '../useFileDrop';
import { InboxEmpty } from './InboxEmpty';
import { InboxFilters } from './InboxFilters';
import { InboxList } from './InboxList';
import { OpenConversation } from './OpenConversation';
import { useInbox } from './useInbox';
import { useKeys } from '../../../ui/useKeys';

export function InboxPage() {
  const inbox = useInbox();
  const { view, q, query, list } = inbox;
  const navigate = useNavigate();
  const hasTwoPanes = useMediaQuery((theme) => theme.breakpoints.up('lg'), { noSsr: true });
  const openId =
    Number(/^\d{1,9}$/.exec(useMatch('/inbox/:id/show')?.params.id ?? '')?.[0]) || undefined;
  const drafts = useDrafts({}).data;
  const rows = list.data ?? [];
  const [lastDone, setLastDone] = useState<ConversationDto>();

  const show = (id?: number, replace = false) =>
    void navigate(`/inbox${id ? `/${id}/show` : ''}${query}`, { replace });
  const at = rows.findIndex(({ id }) => id === openId);
  const showNext = () => show(at < 0 ? undefined : (rows[at + 1] ?? rows[at - 1])?.id, true);
  const step = (by: number) => rows[at + by] && show(rows[at + by]?.id, openId !== undefined);
  useKeys({ j: () => step(1), k: () => step(-1) });
  const importing = useEmlImport(show);
  const drop = useFileDrop((files) => importing.mutate(files));

  const conversation = openId && (
    <OpenConversation
      key={openId}
      id={openId}
      onDeleted={showNext}
      onDone={(before) => {
        setLastDone(before);
        showNext();
      }}
    />
  );
  const undo = lastDone && (
    <UndoDone key={lastDone.id} before={lastDone} onUndo={show} onEnd={setLastDone} />
  );
  if (conversation && !hasTwoPanes) {
    return (
      <Page
        title={rows[at] ? correspondentOf(rows[at]) : 'Conversation'}
        back={{ to: `/inbox${query}`, label: 'Inbox' }}
      >
        {conversation}
        {undo}
      </Page>
    );
  }

  const isEmpty = view === 'drafts' ? drafts?.length === 0 : list.data?.length === 0;
  const actions = (
    <>
      <FileButton
        label="Add .eml"
        accept=".eml"
        isBusy={importing.isPending}
        onChoose={(file) => importing.mutate([file])}
      />
      {view === 'everything' && !isEmpty && <ExportButton q={q} />}
    </>
  );
  const side = isEmpty ? (
    <InboxEmpty inbox={inbox} />
  ) : list.data ? (
    <InboxList inbox={inbox} openId={openId} isBesideOpen={hasTwoPanes} />
  ) : (
    !list.error && <Placeholder />
  );
  return (
    <Box {...drop.props} sx={{ ...drop.style }}>
      <Page title="Inbox" subtitle="Conversations that await an answer." actions={actions}>
        <MailboxTrouble />
        <InboxFilters inbox={inbox} drafts={drafts?.length} />
        {list.error && <LoadFailure error={list.error} retry={list.refetch} />}
        {view === 'drafts' && !isEmpty ? (
          <Card component={Stack} spacing={1} sx={{ p: 1.5 }}>
            <DraftLines drafts={drafts} />
          </Card>
        ) : hasTwoPanes && (openId ?? !isEmpty) ? (
          <Box
            sx={{
              display: 'grid',
              gridTemplateColumns: '380px minmax(0, 1fr)',
              gap: 2,
              alignItems: 'start',
            }}
          >
            {side}
            <Box
              sx={{
                position: 'sticky',
                top: 16,
                maxHeight: 'calc(100vh - 32px)',
                overflowY: 'auto',
              }}
            >
              {conversation ?? <KeysHint />}
            </Box>
          </Box>
        ) : (
          side
        )}
        {undo}
      </Page>
    </Box>
  );
}

const KeysHint = () => (
  <Card sx={{ py: 10, textAlign: 'center' }}>
    <SecondaryText>Choose a conversation, or press J.</SecondaryText>
    <SecondaryText>J and K move down and up, R replies, and E marks it as done.</SecondaryText>
  </Card>
);

function ExportButton({ q }: { q: string }) {
  if (!useCan('export', 'messages')) return null;
  return (
    <Button
      href={`/api/admin/messages/export?filter=${encodeURIComponent(JSON.stringify({ q }))}`}
      download
    >
      <FileDown /> Export
    </Button>
  );
}

interface UndoProps {
  before: ConversationDto;
  onUndo: (id: number) => void;
  onEnd: (none: undefined) => void;
}

function UndoDone({ before, onUndo, onEnd }: UndoProps) {
  const reopen = useReopen();
  useEffect(() => {
    const timer = setTimeout(() => onEnd(undefined), 6_000);
    return () => clearTimeout(timer);
  }, [onEnd]);
  function undo() {
    reopen.mutate(before);
    onUndo(before.id);
    onEnd(undefined);
  }
  return (
    <UndoBars>
      <UndoBar onUndo={undo}>Done: {subjectOf(before)}</UndoBar>
    </UndoBars>
  );
}
