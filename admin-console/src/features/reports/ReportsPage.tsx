import { Stack, Tab, Tabs } from '@mui/material';
import type { ComponentType } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { Page } from '../../ui/Page';
import { hairline } from '../../ui/surfaces';
import { useCan } from '../../ui/useCan';
import { DayPicker } from './accounts/DayPicker';
import { GstTab } from './accounts/GstTab';
import { ReceivablesTab } from './accounts/ReceivablesTab';
import { HiringTab } from './HiringTab';
import { OverviewTab } from './OverviewTab';
import { PeriodPicker } from './PeriodPicker';
import { presets } from './periods';
import { PromisesTab } from './PromisesTab';
import { SpendTab } from './spend/SpendTab';
import type { TabId, TabProps } from './tabs';
import { TeamTab } from './TeamTab';

interface ReportTab {
  id: TabId;
  label: string;
  Content: ComponentType<TabProps>;
  needs?: 'hasFunnel' | 'hasMoney';
}

const OVERVIEW: ReportTab = { id: 'overview', label: 'Overview', Content: OverviewTab };

const TABS: ReportTab[] = [
  OVERVIEW,
  { id: 'hiring', label: 'Hiring', Content: HiringTab },
  { id: 'promises', label: 'Promises', Content: PromisesTab, needs: 'hasFunnel' },
  { id: 'team', label: 'Team', Content: TeamTab },
  { id: 'spend', label: 'Ad spend', Content: SpendTab, needs: 'hasMoney' },
  { id: 'receivables', label: 'Receivables', Content: ReceivablesTab, needs: 'hasMoney' },
  { id: 'gst', label: 'GST', Content: GstTab, needs: 'hasMoney' },
];

export function ReportsPage() {
  const [search, setSearch] = useSearchParams();
  const hasFunnel = useCan('show', 'funnel-reports');
  const hasMoney = useCan('show', 'money-reports');

  const [usual] = presets();
  const period = { from: search.get('from') ?? usual.from, to: search.get('to') ?? usual.to };
  const day = search.get('on') ?? usual.to;
  const withSearch = (values: Record<string, string>) =>
    new URLSearchParams({ ...Object.fromEntries(search), ...values });
  const linkTo = (tab: TabId) => `?${withSearch({ tab }).toString()}`;
  const shown = { hasFunnel, hasMoney };
  const tabs = TABS.filter(({ needs }) => !needs || shown[needs]);
  const tab = tabs.find(({ id }) => id === search.get('tab')) ?? OVERVIEW;
  return (
    <Page
      title="Reports"
      subtitle="Choose a figure or a bar to see its records."
      actions={
        tab.id === 'receivables' ? (
          <DayPicker
            day={day}
            onChange={(on) => setSearch(withSearch({ on }), { replace: true })}
          />
        ) : (
          <PeriodPicker
            period={period}
            onChange={({ from, to }) => setSearch(withSearch({ from, to }), { replace: true })}
          />
        )
      }
    >
      <Tabs
        value={tab.id}
        variant="scrollable"
        scrollButtons={false}
        aria-label="Reports"
        sx={{
          mb: 2,
          borderBottom: hairline,
          '.MuiTab-root': { minWidth: 0, px: { xs: 1, sm: 1.5 } },
        }}
      >
        {tabs.map(({ id, label }) => (
          <Tab key={id} value={id} label={label} component={Link} to={linkTo(id)} />
        ))}
      </Tabs>
      <Stack spacing={2} useFlexGap role="tabpanel" aria-label={tab.label}>
        <tab.Content period={period} day={day} linkTo={linkTo} {...shown} />
      </Stack>
    </Page>
  );
}
