import type { CorrespondentDto } from '@firstday/backend/api';
import { Autocomplete, Box, Chip, TextField } from '@mui/material';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useInput } from 'react-admin';
import { SecondaryText } from '../../../ui/SecondaryText';

interface Props {
  source: string;
  label: string;
  suggestions: CorrespondentDto[];
  autoFocus?: boolean;
}

/** Takes a pasted list too: `Jo Citizen <jo@example.com>; ben@example.com`. */
const addressesIn = (text: string) =>
  (text.match(/[^\s<>,;:"]+@[^\s<>,;"]*/g) ?? [text.trim().replace(/[,;]$/, '')])
    .filter(Boolean)
    .map((one) => one.toLowerCase());

export function AddressesInput({ source, label, suggestions, autoFocus }: Props) {
  const { field, fieldState } = useInput({ source });
  const value = (field.value || []) as string[];
  const [typed, setTyped] = useState('');
  const nameOf = (address: string) => suggestions.find((one) => one.address === address)?.name;

  function choose(all: string[]) {
    field.onChange([...new Set(all.flatMap(addressesIn))]);
    setTyped('');
  }

  return (
    <Autocomplete
      multiple
      freeSolo
      disableClearable
      filterSelectedOptions
      value={value}
      inputValue={typed}
      options={suggestions.map(({ address }) => address)}
      filterOptions={(all) =>
        all.filter((one) =>
          `${nameOf(one) ?? ''} ${one}`.toLowerCase().includes(typed.toLowerCase()),
        )
      }
      onChange={(_, all) => choose(all)}
      onInputChange={(_, text, reason) => {
        if (reason !== 'input') return;
        if (/@\S+[\s,;]$/.test(text)) choose([...value, text]);
        else setTyped(text);
      }}
      // Or an address that was typed and left would look as if it counted.
      onBlur={() => typed && choose([...value, typed])}
      renderOption={({ key, ...option }, address) => (
        <li key={key} {...option}>
          <Box sx={{ minWidth: 0 }}>
            {nameOf(address)}
            <SecondaryText>{address}</SecondaryText>
          </Box>
        </li>
      )}
      renderValue={(all, propsOf) =>
        all.map((address, index) => {
          const { key, ...chip } = propsOf({ index });
          return <Chip key={key} {...chip} size="small" label={address} deleteIcon={<X />} />;
        })
      }
      renderInput={(input) => (
        <TextField
          {...input}
          name={source}
          label={label}
          inputRef={field.ref}
          autoFocus={autoFocus}
          error={Boolean(fieldState.error)}
          helperText={fieldState.error?.message}
        />
      )}
    />
  );
}
