import type { ReactNode } from 'react';
import { EditBase, type RaRecord, useEditContext } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { Placeholder } from '../Placeholder';
import { RecordFailure } from '../record/RecordFailure';
import { FormBody } from './FormBody';
import { FormCard } from './FormCard';
import { MergingForm } from './MergingForm';
import { UnsavedGuard } from './UnsavedGuard';
import { useSaving } from './useSaving';

interface EditFormProps {
  noun: string;
  id?: string;
  /** Where saving and cancelling lead. With none, the form stays. */
  next?: string;
  /** What to say when a save leaves the record's `updatedAt` as it was. */
  unchanged?: string;
  children: ReactNode;
}

export function EditForm({ noun, id, next, unchanged, children }: EditFormProps) {
  const { problem, saves, mutationOptions } = useSaving<RaRecord>(
    `Failed to save ${noun}`,
    (saved, sent) =>
      unchanged && saved.updatedAt === (sent as RaRecord | undefined)?.updatedAt
        ? unchanged
        : 'Changes saved',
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
