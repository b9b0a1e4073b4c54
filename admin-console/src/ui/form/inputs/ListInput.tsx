import { useState } from 'react';
import type { TextInputProps } from 'react-admin';
import { Input } from './Input';

const SHOWN_WITH = { ',': ', ', '\n': '\n' };

/** A list typed as text. The server trims each entry and drops the blank ones. */
export function ListInput({ separator, ...props }: TextInputProps & { separator: ',' | '\n' }) {
  // What is being typed is left as it is, or a space after a comma could not be deleted.
  const [typed, setTyped] = useState<string>();
  return (
    <Input
      multiline={separator === '\n'}
      format={(list?: string[]) =>
        list?.join(separator) === typed
          ? (typed ?? '')
          : (list?.map((entry) => entry.trim()).join(SHOWN_WITH[separator]) ?? '')
      }
      parse={(text: string) => {
        setTyped(text);
        return text.split(separator);
      }}
      {...props}
    />
  );
}
