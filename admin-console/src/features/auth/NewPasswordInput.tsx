import { LIMITS } from '@firstday/backend/limits';
import { minLength, type TextInputProps } from 'react-admin';
import { requiredText } from '../../ui/form/validators';
import { PasswordInput } from './PasswordInput';

type Props = Partial<TextInputProps>;

const TOO_SHORT = `Password must be at least ${LIMITS.passwordMin} characters`;

export const NewPasswordInput = (props: Props) => (
  <PasswordInput
    autoComplete="new-password"
    placeholder={`Minimum ${LIMITS.passwordMin} characters`}
    validate={[requiredText(TOO_SHORT), minLength(LIMITS.passwordMin, TOO_SHORT)]}
    {...props}
  />
);
