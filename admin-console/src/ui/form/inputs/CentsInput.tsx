import { toCents, toDollars } from '@firstday/backend/money';
import type { TextInputProps } from 'react-admin';
import { DollarsInput } from './DollarsInput';

/** Typed in dollars, held in cents. */
export const CentsInput = (props: TextInputProps) => (
  <DollarsInput unit={{ fromDollars: toCents, toDollars }} {...props} />
);
