import type { DraftDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { useRef, useState } from 'react';
import { api, messageOf, statusOf } from '../../../api/http';
import type { Target } from '../../../ui/useComposer';

export type Content = Pick<DraftDto, 'to' | 'cc' | 'subject' | 'html'>;

export const contentOf = ({ to, cc, subject, html }: Partial<Record<keyof Content, unknown>>) =>
  ({ to: to ?? [], cc: cc ?? [], subject: subject ?? '', html: html ?? '' }) as Content;

const CHANGED_ELSEWHERE = 'It was changed in another tab, so this one will be a separate draft.';

/** Keeps a draft on the server. Its calls run one after another, so that the last one stands. */
export function useDraft(target: Target, replyToId: number | null, existing?: DraftDto) {
  const [draft, showDraft] = useState(existing);
  const [problem, setProblem] = useState<string>();
  const held = useRef(existing);
  const written = useRef(existing && JSON.stringify(contentOf(existing)));
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const isOver = useRef(false);

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.current.then(work);
    queue.current = result.catch(() => undefined);
    return result;
  }

  function setDraft(saved?: DraftDto) {
    held.current = saved;
    showDraft(saved);
  }

  async function write(content: Content) {
    try {
      const about = target.type === 'conversation' ? undefined : target;
      const body = { ...content, replyToId };
      const saved = held.current
        ? await api.put('/api/admin/drafts/{id}', {
            path: { id: held.current.id },
            body: { ...body, updatedAt: held.current.updatedAt },
          })
        : await api.post('/api/admin/drafts', { body: { ...body, about } });
      written.current = JSON.stringify(content);
      setDraft(saved);
      setProblem(undefined);
      return { id: saved.id };
    } catch (error) {
      const status = held.current && statusOf(error);
      // It was sent, discarded or changed in another tab. What is here becomes a new draft.
      if (status === 404 || status === 409) {
        written.current = undefined;
        setDraft(undefined);
      }
      const cause = status === 409 ? new Error(CHANGED_ELSEWHERE) : error;
      setProblem(messageOf(cause));
      throw cause;
    }
  }

  return {
    draft,
    problem,
    save: (content: Content) =>
      inTurn(
        async () => isOver.current || written.current === JSON.stringify(content) || write(content),
      ),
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
        const id = held.current?.id;
        if (id) await api.delete('/api/admin/drafts/{id}', { path: { id } });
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
        const path = { id: held.current?.id ?? 0, attachmentId };
        setDraft(await api.delete('/api/admin/drafts/{id}/attachments/{attachmentId}', { path }));
      }),
  };
}

export type DraftKeeping = ReturnType<typeof useDraft>;
