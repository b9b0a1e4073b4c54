import type { ReactNode } from 'react';
import { CreateBase, Form } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import type { Resource, RecordOf, CreateBodyOf } from '../../api/resources';
import { Page } from '../Page';
import { FormBody } from './FormBody';
import { FormCard } from './FormCard';
import { UnsavedGuard } from './UnsavedGuard';
import { useSaving } from './useSaving';

interface CreatePageProps<R extends Resource> {
  resource: R;
  title: string;
  label: string;
  incomplete?: string;
  failure: string;
  success: (record: RecordOf<R>) => string;
  defaultValues?: Partial<CreateBodyOf<R>>;
  /** Go to the list afterwards, and not to the new record. */
  endsAtList?: boolean;
  children: ReactNode;
}

export function CreatePage<R extends Resource>(props: CreatePageProps<R>) {
  const { resource, title, failure, success, defaultValues, endsAtList, ...body } = props;
  const list = `/${resource}`;
  const navigate = useNavigate();
  const { problem, mutationOptions } = useSaving<RecordOf<R>>(failure, success, ({ id }) =>
    endsAtList ? list : `${list}/${id}/show`,
  );
  return (
    <CreateBase<RecordOf<R>, RecordOf<R>> resource={resource} mutationOptions={mutationOptions}>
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
