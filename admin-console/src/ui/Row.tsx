import { styled } from '@mui/material';

/** Things side by side, wrapping when there is no room. */
export const Row = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 8,
});
