import { type ReactNode, useState } from 'react';
import { OptionalResourceContextProvider, RecordContext, useResourceContext } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { fieldErrorsOf } from '../../api/http';
import { useReload } from '../useAction';
import { useToast } from '../useToast';
import { isStale, problemOf, reasonFor } from './failures';
import { FormBody, type FormButtons } from './FormBody';
import { MergingForm } from './MergingForm';

export interface ActionFormProps<Values> extends FormButtons {
  /** If these change while the form is open, the fields that were not touched follow them. */
  defaultValues?: { [Field in keyof Values]?: Values[Field] | null };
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
