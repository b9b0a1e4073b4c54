import { colours } from '@firstday/backend/brand';
import { Box, Dialog, DialogContent, DialogTitle, IconButton, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useRef } from 'react';
import { NavigationType, useBlocker } from 'react-router-dom';
import { api } from '../../../api/http';
import { DraftScope } from '../../../ui/form/DraftScope';
import { LoadFailure } from '../../../ui/LoadFailure';
import { Notice } from '../../../ui/Notice';
import { Placeholder } from '../../../ui/Placeholder';
import { SecondaryText } from '../../../ui/SecondaryText';
import { formatDateTime } from '../../../ui/time';
import type { Leaving, Opening } from '../../../ui/useComposer';
import { useIsNarrow } from '../../../ui/useIsNarrow';
import { filterFor, isSameTarget, targetOf } from '../queries';
import { ComposerForm, type Start } from './ComposerForm';
import { contentOf } from './useDraft';

type Props = Opening & { onClose: () => void; onSend: (leaving: Leaving) => void };

async function load({ target, to, draftId, content }: Opening) {
  const [blank, all, about] = await Promise.all([
    api.get('/api/admin/blank-drafts/{type}/{id}', { path: target }),
    api.get('/api/admin/drafts', { query: { filter: JSON.stringify(filterFor(target)) } }),
    target.type === 'conversation'
      ? api
          .get('/api/admin/conversations/{id}', { path: { id: target.id } })
          .then((one) => one.about)
      : target,
  ]);
  const drafts = all.filter((one) => isSameTarget(targetOf(one), target));
  const draft = drafts.find((one) =>
    draftId ? one.id === draftId && !one.sendAt : !one.sendAt && (!to || one.to.includes(to)),
  );
  const initial = contentOf(draft ?? { ...blank, ...content, ...(to && { to: [to] }) });
  const start: Start = { blank, draft, about, initial };
  return { start, scheduled: drafts.filter(({ sendAt }) => sendAt) };
}

/** It fills a phone's screen, so Back is how people leave it. */
function useBackCloses(close: () => void) {
  const blocker = useBlocker(({ historyAction }) => historyAction === NavigationType.Pop);
  const onBack = useEffectEvent(() => {
    blocker.reset?.();
    close();
  });
  useEffect(() => {
    if (blocker.state === 'blocked') onBack();
  }, [blocker.state]);
}

export function Composer({ onClose, onSend, ...opening }: Props) {
  const { target } = opening;
  const isNarrow = useIsNarrow();
  const leave = useRef<() => void>(null);
  // Read once for each opening: a reload must not replace what is being typed.
  const { data, error, refetch } = useQuery({
    queryKey: ['composer', useId()],
    queryFn: () => load(opening),
    staleTime: 'static',
    gcTime: 0,
  });
  const close = () => (leave.current ?? onClose)();
  useBackCloses(close);
  const blank = data?.start.blank;
  const verb = target.type === 'conversation' ? 'Reply to' : 'Email';
  return (
    <Dialog
      open
      maxWidth="sm"
      fullScreen={isNarrow}
      onClose={(_, reason) => reason === 'escapeKeyDown' && close()}
      slotProps={{ paper: { sx: isNarrow ? { m: 0, width: '100%' } : { maxWidth: 680 } } }}
    >
      <DialogTitle sx={{ pr: 7, pb: 0.5, pl: { xs: 2, md: 3 } }}>
        {blank ? `${verb} ${blank.name ?? blank.to[0] ?? ''}` : 'Email'}
      </DialogTitle>
      <DialogContent
        sx={{
          display: 'grid',
          gridTemplateColumns: '100%',
          gridAutoRows: 'max-content',
          pb: 0,
          gap: 1.5,
          px: { xs: 2, md: 3 },
        }}
      >
        {error && <LoadFailure error={error} retry={refetch} />}
        {!data && !error && <Placeholder />}
        {data && blank && (
          <>
            <SecondaryText>
              From {blank.from}
              {!blank.isAnswerRead &&
                !blank.isHeld &&
                '. Answers show in Firstday once you connect your mailbox.'}
            </SecondaryText>
            {blank.context && <Context text={blank.context} />}
            {data.scheduled.map(({ id, writerName, subject, sendAt }) => (
              <Notice key={id} severity="info">
                {writerName} has “{subject}” set to go on {formatDateTime(sendAt ?? '')}.
              </Notice>
            ))}
            {data.start.draft?.problem && (
              <Notice severity="warning">This was not sent: {data.start.draft.problem}</Notice>
            )}
            <DraftScope value={`${target.type} ${target.id}`}>
              <ComposerForm {...{ target, leave, onClose, onSend }} start={data.start} />
            </DraftScope>
          </>
        )}
      </DialogContent>
      <IconButton
        aria-label="Close"
        onClick={close}
        sx={{ position: 'absolute', top: 18, right: 14 }}
      >
        <X />
      </IconButton>
    </Dialog>
  );
}

/** What is being answered, since the dialog covers the page that shows it. */
const Context = ({ text }: { text: string }) => (
  <Box
    role="region"
    aria-label="What they wrote"
    tabIndex={0}
    sx={{
      maxHeight: 124,
      px: 1.5,
      py: 1,
      overflow: 'auto',
      borderLeft: `3px solid ${colours.lineStrong}`,
      bgcolor: colours.paper,
    }}
  >
    <Typography sx={{ whiteSpace: 'pre-wrap' }}>{text.replace(/\n{2,}/g, '\n')}</Typography>
  </Box>
);
