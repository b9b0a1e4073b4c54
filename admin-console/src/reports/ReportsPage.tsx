import type { ReportDto } from '@firstday/backend/api';
import { sentenceCase } from '@firstday/backend/text';
import { Box, Stack } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { api } from '../api/http';
import { Page } from '../ui/Page';
import { LoadFailure, Placeholder } from '../ui/states';
import { Funnel, Origins, Wait } from './charts';
import { Months } from './Months';
import { PeriodPicker, presets } from './PeriodPicker';

const across = (columns: number) => ({
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: '100%', lg: `repeat(${columns}, minmax(0, 1fr))` },
});

export function ReportsPage() {
  const [search, setSearch] = useSearchParams();
  const [usual] = presets();
  const period = { from: search.get('from') ?? usual.from, to: search.get('to') ?? usual.to };
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ['reports', period],
    queryFn: () => api<ReportDto>('GET', `admin/reports?${new URLSearchParams(period).toString()}`),
    placeholderData: keepPreviousData,
  });
  return (
    <Page
      title="Reports"
      subtitle="Choose any bar to see its records."
      actions={
        <PeriodPicker
          period={period}
          onChange={({ from, to }) => setSearch({ from, to }, { replace: true })}
        />
      }
    >
      {error && <LoadFailure error={error} retry={refetch} />}
      {!data && !error && <Placeholder />}
      {data && (
        <Stack spacing={2} aria-busy={isPlaceholderData}>
          <Months months={data.months} />
          <Box sx={across(2)}>
            <Funnel stages={data.funnel} />
            <Origins
              title="By source"
              rows={data.sources}
              label={(name) => (name === 'none' ? 'No lead' : sentenceCase(name))}
            />
          </Box>
          <Origins title="By campaign or form" rows={data.campaigns} label={String} />
          <Box sx={across(3)}>
            <Wait
              title="Time to first reply"
              about="From an enquiry, counting nights and weekends."
              wait={data.toFirstReply}
            />
            <Wait
              title="Time to signature"
              about="From sending the proposal."
              wait={data.toSignature}
            />
            <Wait
              title="Time to hire"
              about="From signature to a confirmed start date."
              wait={data.toHire}
            />
          </Box>
        </Stack>
      )}
    </Page>
  );
}
