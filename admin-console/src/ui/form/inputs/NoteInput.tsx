import type { TextInputProps } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Mentions } from '../../mentions/Mentions';
import { LongInput } from './LongInput';

/** A note for the team, in which `@name` notifies a colleague who may open the `resource`. */
export function NoteInput({ resource, ...props }: TextInputProps) {
  const text = useWatch<Record<string, string | null | undefined>>({ name: props.source });
  return (
    <Mentions text={typeof text === 'string' ? text : ''} resource={resource}>
      {(htmlInput) => <LongInput {...props} slotProps={{ htmlInput }} />}
    </Mentions>
  );
}
