import { useMediaQuery } from '@mui/material';

/** True on a phone or a small tablet, where the menu folds away and tables become cards. */
export const useIsNarrow = () =>
  useMediaQuery((theme) => theme.breakpoints.down('md'), { noSsr: true });
