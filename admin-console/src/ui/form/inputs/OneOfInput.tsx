import type { SelectInputProps } from 'react-admin';
import { requiredText } from '../validators';
import { ChoiceInput } from './ChoiceInput';

/** For a field that always has a value, so that no blank choice is offered. */
export const OneOfInput = (props: SelectInputProps) => (
  <ChoiceInput validate={requiredText('Please choose one')} {...props} />
);
