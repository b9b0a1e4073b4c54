import { sentenceCase } from '@firstday/backend/text';
import { Box, NativeSelect, OutlinedInput, Stack } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { useCan } from '../../ui/useCan';
import { FunnelChart } from './FunnelChart';
import { Months } from './Months';
import { PeriodPicker } from './PeriodPicker';
import { presets } from './periods';
import { SourcesChart } from './SourcesChart';
import { WaitTimeChart } from './WaitTimeChart';

const across = (columns: number) => ({
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: '100%', lg: `repeat(${columns}, minmax(0, 1fr))` },
});

export function ReportsPage() {
  const [search, setSearch] = useSearchParams();
  const hasFunnel = useCan('show', 'funnel-reports');
  const hasMoney = useCan('show', 'money-reports');
  const [usual] = presets();
  const period = { from: search.get('from') ?? usual.from, to: search.get('to') ?? usual.to };
  const credit = search.get('credit') === 'last' ? 'last' : 'first';
  const query = { ...period, credit } as const;
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ['reports', query],
    queryFn: () => api.get('/api/admin/reports', { query }),
    placeholderData: keepPreviousData,
  });
  const change = (values: Record<string, string>) =>
    setSearch({ ...Object.fromEntries(search), ...values }, { replace: true });
  const creditPicker = (
    <NativeSelect
      input={<OutlinedInput size="small" />}
      inputProps={{ 'aria-label': 'Credit' }}
      value={credit}
      onChange={({ target }) => change({ credit: target.value })}
    >
      <option value="first">Credit the first</option>
      <option value="last">Credit the last</option>
    </NativeSelect>
  );
  return (
    <Page
      title="Reports"
      subtitle="Choose any bar to see its records."
      actions={<PeriodPicker period={period} onChange={({ from, to }) => change({ from, to })} />}
    >
      {error && <LoadFailure error={error} retry={refetch} />}
      {!data && !error && <Placeholder />}
      {data && (
        <Stack spacing={2} aria-busy={isPlaceholderData}>
          {hasMoney && <Months months={data.months} />}
          <Box sx={across(hasFunnel ? 2 : 1)}>
            {hasFunnel && <FunnelChart stages={data.funnel} />}
            <SourcesChart
              title="By source"
              rows={data.sources}
              credit={data.credit}
              action={creditPicker}
              label={(name) => (name === 'none' ? 'No lead' : sentenceCase(name))}
            />
          </Box>
          <SourcesChart
            title="By campaign or form"
            rows={data.campaigns}
            credit={data.credit}
            label={String}
          />
          {hasFunnel && (
            <Box sx={across(3)}>
              <WaitTimeChart
                title="Time to first reply"
                about="From an enquiry, counting nights and weekends."
                wait={data.toFirstReply}
              />
              <WaitTimeChart
                title="Time to signature"
                about="From sending the proposal."
                wait={data.toSignature}
              />
              <WaitTimeChart
                title="Time to hire"
                about="From signature to a confirmed start date."
                wait={data.toHire}
              />
            </Box>
          )}
        </Stack>
      )}
    </Page>
  );
}
