import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { fieldErrorsOf, messageOf } from '../../../api/http';
import { drafts } from '../../form/drafts';
import { isSame } from '../../form/merge';
import { useLeaveWarning } from '../../useLeaveWarning';
import { useToast } from '../../useToast';
import { type FieldEdit, type Fields, useSaveField } from './useSaveField';

export interface FieldFormOptions {
  record: Fields;
  source: string;
  label: string;
  /** Unsaved typing is kept under this name, through a change of record or the end of a session. */
  draftName: string;
  onClose: (isSaved: boolean) => void;
}

/** A form of one field. */
export function useFieldForm({ record, source, label, draftName, onClose }: FieldFormOptions) {
  const toast = useToast();
  const saveField = useSaveField(record, source);
  const [start] = useState(() => {
    const kept = drafts.read(draftName);
    return kept ? (JSON.parse(kept) as FieldEdit) : { base: record[source], value: record[source] };
  });
  const [base, setBase] = useState(start.base);
  const [hasConflict, setConflict] = useState(false);
  const form = useForm({ defaultValues: { [source]: start.value }, shouldFocusError: false });
  const value: unknown = useWatch({ control: form.control, name: source });

  const draft = isSame(value, base) ? '' : JSON.stringify({ base, value });
  useEffect(() => drafts.write(draftName, draft), [draftName, draft]);
  useLeaveWarning(draft !== '');

  const state = useRef({ isSaving: false, isGone: false });
  const tellUnsaved = (reason: string) =>
    toast.failure(
      `${label} was not saved`,
      `${reason.replace(/\.?$/, '.')} Open the record again to correct it.`,
    );
  // The click that leaves a refused value can also take its reason off the screen.
  const onGone = useEffectEvent(() => {
    const reason = form.getFieldState(source).error?.message;
    if (reason && !state.current.isSaving && drafts.read(draftName)) tellUnsaved(reason);
  });
  useEffect(() => {
    const { current } = state;
    current.isGone = false;
    return () => {
      current.isGone = true;
      onGone();
    };
  }, []);

  function close(isSaved = false) {
    drafts.write(draftName, '');
    onClose(isSaved);
  }

  async function send(sent: unknown) {
    let reason = 'Someone else changed it while you were editing.';
    try {
      const conflict = await saveField({ base, value: sent });
      setConflict(conflict !== undefined);
      if (!conflict) {
        // What was typed while it was saving has yet to be.
        if (state.current.isGone || isSame(form.getValues(source), sent)) close(true);
        else setBase(sent);
        return;
      }
      setBase(conflict.theirs);
    } catch (error) {
      const errors = fieldErrorsOf(error) ?? {};
      reason = errors[source] ?? Object.values(errors)[0] ?? messageOf(error);
      form.setError(source, { message: reason });
    }
    if (state.current.isGone) tellUnsaved(reason);
  }

  async function save() {
    if (state.current.isSaving) return;
    if (isSame(form.getValues(source), base)) {
      close();
      return;
    }
    state.current.isSaving = true;
    await form.handleSubmit((values) => send(values[source]))();
    state.current.isSaving = false;
  }

  return { form, hasConflict, save, cancel: () => close() };
}
