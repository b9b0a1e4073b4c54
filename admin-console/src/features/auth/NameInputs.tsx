import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { requiredText } from '../../ui/form/validators';

export const NameInputs = () => (
  <InputRow>
    <Input
      source="firstName"
      label="First name"
      autoComplete="given-name"
      validate={requiredText('First name is required')}
    />
    <Input source="lastName" label="Last name" autoComplete="family-name" parse={String} />
  </InputRow>
);
