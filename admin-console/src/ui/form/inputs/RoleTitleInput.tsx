import type { SelectInputProps } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useBusiness } from '../../lookups';
import { ChoiceInput } from './ChoiceInput';

/** The titles in Settings, and the record's own if it is no longer among them. */
export function RoleTitleInput(props: Pick<SelectInputProps, 'validate'>) {
  const current = useWatch({ name: 'roleTitle' }) as string | null | undefined;
  const titles = new Set([
    ...(useBusiness().data?.roleTitles ?? []),
    ...(current ? [current] : []),
  ]);
  return (
    <ChoiceInput
      source="roleTitle"
      label="Role title"
      choices={[...titles].map((id) => ({ id, name: id }))}
      {...props}
    />
  );
}
