import { Box } from '@mui/material';

/** Ends a line about a call, and wraps as one piece. */
export const HostName = ({ name }: { name: string | null }) =>
  name && (
    <>
      {' '}
      <Box component="span" sx={{ display: 'inline-block' }}>
        with {name}
      </Box>
    </>
  );
