import { LIMITS } from '@firstday/backend/limits';
import { IconButton, InputAdornment } from '@mui/material';
import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { minLength, type TextInputProps } from 'react-admin';
import { Input, InputRow, isEmail, needs } from '../../ui/form/inputs';

type Props = Partial<TextInputProps>;

export function PasswordInput(props: Props) {
  const [isShown, setShown] = useState(false);
  const toggle = (
    <InputAdornment position="end">
      <IconButton
        data-repeatable
        edge="end"
        aria-label={isShown ? 'Hide password' : 'Show password'}
        onClick={() => setShown(!isShown)}
      >
        {isShown ? <EyeOff /> : <Eye />}
      </IconButton>
    </InputAdornment>
  );
  return (
    <Input
      source="password"
      label="Password"
      type={isShown ? 'text' : 'password'}
      autoComplete="current-password"
      validate={needs('Password is required')}
      slotProps={{ input: { endAdornment: toggle } }}
      {...props}
    />
  );
}

const TOO_SHORT = `Password must be at least ${LIMITS.passwordMin} characters`;

export const NewPasswordInput = (props: Props) => (
  <PasswordInput
    autoComplete="new-password"
    placeholder={`Minimum ${LIMITS.passwordMin} characters`}
    validate={[needs(TOO_SHORT), minLength(LIMITS.passwordMin, TOO_SHORT)]}
    {...props}
  />
);

export const CurrentPasswordInput = () => (
  <PasswordInput source="currentPassword" label="Current password" autoFocus />
);

export const EmailInput = (props: Props) => (
  <Input
    source="email"
    label="Email"
    type="email"
    autoComplete="username"
    validate={[needs('Invalid email address'), isEmail]}
    {...props}
  />
);

export const CodeInput = (props: Props) => (
  <Input
    source="code"
    label="Code"
    autoComplete="one-time-code"
    helperText="The six digits in your authenticator app, or a recovery code."
    validate={needs('Code is required')}
    {...props}
  />
);

export const NameInputs = () => (
  <InputRow>
    <Input
      source="firstName"
      label="First name"
      autoComplete="given-name"
      validate={needs('First name is required')}
    />
    <Input source="lastName" label="Last name" autoComplete="family-name" parse={String} />
  </InputRow>
);
