import { sentenceCase } from '@firstday/backend/text';
import { Box, NativeSelect, OutlinedInput } from '@mui/material';
import { useSearchParams } from 'react-router-dom';
import { FunnelChart } from './FunnelChart';
import { Headlines } from './Headlines';
import { across } from './layout';
import { Loaded } from './Loaded';
import { Months } from './Months';
import { useSales } from './queries';
import { SourcesChart } from './SourcesChart';
import type { TabProps } from './tabs';

export function OverviewTab(props: TabProps) {
  const { period, hasFunnel, hasMoney } = props;
  const [search, setSearch] = useSearchParams();
  const credit = search.get('credit') === 'last' ? 'last' : 'first';
  const creditPicker = (
    <NativeSelect
      input={<OutlinedInput size="small" />}
      inputProps={{ 'aria-label': 'Credit' }}
      value={credit}
      onChange={({ target }) =>
        setSearch({ ...Object.fromEntries(search), credit: target.value }, { replace: true })
      }
    >
      <option value="first">Credit the first</option>
      <option value="last">Credit the last</option>
    </NativeSelect>
  );
  return (
    <>
      <Headlines {...props} />
      <Loaded query={useSales({ ...period, credit })}>
        {(data) => (
          <>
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
          </>
        )}
      </Loaded>
    </>
  );
}
