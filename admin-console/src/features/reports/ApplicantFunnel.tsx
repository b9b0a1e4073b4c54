import type { ReachedDto } from '@firstday/backend/api';
import { sourceLabel, stageLabel } from '@firstday/backend/pipeline';
import { Box } from '@mui/material';
import { Chart } from './Chart';
import { CountLink } from './CountLink';
import { FigureTable } from './FigureTable';
import { percent } from './format';
import { Loaded } from './Loaded';
import type { Period } from './periods';
import { useApplicants } from './queries';

const TITLE = 'Applicants by source';

const headingOf = ({ stage }: ReachedDto) => (stage === 'new' ? 'Applicants' : stageLabel(stage));

interface Source {
  name: string;
  stages: ReachedDto[];
}

function cellOf({ name, stages }: Source, at: number) {
  const [first, reached] = [stages[0], stages[at]];
  if (!first || !reached) return null;
  return (
    // In a table the count ends its cell, under the heading.
    <Box
      sx={{ display: 'flex', alignItems: 'baseline', 'td > &': { flexDirection: 'row-reverse' } }}
    >
      <CountLink figure={reached} name={`${headingOf(reached)}, ${name}`} />
      {at > 0 && reached.count > 0 && (
        <Box component="span" sx={{ px: 0.75, color: 'text.secondary', fontSize: '0.75rem' }}>
          {percent(reached.count / first.count)}
        </Box>
      )}
    </Box>
  );
}

export const ApplicantFunnel = ({ period }: { period: Period }) => (
  <Loaded query={useApplicants(period)}>
    {({ all, sources }) => (
      <Chart
        title={TITLE}
        about="People who applied or were added to a role in this period, at each stage that they reached or passed, even if they have since left it."
        empty={sources.length === 0 && 'Nobody applied in this period.'}
      >
        <FigureTable
          title={TITLE}
          heading="Source"
          label={({ name }) => name}
          rows={sources.map(({ source, stages }) => ({ name: sourceLabel(source), stages }))}
          totals={[{ name: 'All sources', stages: all }]}
          columns={all.map((stage, at) => ({
            heading: headingOf(stage),
            cell: (row: Source) => cellOf(row, at),
          }))}
        />
      </Chart>
    )}
  </Loaded>
);
