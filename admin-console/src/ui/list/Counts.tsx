import { colours, type Tone, tones } from '@firstday/backend/brand';
import { Box, ButtonBase, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useFilter } from './useFilter';

export interface Count {
  /** With none, it stands for every status. */
  status?: string;
  tag: readonly [label: string, tone: Tone];
  count?: number;
}

interface CountsProps {
  label: string;
  counts: Count[];
  end?: ReactNode;
}

/** Counts by status above a list. Each is also the filter for its status. */
export function Counts(props: CountsProps) {
  const [chosen, choose] = useFilter('status');
  return <CountsCard {...props} chosen={chosen} onChoose={choose} />;
}

export function CountsCard({
  label,
  counts,
  end,
  chosen,
  onChoose,
}: CountsProps & { chosen: unknown; onChoose: (status?: string) => void }) {
  return (
    <Card
      component="section"
      aria-label={label}
      sx={{ display: 'flex', alignItems: 'start', p: 0.5 }}
    >
      <Box
        sx={{
          display: 'grid',
          flex: 1,
          gridTemplateColumns: { xs: 'repeat(3, 1fr)', sm: `repeat(${counts.length}, 1fr)` },
          gap: 0.5,
        }}
      >
        {counts.map(({ status, tag: [name, tone], count }) => {
          const isChosen = chosen === status;
          return (
            <ButtonBase
              key={name}
              aria-pressed={isChosen}
              onClick={() => onChoose(isChosen ? undefined : status)}
              sx={{
                display: 'block',
                px: { xs: 1, sm: 1.5 },
                py: 1,
                borderRadius: 1,
                textAlign: 'left',
                bgcolor: isChosen ? tones[tone].fill : undefined,
                ':hover': { bgcolor: isChosen ? undefined : colours.paper },
              }}
            >
              <Typography
                variant="body2"
                component="span"
                sx={{
                  display: 'block',
                  color: tones[tone].ink,
                  fontWeight: 600,
                  whiteSpace: 'nowrap',
                }}
              >
                {name}{' '}
              </Typography>
              <Typography variant="h4" component="span">
                {count?.toLocaleString('en-AU') ?? '–'}
              </Typography>
            </ButtonBase>
          );
        })}
      </Box>
      {end}
    </Card>
  );
}
