import type { PhoneScreenDto } from '@firstday/backend/api';
import { labelOf } from '@firstday/backend/phone-screens';
import { queryOptions, skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { api } from '../../api/http';
import { useToast } from '../../ui/useToast';
import { type Edit, ScreenEditor } from './screen-editor';

/** Often enough to see what a colleague is typing. */
const REFRESH_EVERY = 5_000;

export const screenQuery = (id: number | null) =>
  queryOptions({
    queryKey: ['phone-screen', id],
    queryFn: id
      ? () => api.get('/api/admin/applications/{id}/phone-screen', { path: { id } })
      : skipToken,
  });

export const useScreen = (id: number) =>
  useQuery({ ...screenQuery(id), refetchInterval: REFRESH_EVERY });

/** Whether anything has been typed. Pay and notice that were known beforehand do not count. */
export function useHasAnswers(screen: PhoneScreenDto | undefined): boolean {
  const editor = screen && ScreenEditor.of(screen.applicationId);
  return useSyncExternalStore(editor?.subscribe ?? NEVER, () => {
    if (!screen || !editor) return false;
    const fields = [...screen.entries.map(({ field }) => field), ...Object.keys(editor.edits())];
    return fields.some((field) => {
      const { edit, stored } = stateOf(screen, field, editor.edits()[field]);
      return Boolean(edit ? edit.value : stored?.value && stored.revision > 0);
    });
  });
}

const NEVER = () => () => undefined;

/** Saves what is left, and puts the screen in history. */
export async function finishScreen(id: number, isScreened = false): Promise<void> {
  const editor = ScreenEditor.of(id);
  await editor.flush();
  const [field] = editor.unsaved()[0] ?? [];
  if (field) throw new Error(`In the phone screen, “${labelOf(field)}” is not saved yet.`);
  await api.post('/api/admin/applications/{id}/phone-screen/finish', {
    path: { id },
    body: { isScreened },
  });
}

/** `refresh` fetches a colleague's value, when it has clashed with one's own. */
export function useEditor({ applicationId, fullName }: PhoneScreenDto, refresh: () => unknown) {
  const toast = useToast();
  const [editor] = useState(() => ScreenEditor.of(applicationId));
  useEffect(() => {
    editor.whenTroubled(({ state, problem = '' }) => {
      if (state === 'conflict') refresh();
      if (editor.isOnScreen()) return;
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

/** What someone typed stands until something newer has been saved. */
function stateOf({ entries }: PhoneScreenDto, field: string, own: Edit | undefined) {
  const stored = entries.find((entry) => entry.field === field);
  const isOvertaken = own?.state === 'saved' && (stored?.revision ?? 0) > own.revision;
  return { stored, edit: isOvertaken ? undefined : own };
}

/** A field as this person should see it. */
export function useField({ screen, editor }: Editing, field: string) {
  const own = useSyncExternalStore(editor.subscribe, () => editor.edits()[field]);
  const { edit, stored } = stateOf(screen, field, own);
  const { value = '', revision = 0 } = edit ?? stored ?? {};
  return { value, edit, stored, type: (typed: string) => editor.type(field, typed, revision) };
}

export type Field = ReturnType<typeof useField>;
