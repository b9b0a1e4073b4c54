import type { TextInputProps } from 'react-admin';
import { DollarsInput } from './DollarsInput';

/** Held in whole dollars. */
export const SalaryInput = (props: TextInputProps) => (
  <DollarsInput unit={{ fromDollars: Math.round, toDollars: Number }} step={null} {...props} />
);
