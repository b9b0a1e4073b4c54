import { Dialog, DialogContent, DialogTitle, Typography } from '@mui/material';
import { type ReactNode, useEffect, useState } from 'react';
import { OptionalResourceContextProvider, RecordContext, useResourceContext } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { fieldErrorsOf } from '../../api/http';
import { useStayOpen } from '../DialogHost';
import { Notice } from '../states';
import { useToast } from '../Toasts';
import { useReload } from '../useAction';
import { isStale, problemOf, reasonFor } from './failures';
import { FormBody, type FormButtons } from './FormBody';
import { MergingForm } from './MergingForm';
import { useHasEdits } from './useHasEdits';

interface ActionFormProps<Values> extends FormButtons {
  /** If these change while the form is open, the fields that were not touched follow them. */
  defaultValues?: Partial<Values>;
  submit: (values: Values) => Promise<unknown>;
  /** The heading of the toast that gives the server's reason. */
  failure: string;
  /** Lays the form out beside something that reads its values. */
  frame?: (form: ReactNode) => ReactNode;
  children: ReactNode;
}

/** A form for a call that is not a plain save. A failure leaves all that was typed in place. */
export function ActionForm<Values>({
  defaultValues,
  submit,
  failure,
  frame = (form) => form,
  ...body
}: ActionFormProps<Values>) {
  const toast = useToast();
  const reload = useReload();
  const resource = useResourceContext() ?? 'staff';
  const [problem, setProblem] = useState<string>();

  async function onSubmit(values: FieldValues) {
    setProblem(undefined);
    try {
      await submit(values as Values);
      void reload();
      return undefined;
    } catch (error) {
      const reloading = reload();
      // The next save needs the record as it now is.
      if (isStale(error)) await reloading;
      toast.failure(failure, reasonFor(error));
      setProblem(problemOf(error));
      return fieldErrorsOf(error);
    }
  }

  return (
    <OptionalResourceContextProvider value={resource}>
      <RecordContext value={undefined}>
        <MergingForm saved={defaultValues} onSubmit={onSubmit}>
          {frame(<FormBody {...body} problem={problem} />)}
        </MergingForm>
      </RecordContext>
    </OptionalResourceContextProvider>
  );
}

interface FormDialogProps<Values> extends Omit<ActionFormProps<Values>, 'onCancel'> {
  title: string;
  intro?: ReactNode;
  /** For inputs that sit side by side. */
  isRoomy?: boolean;
  onClose: () => void;
}

/** The dialog for anything typed. Only saving or its Cancel button lets go of the text. */
export function FormDialog<Values>({
  title,
  intro,
  isRoomy,
  onClose,
  submit,
  children,
  ...form
}: FormDialogProps<Values>) {
  const [hasEdits, setHasEdits] = useState(false);
  const [didPressEscape, setPressedEscape] = useState(false);
  const [isSaved, setSaved] = useState(false);
  useStayOpen(isSaved ? undefined : hasEdits ? 'back' : 'screen');

  async function save(values: Values) {
    setPressedEscape(false);
    await submit(values);
    setSaved(true);
  }
  const onEscape = () => (hasEdits ? setPressedEscape(true) : onClose());

  return (
    <Dialog
      open
      {...(isRoomy && { maxWidth: 'sm' })}
      onClose={(_, reason) => reason === 'escapeKeyDown' && onEscape()}
      onClick={(event) => event.stopPropagation()}
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        {intro && (
          <Typography color="textSecondary" sx={{ mb: 2 }}>
            {intro}
          </Typography>
        )}
        <ActionForm {...form} submit={save} onCancel={onClose}>
          {children}
          <EditWatch onChange={setHasEdits} />
          {didPressEscape && hasEdits && (
            <Notice severity="info" role="status">
              This is not saved yet. To discard it, press {form.cancelLabel ?? 'Cancel'}.
            </Notice>
          )}
        </ActionForm>
      </DialogContent>
    </Dialog>
  );
}

function EditWatch({ onChange }: { onChange: (hasEdits: boolean) => void }) {
  const hasEdits = useHasEdits();
  useEffect(() => onChange(hasEdits), [hasEdits, onChange]);
  return null;
}
