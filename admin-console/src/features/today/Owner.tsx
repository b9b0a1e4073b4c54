import { Box } from '@mui/material';
import { useTodayScope } from './scope';

/** Ends a line with whose it is, and wraps as one piece. */
export const Owner = ({ name }: { name: string | null }) =>
  useTodayScope().showsOwners && (
    <>
      {' · '}
      <Box component="span" sx={{ display: 'inline-block' }}>
        {name ? `for ${name}` : 'unassigned'}
      </Box>
    </>
  );
