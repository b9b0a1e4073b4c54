import { LIMITS } from '@firstday/backend/limits';
import { useField } from './useField';

const EMAIL = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)*\.[^\s@.]{2,}$/;
const INVALID_EMAIL = 'Please enter a valid email';

export function EmailField() {
  const field = { name: 'email', label: 'Email Address', required: INVALID_EMAIL };
  const { control, frame } = useField(field, LIMITS.email, EMAIL);
  return frame(<input type="email" autoComplete="email" spellCheck={false} {...control} />);
}
