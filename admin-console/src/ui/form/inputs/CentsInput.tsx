import { LIMITS } from '@firstday/backend/limits';
import { toCents, toDollars } from '@firstday/backend/money';
import type { NumberInputProps } from 'react-admin';
import { DollarsInput } from './DollarsInput';

/** Typed in dollars, held in cents. */
export const CentsInput = (props: NumberInputProps) => (
  <DollarsInput
    min={toDollars(LIMITS.feeMinCents)}
    format={(cents: unknown) => (typeof cents === 'number' ? String(toDollars(cents)) : '')}
    parse={(dollars: unknown) =>
      dollars === '' || dollars === null ? null : toCents(Number(dollars))
    }
    {...props}
  />
);
