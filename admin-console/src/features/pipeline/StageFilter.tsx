import { colours } from '@firstday/backend/brand';
import { type Stage, stageLabel } from '@firstday/backend/pipeline';
import { Box, ButtonBase } from '@mui/material';
import { useFilter } from '../../ui/list/useFilter';
import { IN_PROGRESS, useBoard } from './queries';

/** A phone has room for only a few of the stages. */
const reveal = (button: HTMLElement | null) =>
  button?.parentElement?.scrollTo(button.offsetLeft - button.offsetWidth, 0);

/** How many are at each stage. Each is also the filter for its stage. */
export function StageFilter({ roleId }: { roleId: number }) {
  const { data: columns = [] } = useBoard(roleId, { field: 'id', order: 'ASC' });
  const [chosen, choose] = useFilter('stage');
  const inProgress = columns.filter(({ stage }) => IN_PROGRESS.stage.includes(stage));
  const choices: { stage?: Stage; total: number }[] = [
    { total: inProgress.reduce((sum, { total }) => sum + total, 0) },
    ...columns,
  ];
  return (
    <Box
      role="group"
      aria-label="Stage"
      sx={{
        position: 'relative',
        display: 'flex',
        gap: 0.5,
        minHeight: 40,
        m: -0.5,
        p: 0.5,
        overflowX: 'auto',
      }}
    >
      {columns.length > 0 &&
        choices.map(({ stage, total }) => (
          <ButtonBase
            key={stage ?? ''}
            ref={chosen === stage ? reveal : undefined}
            aria-pressed={chosen === stage}
            onClick={() => choose(stage)}
            sx={{
              flex: 'none',
              gap: 0.75,
              px: 1.25,
              borderRadius: 4,
              typography: 'body2',
              ...(chosen === stage
                ? { bgcolor: 'primary.main', color: colours.surface }
                : { bgcolor: colours.sand, ':hover': { bgcolor: colours.line } }),
            }}
          >
            {stage ? stageLabel(stage) : 'In progress'}{' '}
            <strong>{total.toLocaleString('en-AU')}</strong>
          </ButtonBase>
        ))}
    </Box>
  );
}
