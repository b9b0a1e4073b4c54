import type { SearchPassageDto } from '@firstday/backend/api';
import { colours, tones } from '@firstday/backend/brand';
import { marksIn, patternOf, termsIn } from '@firstday/backend/search';
import { Box, Typography } from '@mui/material';
import { Fragment } from 'react';

const MARK = {
  bgcolor: tones.warning.fill,
  color: colours.ink,
  fontWeight: 600,
  borderRadius: '2px',
};

function Marked({ text, marks }: Omit<SearchPassageDto, 'label'>) {
  return (
    <>
      {marks.map(({ start, end }, at) => (
        <Fragment key={start}>
          {text.slice(marks[at - 1]?.end, start)}
          <Box component="mark" sx={MARK}>
            {text.slice(start, end)}
          </Box>
        </Fragment>
      ))}
      {text.slice(marks.at(-1)?.end)}
    </>
  );
}

/** A text with the words of a search marked. */
export function Matched({ text, q }: { text: string; q: string }) {
  const wanted = termsIn(q).filter(({ isExcluded }) => !isExcluded);
  const patterns = wanted.map((term) => patternOf(term.text));
  return <Marked text={text} marks={marksIn(text, patterns)} />;
}

/** Where a search matched. It holds only phrasing content, so it can be inside a link. */
export function Passages({ of = [] }: { of?: SearchPassageDto[] }) {
  return of.map(({ label, ...passage }) => (
    <Typography
      key={passage.text}
      component="span"
      variant="body2"
      color="textSecondary"
      sx={{
        display: 'block',
        maxWidth: '64ch',
        mt: 0.5,
        pl: 1,
        borderLeft: `2px solid ${colours.line}`,
        overflowWrap: 'anywhere',
      }}
    >
      <Box component="span" sx={{ color: 'text.primary', fontWeight: 500 }}>
        {label}:
      </Box>{' '}
      <Marked {...passage} />
    </Typography>
  ));
}
