import { styled } from '@mui/material';

export const COMMAND_KEY = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

export const FOR_KEYBOARDS = { '@media (max-width: 599px), (hover: none)': { display: 'none' } };

/** The shortcut for the button that it is on. */
export const Key = styled('kbd')({
  minWidth: 20,
  paddingInline: 4,
  border: '1px solid rgb(28 35 33 / 28%)',
  borderRadius: 4,
  font: 'inherit',
  fontSize: '0.6875rem',
  lineHeight: '18px',
  textAlign: 'center',
  textTransform: 'capitalize',
  ...FOR_KEYBOARDS,
});
