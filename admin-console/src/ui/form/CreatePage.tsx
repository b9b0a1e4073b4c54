import type { ReactNode } from 'react';
import { CreateBase, Form, type RaRecord, useResourceContext } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { Page } from '../Page';
import { FormBody } from './FormBody';
import { FormCard } from './FormCard';
import { UnsavedGuard } from './UnsavedGuard';
import { useSaving } from './useSaving';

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
