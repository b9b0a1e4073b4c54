/** The forms of react-admin's create and edit screens. Both save before they say that they have. */
import { Card } from '@mui/material';
import { type ReactNode, useState } from 'react';
import {
  CreateBase,
  EditBase,
  Form,
  type RaRecord,
  useEditContext,
  useResourceContext,
} from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router-dom';
import { fieldErrorsOf } from '../../api/http';
import { Page } from '../Page';
import { RecordFailure } from '../record/RecordPage';
import { Placeholder } from '../states';
import { useToast } from '../Toasts';
import { useReload } from '../useAction';
import { isStale, problemOf, reasonFor } from './failures';
import { FormBody } from './FormBody';
import { MergingForm } from './MergingForm';
import { UnsavedGuard } from './UnsavedGuard';

export const FormCard = ({ children }: { children: ReactNode }) => (
  <Card sx={{ maxWidth: 720, p: { xs: 2, sm: 3 } }}>{children}</Card>
);

function useSaving<T>(
  failure: string,
  success: (record: T) => string,
  next: (record: T) => string | undefined,
) {
  const toast = useToast();
  const reload = useReload();
  const navigate = useNavigate();
  const [problem, setProblem] = useState<string>();
  const [saves, setSaves] = useState(0);
  const mutationOptions = {
    onSuccess(record: T) {
      setProblem(undefined);
      toast.success(success(record));
      const path = next(record);
      if (path) void navigate(path, { replace: true });
      else setSaves((count) => count + 1);
      void reload();
    },
    onError(error: unknown) {
      toast.failure(failure, reasonFor(error));
      setProblem(problemOf(error));
      if (isStale(error) || !fieldErrorsOf(error)) void reload();
    },
  };
  return { problem, saves, mutationOptions };
}

interface CreatePageProps<T> {
  title: string;
  label: string;
  incomplete?: string;
  failure: string;
  success: (record: T) => string;
  defaultValues?: Partial<T>;
  /** Go to the list afterwards, and not to the new record. */
  endsAtList?: boolean;
  children: ReactNode;
}

export function CreatePage<T extends RaRecord>(props: CreatePageProps<T>) {
  const { title, failure, success, defaultValues, endsAtList, ...body } = props;
  const list = `/${useResourceContext() ?? ''}`;
  const navigate = useNavigate();
  const { problem, mutationOptions } = useSaving(failure, success, ({ id }) =>
    endsAtList ? list : `${list}/${id}/show`,
  );
  return (
    <CreateBase<T, T> mutationOptions={mutationOptions}>
      <Page title={title}>
        <FormCard>
          <Form<FieldValues>
            defaultValues={defaultValues}
            noValidate
            disableInvalidFormNotification
          >
            <UnsavedGuard />
            <FormBody {...body} problem={problem} onCancel={() => void navigate(list)} />
          </Form>
        </FormCard>
      </Page>
    </CreateBase>
  );
}

interface EditFormProps {
  noun: string;
  id?: string;
  /** Where saving and cancelling lead. With none, the form stays. */
  next?: string;
  children: ReactNode;
}

export function EditForm({ noun, id, next, children }: EditFormProps) {
  const { problem, saves, mutationOptions } = useSaving(
    `Failed to save ${noun}`,
    () => 'Changes saved',
    () => next,
  );
  const navigate = useNavigate();
  return (
    <EditBase
      id={id}
      mutationMode="pessimistic"
      mutationOptions={mutationOptions}
      redirectOnError={false}
      queryOptions={{ onError: () => undefined }}
    >
      <RecordForm key={saves} noun={noun}>
        <UnsavedGuard />
        <FormBody
          label="Save Changes"
          problem={problem}
          onCancel={next ? () => void navigate(next) : undefined}
        >
          {children}
        </FormBody>
      </RecordForm>
    </EditBase>
  );
}

function RecordForm({ noun, children }: { noun: string; children: ReactNode }) {
  const { record, error, refetch } = useEditContext<RaRecord>();
  if (record)
    return (
      <FormCard>
        <MergingForm saved={record}>{children}</MergingForm>
      </FormCard>
    );
  return error ? <RecordFailure noun={noun} error={error} retry={refetch} /> : <Placeholder />;
}

export function EditPage({
  noun,
  endsAtList,
  children,
}: {
  noun: string;
  endsAtList?: boolean;
  children: ReactNode;
}) {
  const list = `/${useResourceContext() ?? ''}`;
  const { id = '' } = useParams();
  return (
    <Page title={`Edit ${noun}`}>
      <EditForm noun={noun} next={endsAtList ? list : `${list}/${id}/show`}>
        {children}
      </EditForm>
    </Page>
  );
}
