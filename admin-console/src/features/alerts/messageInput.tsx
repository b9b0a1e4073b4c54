import { LongInput } from '../../ui/form/inputs/LongInput';
import { requiredText } from '../../ui/form/validators';

export const messageInput = (
  <LongInput source="message" label="Message" validate={requiredText('Message is required')} />
);
