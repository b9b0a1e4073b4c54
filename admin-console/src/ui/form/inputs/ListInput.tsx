import type { TextInputProps } from 'react-admin';
import { Input } from './Input';

/** A list typed as text. The server trims each entry and drops the blank ones. */
export const ListInput = ({ separator, ...props }: TextInputProps & { separator: ',' | '\n' }) => (
  <Input
    multiline={separator === '\n'}
    format={(list?: string[]) => list?.join(separator) ?? ''}
    parse={(text: string) => text.split(separator)}
    {...props}
  />
);
