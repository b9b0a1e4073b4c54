import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { api } from '../../../api/http';
import { UndoBar, UndoBars } from '../../../ui/UndoBar';
import { useAction, useReload } from '../../../ui/useAction';
import type { Leaving, Opening } from '../../../ui/useComposer';
import { useToast } from '../../../ui/useToast';
import { targetOf } from '../queries';

interface Props {
  onUndo: (opening: Opening) => void;
  onEnd: (draftId: number) => void;
}

export function SendingBars({ leaving, ...props }: Props & { leaving: Leaving[] }) {
  return (
    <UndoBars>
      {leaving.map((one) => (
        <SendingBar key={one.draft.id} {...one} {...props} />
      ))}
    </UndoBars>
  );
}

/** The server keeps the time, so the email goes even if this tab is closed. */
function SendingBar({ draft, isHeld, onUndo, onEnd }: Props & Leaving) {
  const { id, sendAt } = draft;
  const toast = useToast();
  const reload = useReload();
  const undo = useAction(() => api.post('/api/admin/drafts/{id}/cancel', { path: { id } }), {
    failure: 'Too late to undo',
    onDone() {
      onEnd(id);
      onUndo({ target: targetOf(draft), draftId: id });
    },
  });
  // As a list, since a draft that has gone is an empty one and not an error.
  const { data } = useQuery({
    queryKey: ['leaving', id, sendAt],
    queryFn: () => api.get('/api/admin/drafts', { query: { filter: JSON.stringify({ id }) } }),
    refetchInterval: 1_000,
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
  const hasEnded = data !== undefined && !data[0]?.sendAt && undo.isIdle;
  const end = useEffectEvent(async () => {
    const problem = data?.[0]?.problem;
    if (problem) toast.failure('The email was not sent', problem);
    else if (isHeld && !data?.[0])
      toast.failure(
        'The email is held in the Outbox',
        'No mail server or mailbox is set to send it.',
      );
    await reload();
    onEnd(id);
  });
  useEffect(() => {
    if (hasEnded || (undo.isError && data?.length === 0)) void end();
  }, [hasEnded, undo.isError, data?.length]);
  return <UndoBar onUndo={() => undo.mutate()}>Sending to {draft.to.join(', ')}</UndoBar>;
}
