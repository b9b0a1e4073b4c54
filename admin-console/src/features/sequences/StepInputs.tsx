import type { TemplateDto } from '@firstday/backend/api';
import { useEffect } from 'react';
import { useGetList } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { requiredText } from '../../ui/form/validators';
import { LoadFailure } from '../../ui/LoadFailure';
import { ALL_BY_NAME } from './queries';

const KINDS = [
  { id: 'email', name: 'Send an email' },
  { id: 'follow_up', name: 'Set a follow-up' },
];

const ADDED = { id: null, kind: 'email', waitDays: 2, templateId: null, description: null };

export function StepInputs({ at }: { at: string }) {
  const { setValue, getValues } = useFormContext();
  const kind = useWatch({ name: `${at}.kind` }) as string | undefined;
  // A step is added blank.
  useEffect(() => {
    if (!getValues(`${at}.kind`)) setValue(at, ADDED, { shouldDirty: true });
  }, [at, getValues, setValue]);
  return (
    <>
      <InputRow>
        <WholeInput
          source={`${at}.waitDays`}
          label="Business days to wait"
          min={0}
          max={60}
          validate={requiredText('The wait is required')}
        />
        <OneOfInput source={`${at}.kind`} label="Then" choices={KINDS} />
      </InputRow>
      {kind === 'follow_up' ? (
        <Input
          source={`${at}.description`}
          label="What to do"
          validate={requiredText('Say what the follow-up is for')}
        />
      ) : (
        <TemplateInput source={`${at}.templateId`} />
      )}
    </>
  );
}

function TemplateInput({ source }: { source: string }) {
  const id = useWatch({ name: source }) as number | null;
  const { data, isPending, error, refetch } = useGetList<TemplateDto>('templates', {
    ...ALL_BY_NAME,
    filter: { channel: 'email' },
  });
  if (error && !data) return <LoadFailure error={error} retry={refetch} />;
  const subject = data?.find((one) => one.id === id)?.subject;
  const hint = data?.length === 0 && 'There are none yet. Write one under Templates first.';
  return (
    <OneOfInput
      source={source}
      label="Template"
      choices={data ?? []}
      isPending={isPending}
      helperText={subject ? `Subject: ${subject}` : hint}
    />
  );
}
