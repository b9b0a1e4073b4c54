import { TextInput, type TextInputProps } from 'react-admin';

export const Input = (props: TextInputProps) => <TextInput helperText={false} {...props} />;
