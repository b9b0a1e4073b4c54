import { useInput } from 'react-admin';
import { Chips, type ChipsProps } from './Chips';

interface Props<Id> extends Pick<ChipsProps<Id>, 'label' | 'choices'> {
  source: string;
  onChoose?: (id: Id) => void;
}

export function ChipsInput<Id extends string>({ source, onChoose, ...chips }: Props<Id>) {
  const { field } = useInput({ source });
  return (
    <Chips
      {...chips}
      name={source}
      value={field.value as unknown}
      onChoose={(id) => {
        field.onChange(id);
        onChoose?.(id);
      }}
    />
  );
}
