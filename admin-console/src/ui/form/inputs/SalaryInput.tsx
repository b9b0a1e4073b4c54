import type { TextInputProps } from 'react-admin';
import { DOLLAR_SIGN } from './DollarsInput';
import { Input } from './Input';

/** Takes `85k` and `$85,000` too. Anything else stays as typed, for the server to refuse. */
function parseSalary(text: string) {
  const plain = text.replace(/[$,\s]/g, '');
  if (/^\d+(\.\d+)?k$/i.test(plain)) return Math.round(parseFloat(plain) * 1_000);
  return /^\d+$/.test(plain) ? Number(plain) : plain || null;
}

export const SalaryInput = (props: TextInputProps) => (
  <Input parse={parseSalary} slotProps={DOLLAR_SIGN} {...props} />
);
