import { IconButton, InputAdornment } from '@mui/material';
import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import type { TextInputProps } from 'react-admin';
import { Input } from '../../ui/form/inputs/Input';
import { requiredText } from '../../ui/form/validators';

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
      validate={requiredText('Password is required')}
      slotProps={{ input: { endAdornment: toggle } }}
      {...props}
    />
  );
}
