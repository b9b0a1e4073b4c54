import { LIMITS } from '@firstday/backend/limits';
import { useState } from 'react';
import { useCall } from '../ui/useCall';

interface NumberFormProps {
  phone: string;
  onSave: (phone: string) => Promise<void>;
}

/** For a call that was booked with no number to ring. */
export function NumberForm({ phone, onSave }: NumberFormProps) {
  const [typed, setTyped] = useState(phone);
  const { run, isBusy, error } = useCall();
  return (
    <form
      className="card form call-number"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) run(() => onSave(typed));
      }}
    >
      <div className="field">
        <label htmlFor="phone">Number to ring</label>
        <input
          id="phone"
          type="tel"
          autoComplete="tel"
          maxLength={LIMITS.shortText}
          value={typed}
          aria-describedby="phone-doubt"
          onChange={({ target }) => setTyped(target.value)}
        />
        <p id="phone-doubt" className={error ? 'field-error' : 'field-doubt'} aria-live="polite">
          {error?.message ?? `“${phone}” doesn’t look like a phone number. Please check it.`}
        </p>
      </div>
      <button type="submit" className="button button-main" aria-disabled={isBusy}>
        Save number
      </button>
    </form>
  );
}
