import { ChoiceControl, type ChoiceControlProps } from './filters/ChoiceControl';
import { useFilter } from './useFilter';

type ChoiceFilterProps = Omit<ChoiceControlProps, 'value' | 'onChange'> & { source: string };

export function ChoiceFilter({ source, ...control }: ChoiceFilterProps) {
  const [value, setValue] = useFilter(source);
  return <ChoiceControl {...control} value={value} onChange={setValue} />;
}
