import { LIMITS } from '@firstday/backend/limits';
import { CHECK_PHONE, usePhoneDoubt } from '../forms/usePhoneDoubt';

interface NumberToRingProps {
  label: string;
  value: string;
  onChange: (phone: string) => void;
  isMissing: boolean;
}

export function NumberToRing({ label, value, onChange, isMissing }: NumberToRingProps) {
  const isDoubtful = usePhoneDoubt(value);
  return (
    <div className="field">
      <label htmlFor="phone">{label}</label>
      <input
        id="phone"
        type="tel"
        autoComplete="tel"
        maxLength={LIMITS.shortText}
        value={value}
        aria-invalid={isMissing}
        aria-describedby="phone-error phone-doubt"
        onChange={({ target }) => onChange(target.value)}
      />
      <p id="phone-error" className="field-error" role="alert" hidden={!isMissing}>
        {isMissing && 'Phone number is required'}
      </p>
      <p id="phone-doubt" className="field-doubt" aria-live="polite">
        {isDoubtful && CHECK_PHONE}
      </p>
    </div>
  );
}
