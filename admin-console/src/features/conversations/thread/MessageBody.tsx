import { colours } from '@firstday/backend/brand';
import { Box } from '@mui/material';

const STYLE = {
  overflowX: 'auto',
  overflowWrap: 'anywhere',
  fontSize: '0.875rem',
  lineHeight: 1.55,
  '& p, & ul, & ol, & pre': { my: 1 },
  '& li > p': { my: 0 },
  '& > :first-of-type': { mt: 0 },
  '& > :last-child': { mb: 0 },
  '& pre': { whiteSpace: 'pre-wrap' },
  '& a': { color: 'primary.main' },
  '& td, & th': { verticalAlign: 'top', textAlign: 'left', overflowWrap: 'break-word', pr: 1 },
  '& hr': { border: 0, borderTop: `1px solid ${colours.line}` },
  '& blockquote': { m: 0, my: 1, pl: 1.5, borderLeft: `2px solid ${colours.line}` },
};

/** The server has cleaned `html`, and the page's content security policy stands behind that. */
export function MessageBody({ html, text }: { html: string | null; text: string }) {
  if (html) return <Box sx={STYLE} dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <Box sx={{ ...STYLE, whiteSpace: 'pre-wrap' }}>
      {text.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <a key={at} href={part} target="_blank" rel="noopener noreferrer">
            {part}
          </a>
        ),
      )}
    </Box>
  );
}
