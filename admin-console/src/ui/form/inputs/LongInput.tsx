import type { TextInputProps } from 'react-admin';
import { Input } from './Input';

export const LongInput = (props: TextInputProps) => <Input multiline minRows={3} {...props} />;
