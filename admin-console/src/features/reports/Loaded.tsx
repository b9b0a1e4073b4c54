import { Stack } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  const { data, error, refetch, isPlaceholderData } = query;
  return (
    <Stack spacing={2} aria-busy={isPlaceholderData}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data === undefined ? !error && <Placeholder /> : children(data)}
    </Stack>
  );
}
