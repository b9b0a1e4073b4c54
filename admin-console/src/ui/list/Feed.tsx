import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { hairline } from '../surfaces';
import { Row } from '../Row';
import { Quiet } from '../text';

/** A list of messages, which reads better in lines than in a table or cards. */
export const Feed = ({ children }: { children: ReactNode }) => (
  <Card component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
    {children}
  </Card>
);

interface FeedLineProps {
  title: ReactNode;
  detail: ReactNode;
  problem?: string | null;
  children: ReactNode;
}

export function FeedLine({ title, detail, problem, children }: FeedLineProps) {
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1,
        px: 2,
        py: 1.5,
        '& + &': { borderTop: hairline },
      }}
    >
      <Box sx={{ flex: '1 1 300px', minWidth: 0 }}>
        <Typography component="div" sx={{ fontWeight: 500, whiteSpace: 'pre-line' }}>
          {title}
        </Typography>
        <Quiet>{detail}</Quiet>
        {problem && (
          <Typography variant="body2" color="error">
            {problem}
          </Typography>
        )}
      </Box>
      <Row>{children}</Row>
    </Box>
  );
}
