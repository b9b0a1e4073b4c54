import { LIMITS } from '@firstday/backend/limits';
import { hasTag, joinTags, withoutTags } from '@firstday/backend/tags';
import { Autocomplete, Chip, TextField } from '@mui/material';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { floating, hairline } from '../surfaces';
import { type Tagged, useTags } from './useTags';

export interface TagsFieldProps {
  resource: Tagged;
  label: string;
  hidesLabel?: boolean;
  value: string[];
  onChange: (tags: string[]) => void;
  /** Offers only the tags that exist. */
  isClosed?: boolean;
  problem?: string;
  autoFocus?: boolean;
  /** Focus has left it, or Escape was pressed with nothing typed. */
  onLeave?: (byKey: boolean) => void;
}

const SUGGESTED = 50;

/** Suggests the tags in use, and makes a new one of anything else that is typed. */
export function TagsField(props: TagsFieldProps) {
  const { resource, label, hidesLabel, value, onChange, isClosed, problem, autoFocus, onLeave } =
    props;
  const known = useTags(resource).data?.map(({ name }) => name) ?? [];
  const [typed, setTyped] = useState('');
  const text = typed.trim().replace(/\s+/g, ' ');
  const exact = known.find((name) => hasTag([name], text));
  const like = known.filter((name) => name.toLowerCase().includes(text.toLowerCase()));
  const options = withoutTags(
    joinTags(exact ? [exact] : [], [
      ...like.slice(0, SUGGESTED),
      ...(text && !isClosed ? [text] : []),
    ]),
    value,
  );

  function change(tags: string[]) {
    onChange(joinTags(tags, []));
    setTyped('');
  }

  return (
    <Autocomplete
      multiple
      fullWidth
      slotProps={{ paper: { sx: { border: hairline, boxShadow: floating } } }}
      disableClearable
      forcePopupIcon={false}
      autoHighlight={text !== ''}
      openOnFocus={hidesLabel}
      value={value}
      inputValue={typed}
      // What is chosen must be among them, or the library warns.
      options={[...options, ...value]}
      filterOptions={() => options}
      noOptionsText={
        hasTag(value, text) ? 'Already chosen' : isClosed ? 'No such tag' : 'Type to create a tag'
      }
      onChange={(_, tags) => change(tags)}
      onInputChange={(_, input, reason) => reason === 'input' && setTyped(input)}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !onLeave) return;
        event.stopPropagation();
        if (typed) setTyped('');
        else onLeave(true);
      }}
      onBlur={() => {
        // Or a tag that was typed and left would look as if it counted.
        if (text) change([...value, exact ?? text]);
        onLeave?.(false);
      }}
      renderOption={({ key, ...option }, tag) => (
        <li key={key} {...option} style={{ gap: 6, overflowWrap: 'anywhere' }}>
          {known.includes(tag) ? (
            tag
          ) : (
            <>
              <Plus /> Create “{tag}”
            </>
          )}
        </li>
      )}
      renderValue={(all, propsOf) =>
        all.map((tag, index) => {
          const { key, ...chip } = propsOf({ index });
          return (
            <Chip
              key={key}
              {...chip}
              size="small"
              label={tag}
              deleteIcon={<X />}
              sx={{ borderRadius: '4px' }}
            />
          );
        })
      }
      renderInput={(input) => (
        <TextField
          {...input}
          label={hidesLabel ? undefined : label}
          autoFocus={autoFocus}
          error={Boolean(problem)}
          helperText={problem}
          slotProps={{
            ...input.slotProps,
            htmlInput: { ...input.slotProps.htmlInput, 'aria-label': label, maxLength: LIMITS.tag },
          }}
        />
      )}
    />
  );
}
