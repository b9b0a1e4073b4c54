import type { PhoneScreenDto } from '@firstday/backend/api';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { api } from '../../api/http';
import { useToast } from '../../ui/useToast';
import { ScreenEditor } from './screen-editor';

/** Often enough to see what a colleague is typing. */
const REFRESH_EVERY = 5_000;

export const useScreen = (id: number) =>
  useQuery({
    queryKey: ['phone-screen', id],
    queryFn: () => api.get('/api/admin/applications/{id}/phone-screen', { path: { id } }),
    refetchInterval: REFRESH_EVERY,
  });

/** `refresh` fetches a colleague's value, when it has clashed with one's own. */
export function useEditor({ applicationId, fullName }: PhoneScreenDto, refresh: () => unknown) {
  const toast = useToast();
  const [editor] = useState(() => ScreenEditor.of(applicationId));
  useEffect(() => {
    editor.whenTroubled(({ state, problem = '' }) => {
      if (editor.isOnScreen()) return void (state === 'conflict' && refresh());
      const next = state === 'failed' ? 'Keep this tab open.' : 'Open it again to sort this out.';
      const detail = `${problem.replace(/\.$/, '')}. ${next}`;
      toast.failure(`${fullName}’s phone screen is not saved yet`, detail, 15_000);
    });
  });
  useEffect(() => () => void editor.flush(), [editor]);
  return editor;
}

export interface Editing {
  screen: PhoneScreenDto;
  editor: ScreenEditor;
}

/** A field as this person should see it: what they typed, until something newer has been saved. */
export function useField({ screen, editor }: Editing, field: string) {
  const own = useSyncExternalStore(editor.subscribe, () => editor.edits()[field]);
  const stored = screen.entries.find((entry) => entry.field === field);
  const isOvertaken = own?.state === 'saved' && (stored?.revision ?? 0) > own.revision;
  const edit = isOvertaken ? undefined : own;
  const { value = '', revision = 0 } = edit ?? stored ?? {};
  return { value, edit, stored, type: (typed: string) => editor.type(field, typed, revision) };
}

export type Field = ReturnType<typeof useField>;
