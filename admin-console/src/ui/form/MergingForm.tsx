import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { Form, type FormProps } from 'react-admin';
import { type FieldValues, useFormContext } from 'react-hook-form';
import { isSame, merge } from './merge';

const KEEP_STATE = { keepErrors: true, keepIsSubmitted: true, keepSubmitCount: true };
// Not `keepDirtyValues`, which matches a list's entries by position and so undoes a removal.
const KEEP_VALUES = { ...KEEP_STATE, keepValues: true };

interface MergingFormProps extends Pick<FormProps<FieldValues>, 'onSubmit'> {
  /** The values to start from. When they change, the change is filled in around what was typed. */
  saved?: FieldValues;
  children: ReactNode;
}

export function MergingForm({ saved = {}, onSubmit, children }: MergingFormProps) {
  return (
    <Form<FieldValues>
      defaultValues={saved}
      onSubmit={onSubmit}
      resetOptions={KEEP_VALUES}
      noValidate
      disableInvalidFormNotification
    >
      <Merger saved={saved} />
      {children}
    </Form>
  );
}

function Merger({ saved }: { saved: FieldValues }) {
  const { getValues, reset } = useFormContext();
  const base = useRef(saved);
  const fillIn = useEffectEvent(() => {
    if (isSame(base.current, saved)) return;
    const merged = merge(base.current, getValues(), saved) as FieldValues;
    base.current = saved;
    reset(merged, { ...KEEP_STATE, keepDefaultValues: true });
  });
  useEffect(() => fillIn(), [saved]);
  return null;
}
