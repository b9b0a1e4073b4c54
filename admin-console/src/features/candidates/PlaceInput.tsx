import { LIMITS } from '@firstday/backend/limits';
import { Autocomplete, TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useController } from 'react-hook-form';
import { useDebounced } from '../../ui/useDebounced';
import { placesLike } from './places';

/** If it cannot be asked, the form's own request says why. */
const isKnown = async (text: string | null) =>
  !text?.trim() ||
  (await placesLike(text).catch(() => undefined))?.length !== 0 ||
  'Firstday does not know this place. Try a larger town nearby.';

/** Suggests Australian towns and suburbs as one is typed. */
export function PlaceInput({ source, label }: { source: string; label: string }) {
  const { field, fieldState } = useController<Record<string, string | null>>({
    name: source,
    rules: { validate: isKnown },
  });
  const text = field.value ?? '';
  const q = useDebounced(text.trim());
  const { data = [] } = useQuery({
    queryKey: ['places', q],
    queryFn: () => placesLike(q),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  return (
    <Autocomplete
      freeSolo
      disableClearable
      options={data.map(({ name }) => name)}
      filterOptions={(options) => options}
      inputValue={text}
      onInputChange={(_, typed, reason) => reason !== 'reset' && field.onChange(typed)}
      onChange={(_, chosen) => field.onChange(chosen)}
      renderInput={(input) => (
        <TextField
          {...input}
          name={source}
          label={label}
          placeholder="Town or suburb"
          inputRef={field.ref}
          error={fieldState.invalid}
          helperText={fieldState.error?.message}
          slotProps={{
            ...input.slotProps,
            htmlInput: { ...input.slotProps.htmlInput, maxLength: LIMITS.search },
          }}
        />
      )}
    />
  );
}
