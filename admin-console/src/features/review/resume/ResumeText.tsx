import type { ResumeLineDto } from '@firstday/backend/api';
import { colours, fonts } from '@firstday/backend/brand';
import { styled } from '@mui/material';
import { hairline } from '../../../ui/surfaces';

const Sheet = styled('div')({
  padding: 'clamp(16px, 6%, 44px)',
  fontSize: '0.9375rem',
  lineHeight: 1.55,
  overflowWrap: 'anywhere',
  p: { margin: 0, minHeight: '0.6em', whiteSpace: 'pre-wrap' },
  h3: {
    margin: '1.1em 0 0.5em',
    paddingBottom: 4,
    borderBottom: hairline,
    color: colours.primary,
    fontSize: 'inherit',
    fontWeight: 600,
  },
  'h3 + p:empty, p:empty:has(+ h3)': { display: 'none' },
  '.bullet': { display: 'list-item', margin: '0 0 2px 1.2em' },
  '.title': {
    color: colours.primary,
    fontFamily: fonts.display,
    fontSize: '1.5rem',
    fontWeight: 600,
  },
});

const LONGEST_TITLE = 40;

export function ResumeText({ lines }: { lines: ResumeLineDto[] }) {
  return (
    <Sheet>
      {lines.map(({ kind, text }, at) => {
        if (kind === 'heading') return <h3 key={at}>{text}</h3>;
        const isTitle = at === 0 && kind === 'text' && text.length <= LONGEST_TITLE;
        return (
          <p key={at} className={isTitle ? 'title' : kind}>
            {text.replace(/\t+/g, ' · ')}
          </p>
        );
      })}
    </Sheet>
  );
}
