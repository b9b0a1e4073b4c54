import { Dialog, DialogContent, DialogTitle, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import {
  Form,
  OptionalResourceContextProvider,
  RecordContext,
  useResourceContext,
} from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { fieldErrorsOf, messageOf } from '../../api/http';
import { useReload } from '../../api/useAction';
import { useToast } from '../../layout/Toasts';
import { FormBody, type FormButtons } from './FormBody';

interface ActionFormProps<Values> extends FormButtons {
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
  // Held from the start, or a reload in the background would reset the form.
  const [initialValues] = useState(defaultValues);

  async function onSubmit(values: FieldValues) {
    setProblem(undefined);
    try {
      await submit(values as Values);
      return undefined;
    } catch (error) {
      toast.failure(failure, messageOf(error));
      const errors = fieldErrorsOf(error);
      if (!Object.keys(errors ?? {}).some((field) => field in values)) setProblem(messageOf(error));
      return errors;
    } finally {
      void reload();
    }
  }

  return (
    <OptionalResourceContextProvider value={resource}>
      <RecordContext value={undefined}>
        <Form
          onSubmit={onSubmit}
          defaultValues={initialValues}
          noValidate
          disableInvalidFormNotification
        >
          {frame(<FormBody {...body} problem={problem} />)}
        </Form>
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

export function FormDialog<Values>({
  title,
  intro,
  isRoomy,
  onClose,
  ...form
}: FormDialogProps<Values>) {
  return (
    // A stray click outside must not throw away what was typed.
    <Dialog
      open
      {...(isRoomy && { maxWidth: 'sm' })}
      onClose={(_, reason) => reason !== 'backdropClick' && onClose()}
      onClick={(event) => event.stopPropagation()}
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        {intro && (
          <Typography color="textSecondary" sx={{ mb: 2 }}>
            {intro}
          </Typography>
        )}
        <ActionForm {...form} onCancel={onClose} />
      </DialogContent>
    </Dialog>
  );
}
