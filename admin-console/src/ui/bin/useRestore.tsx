import type { RestoredDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useAction } from '../useAction';
import { useToast } from '../useToast';

/** Long enough to read them. Each record's history has its own as well. */
const WITH_NOTES = 15_000;

interface Options {
  /** Names what came back, such as "3 leads". */
  nameOf: (count: number) => string;
  /** Goes under the notes. */
  link?: ReactNode;
  onDone?: () => void;
}

/** Restores, and says what did not come back as it was. */
export function useRestore(call: () => Promise<RestoredDto>, { nameOf, link, onDone }: Options) {
  const toast = useToast();
  return useAction(call, {
    failure: 'Failed to restore',
    onDone({ count, blocked, notes }) {
      const list = notes.length > 0 && (
        <Box component="ul" sx={{ my: 0.5, pl: 2 }}>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </Box>
      );
      const duration = list ? WITH_NOTES : undefined;
      const detail = (
        <>
          {list}
          {link}
        </>
      );
      if (count > 0) toast.success(`${nameOf(count)} restored`, detail, duration);
      else if (blocked > 0) toast.failure('Nothing was restored', list, duration);
      else toast.success('A colleague has already dealt with this');
      onDone?.();
    },
  });
}
