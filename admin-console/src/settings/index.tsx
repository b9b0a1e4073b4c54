import { Tab, Tabs } from '@mui/material';
import { Link, useSearchParams } from 'react-router-dom';
import { hairline } from '../theme';
import { EditForm } from '../ui/form/SaveForm';
import { Page } from '../ui/Page';
import { BusinessInputs, ProposalSettingsInputs } from './BusinessInputs';

const form = (id: string, inputs: React.ReactNode) => (
  <EditForm noun="settings" id={id}>
    {inputs}
  </EditForm>
);

const TABS = [
  { id: 'business', label: 'Business', content: form('business', <BusinessInputs />) },
  { id: 'proposals', label: 'Proposals', content: form('business', <ProposalSettingsInputs />) },
];

function SettingsPage() {
  const [search] = useSearchParams();
  const tab = TABS.find(({ id }) => id === search.get('tab')) ?? TABS[0];
  return (
    <Page title="Settings">
      <Tabs
        value={tab?.id}
        variant="scrollable"
        scrollButtons={false}
        aria-label="Settings"
        sx={{ mb: 2.5, borderBottom: hairline }}
      >
        {TABS.map(({ id, label }) => (
          <Tab key={id} value={id} label={label} component={Link} to={`?tab=${id}`} />
        ))}
      </Tabs>
      <div key={tab?.id}>{tab?.content}</div>
    </Page>
  );
}

export const settings = { name: 'settings', list: SettingsPage };
