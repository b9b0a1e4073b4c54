import { LIMITS } from '@firstday/backend/limits';
import { useId, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { CHECK_PHONE, usePhoneDoubt } from '../usePhoneDoubt';
import { useField } from './useField';

const FIELD = { name: 'phone', label: 'Phone Number', required: 'Phone number is required' };
/** A message that came at once would move the button being pressed. */
const AFTER_LEAVING = 400;

export function PhoneField() {
  const id = useId();
  const { control, frame } = useField(FIELD, LIMITS.shortText);
  const phone = String(useWatch({ name: 'phone' }) ?? '');
  const [leftAs, setLeftAs] = useState<string>();
  // Half a number is not questioned while it is being typed.
  const isShown = usePhoneDoubt(phone) && (phone === leftAs || /\p{L}/u.test(phone));
  return frame(
    <>
      <input
        type="tel"
        autoComplete="tel"
        {...control}
        aria-describedby={control['aria-describedby'] ?? id}
        onBlur={(event) => {
          void control.onBlur(event);
          setTimeout(setLeftAs, AFTER_LEAVING, event.target.value);
        }}
      />
      <p id={id} className="field-doubt" aria-live="polite">
        {isShown && CHECK_PHONE}
      </p>
    </>,
  );
}
