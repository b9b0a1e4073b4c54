import type { TextInputProps } from 'react-admin';
import { Input } from '../../ui/form/inputs/Input';
import { isEmail, requiredText } from '../../ui/form/validators';

type Props = Partial<TextInputProps>;

export const EmailInput = (props: Props) => (
  <Input
    source="email"
    label="Email"
    type="email"
    autoComplete="username"
    validate={[requiredText('Invalid email address'), isEmail]}
    {...props}
  />
);
