import { Input } from '../../ui/form/inputs/Input';
import { requiredText } from '../../ui/form/validators';
import { EventsInput } from './EventsInput';

const HAS_ADDRESS = requiredText('Address is required');

export const WebhookInputs = () => (
  <>
    <Input
      source="url"
      label="Address"
      placeholder="https://"
      helperText="Events hold people’s details, so send them only to a program that you trust."
      validate={HAS_ADDRESS}
      autoComplete="off"
      autoFocus
    />
    <Input source="description" label="Description" autoComplete="off" />
    <EventsInput />
  </>
);
