import type { DraftDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { useRef, useState } from 'react';
import { api, messageOf, statusOf } from '../../../api/http';
import type { Target } from '../../../ui/useComposer';

export type Content = Pick<DraftDto, 'to' | 'cc' | 'subject' | 'html'>;

export const contentOf = ({ to, cc, subject, html }: Partial<Record<keyof Content, unknown>>) =>
  ({ to: to ?? [], cc: cc ?? [], subject: subject ?? '', html: html ?? '' }) as Content;

/** Keeps a draft on the server. Its calls run one after another, so that the last one stands. */
export function useDraft(target: Target, replyToId: number | null, existing?: DraftDto) {
  const [draft, setDraft] = useState(existing);
  const [problem, setProblem] = useState<string>();
  const id = useRef(existing?.id);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const isOver = useRef(false);

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.current.then(work);
    queue.current = result.catch(() => undefined);
    return result;
  }

  async function write(content: Content) {
    try {
      const about = target.type === 'conversation' ? undefined : target;
      const saved = id.current
        ? await api.put('/api/admin/drafts/{id}', { path: { id: id.current }, body: content })
        : await api.post('/api/admin/drafts', { body: { ...content, about, replyToId } });
      id.current = saved.id;
      setDraft(saved);
      setProblem(undefined);
      return { id: saved.id };
    } catch (error) {
      // It was sent or discarded in another tab. What is here becomes a new draft.
      if (statusOf(error) === 404) {
        id.current = undefined;
        setDraft(undefined);
      }
      setProblem(messageOf(error));
      throw error;
    }
  }

  return {
    draft,
    problem,
    save: (content: Content) => inTurn(async () => isOver.current || write(content)),
    /** Saves first, so that what is sent is what is on screen. */
    send: (content: Content, sendAt?: string) =>
      inTurn(async () => {
        const path = await write(content);
        const scheduled = await api.post('/api/admin/drafts/{id}/send', { path, body: { sendAt } });
        isOver.current = true;
        return scheduled;
      }),
    discard: () =>
      inTurn(async () => {
        if (id.current) await api.delete('/api/admin/drafts/{id}', { path: { id: id.current } });
        isOver.current = true;
      }),
    attach: (content: Content, file: File) =>
      inTurn(async () => {
        if (file.size > LIMITS.attachmentMegabytes * 1e6)
          throw new Error(
            `${file.name} is larger than the limit of ${LIMITS.attachmentMegabytes} MB.`,
          );
        const path = await write(content);
        setDraft(await api.post('/api/admin/drafts/{id}/attachments', { path, form: { file } }));
      }),
    detach: (attachmentId: number) =>
      inTurn(async () => {
        const path = { id: id.current ?? 0, attachmentId };
        setDraft(await api.delete('/api/admin/drafts/{id}/attachments/{attachmentId}', { path }));
      }),
  };
}

export type DraftKeeping = ReturnType<typeof useDraft>;
