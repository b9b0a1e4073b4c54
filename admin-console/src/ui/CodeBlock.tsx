import { styled } from '@mui/material';

/** Text for a developer. It wraps, so that it never needs scrolling sideways. */
export const CodeBlock = styled('pre')(({ theme }) => ({
  margin: 0,
  padding: 12,
  borderRadius: 8,
  background: theme.palette.background.default,
  color: theme.palette.text.primary,
  fontSize: '0.75rem',
  lineHeight: 1.6,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
}));
