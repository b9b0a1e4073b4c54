import type { TextInputProps } from 'react-admin';
import { Input } from '../../ui/form/inputs/Input';
import { requiredText } from '../../ui/form/validators';

type Props = Partial<TextInputProps>;

export const CodeInput = (props: Props) => (
  <Input
    source="code"
    label="Code"
    autoComplete="one-time-code"
    helperText="The six digits in your authenticator app, or a recovery code."
    validate={requiredText('Code is required')}
    {...props}
  />
);
