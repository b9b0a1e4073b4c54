import type { SearchPassageDto } from '@firstday/backend/api';
import { sentenceCase } from '@firstday/backend/text';
import { Box, Typography } from '@mui/material';
import { memo } from 'react';
import { Matched, Passages } from '../../ui/list/Passages';
import { Tag } from '../../ui/Tag';

interface FoundProps {
  title: string;
  detail: string;
  /** Blank for the line that leads to all the results. */
  noun: string;
  passages?: SearchPassageDto[];
  q: string;
}

/** What a result says, which choosing another does not change. */
export const Found = memo(function Found({ title, detail, noun, passages, q }: FoundProps) {
  return (
    <>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography noWrap sx={{ fontWeight: 600 }}>
          {noun ? <Matched text={title} q={q} /> : title}
        </Typography>
        <Typography noWrap variant="body2" color="textSecondary">
          <Matched text={detail} q={q} />
        </Typography>
        <Passages of={passages} />
      </Box>
      {noun && <Tag>{sentenceCase(noun)}</Tag>}
    </>
  );
});
