import { Input } from '../../ui/form/inputs/Input';
import { requiredText } from '../../ui/form/validators';

interface SecretInputProps {
  source: string;
  label: string;
  placeholder: string;
}

/** Hidden as it is pasted, and not for the browser to fill with the sign-in password. */
export const SecretInput = (props: SecretInputProps) => (
  <Input
    {...props}
    type="password"
    autoComplete="new-password"
    validate={requiredText(`${props.label} is required`)}
    autoFocus
  />
);
