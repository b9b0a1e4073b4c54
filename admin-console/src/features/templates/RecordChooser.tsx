import type { AboutType } from '@firstday/backend/about';
import { LIMITS } from '@firstday/backend/limits';
import { Autocomplete, TextField } from '@mui/material';
import { useEffect, useState } from 'react';
import { useRecords } from '../../api/records';
import { useDebounced } from '../../ui/useDebounced';
import { RECORD_KINDS } from './record-kinds';

export interface Chosen {
  id: number;
  label: string;
}

interface RecordChooserProps {
  type: AboutType;
  /** Undefined until the newest has been chosen for a start, and null if there is none. */
  value: Chosen | null | undefined;
  onChange: (chosen: Chosen | null) => void;
}

export function RecordChooser({ type, value, onChange }: RecordChooserProps) {
  const { resource, nameOf } = RECORD_KINDS[type];
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim().slice(0, LIMITS.search));
  const { data, isFetching, error } = useRecords(resource, {
    pagination: { page: 1, perPage: 20 },
    sort: { field: 'id', order: 'DESC' },
    filter: q ? { q } : {},
  });
  const options = data?.map((record) => ({ id: record.id, label: nameOf(record as never) }));
  useEffect(() => {
    if (value === undefined && options) onChange(options[0] ?? null);
  });

  return (
    <Autocomplete
      autoHighlight
      value={value ?? null}
      options={options ?? []}
      loading={isFetching}
      filterOptions={(found) => found}
      getOptionKey={({ id }) => id}
      isOptionEqualToValue={(one, other) => one.id === other.id}
      noOptionsText="None found"
      onInputChange={(_, text, reason) => setTyped(reason === 'input' ? text : '')}
      onChange={(_, chosen) => chosen && onChange(chosen)}
      clearIcon={null}
      renderInput={(input) => (
        <TextField
          {...input}
          label="Record"
          placeholder="Search"
          margin="none"
          error={Boolean(error)}
          helperText={error?.message}
          // Or Enter would save the template.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
    />
  );
}
