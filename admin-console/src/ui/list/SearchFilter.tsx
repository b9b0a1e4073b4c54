import { LIMITS } from '@firstday/backend/limits';
import { InputAdornment, OutlinedInput } from '@mui/material';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useFilter } from './useFilter';

export function SearchFilter({ placeholder }: { placeholder: string }) {
  const [applied = '', apply] = useFilter('q');
  // Only while typing is ahead of the address. Otherwise the address rules, so Back works.
  const [typed, setTyped] = useState<string>();
  if (typed === applied) setTyped(undefined);
  const applyTyped = useEffectEvent(apply);

  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => applyTyped(typed), 250);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <OutlinedInput
      type="search"
      size="small"
      placeholder={placeholder}
      value={typed ?? applied}
      onChange={(event) => setTyped(event.target.value)}
      inputProps={{ 'aria-label': placeholder, maxLength: LIMITS.search }}
      startAdornment={
        <InputAdornment position="start">
          <Search />
        </InputAdornment>
      }
      sx={{ flex: { xs: '1 1 100%', md: '0 1 220px' } }}
    />
  );
}
