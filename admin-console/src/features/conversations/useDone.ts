import type { ConversationDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

const setDoneThrough = (id: number, doneThroughId: number) =>
  api.put('/api/admin/conversations/{id}', { path: { id }, body: { doneThroughId } });

/** Marks only what was on screen, so a message that has just come still waits. */
export const useDone = (onDone?: (before: ConversationDto) => void) =>
  useAction(
    async (before: ConversationDto) => ({
      before,
      after: await setDoneThrough(before.id, before.lastMessageId),
    }),
    {
      failure: 'Failed to mark it as done',
      success: ({ after }) =>
        after.awaitingSince
          ? 'Another message has just come, so it still waits'
          : onDone
            ? undefined
            : 'Marked as done',
      onDone: ({ before, after }) => !after.awaitingSince && onDone?.(before),
    },
  );

export const useReopen = () =>
  useAction(
    ({ id, doneThroughId = 0 }: { id: number; doneThroughId?: number }) =>
      setDoneThrough(id, doneThroughId),
    {
      failure: 'Failed to reopen the conversation',
      success: ({ awaitingSince }) =>
        awaitingSince ? 'It awaits an answer again' : 'Every message in it has been answered',
    },
  );
