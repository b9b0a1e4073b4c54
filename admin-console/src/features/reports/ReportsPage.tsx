import type { ReportDto } from '@firstday/backend/api';
import { sentenceCase } from '@firstday/backend/text';
import { Box, NativeSelect, OutlinedInput, Stack } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { api } from '../../api/http';
import { Page } from '../../ui/Page';
import { LoadFailure, Placeholder } from '../../ui/states';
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
  const credit = search.get('credit') === 'last' ? 'last' : 'first';
  const query = { ...period, credit };
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ['reports', query],
    queryFn: () => api<ReportDto>('GET', `admin/reports?${new URLSearchParams(query).toString()}`),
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
          <Months months={data.months} />
          <Box sx={across(2)}>
            <Funnel stages={data.funnel} />
            <Origins
              title="By source"
              rows={data.sources}
              credit={data.credit}
              action={creditPicker}
              label={(name) => (name === 'none' ? 'No lead' : sentenceCase(name))}
            />
          </Box>
          <Origins
            title="By campaign or form"
            rows={data.campaigns}
            credit={data.credit}
            label={String}
          />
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
