import { Box, Button, Stack } from '@mui/material';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { EditForm } from '../../ui/form/EditForm';
import { onDemand } from '../../ui/onDemand';
import { Page } from '../../ui/Page';
import { BrandSettings } from '../brand/BrandSettings';
import { LandingSettings } from '../brand/LandingSettings';
import { AllCalendars } from '../calendars/AllCalendars';
import { Backups } from '../backups/Backups';
import { DocumentSettings } from '../checks/DocumentSettings';
import { MailboxSettings } from '../mailboxes/MailboxSettings';
import { AutomaticMail } from '../templates/AutomaticMail';
import { TestimonialsPanel } from '../testimonials/TestimonialsPanel';
import { BankSettings } from './BankSettings';
import { BusinessInputs } from './BusinessInputs';
import { CallInputs } from './CallInputs';
import { GoLive } from './GoLive';
import { GuideSettings } from './GuideSettings';
import { NumberingSettings } from './NumberingSettings';
import { ProposalSettingsInputs } from './ProposalSettingsInputs';
import { SealCertificate } from './SealCertificate';
import { SettingsTabs } from './SettingsTabs';
import {
  adInputs,
  caseStudyInputs,
  figureInputs,
  founderInputs,
  testimonialInputs,
} from './SiteInputs';
import { Tasks } from './Tasks';

const ApiKeys = onDemand(() => import('../api-keys/ApiKeys'), 'ApiKeys');
const StripeSettings = onDemand(() => import('../stripe/StripeSettings'), 'StripeSettings');
const ReminderSettings = onDemand(() => import('../chasing/ReminderSettings'), 'ReminderSettings');
const RetentionSettings = onDemand(
  () => import('../outbox/RetentionSettings'),
  'RetentionSettings',
);
const Webhooks = onDemand(() => import('../webhooks/Webhooks'), 'Webhooks');
const XeroSettings = onDemand(() => import('../xero/XeroSettings'), 'XeroSettings');

const form = (id: 'business' | 'site', inputs: ReactNode) => (
  <EditForm noun="settings" id={id}>
    {inputs}
  </EditForm>
);

interface SettingsTab {
  id: string;
  label: string;
  content: ReactNode;
  aside?: ReactNode;
}

const GROUPS: Record<string, SettingsTab[]> = {
  Agency: [
    { id: 'business', label: 'Business', content: form('business', <BusinessInputs />) },
    { id: 'brand', label: 'Brand', content: <BrandSettings /> },
    {
      id: 'calls',
      label: 'Calls',
      content: form('business', <CallInputs />),
      aside: <AllCalendars />,
    },
    {
      id: 'proposals',
      label: 'Proposals',
      content: form('business', <ProposalSettingsInputs />),
      aside: <SealCertificate />,
    },
    { id: 'documents', label: 'Documents', content: <DocumentSettings /> },
  ],
  Money: [
    {
      id: 'bank',
      label: 'Invoices',
      content: (
        <Stack spacing={2}>
          <BankSettings />
          <NumberingSettings />
        </Stack>
      ),
    },
    { id: 'reminders', label: 'Reminders', content: <ReminderSettings /> },
    { id: 'stripe', label: 'Stripe', content: <StripeSettings /> },
    { id: 'xero', label: 'Xero', content: <XeroSettings /> },
  ],
  Email: [
    { id: 'mailboxes', label: 'Mailboxes', content: <MailboxSettings /> },
    { id: 'wording', label: 'Automatic email', content: <AutomaticMail /> },
  ],
  Website: [
    { id: 'landing', label: 'Home page', content: <LandingSettings /> },
    { id: 'figures', label: 'Figures', content: form('site', figureInputs) },
    {
      id: 'testimonials',
      label: 'Testimonials',
      content: (
        <Stack spacing={2}>
          <TestimonialsPanel />
          {form('site', testimonialInputs)}
        </Stack>
      ),
    },
    { id: 'founders', label: 'Founders', content: form('site', founderInputs) },
    { id: 'caseStudies', label: 'Case studies', content: form('site', caseStudyInputs) },
    { id: 'guide', label: 'Guide', content: <GuideSettings /> },
    { id: 'ads', label: 'Ad tracking', content: form('site', adInputs) },
  ],
  System: [
    { id: 'keys', label: 'API keys', content: <ApiKeys /> },
    { id: 'webhooks', label: 'Webhooks', content: <Webhooks /> },
    { id: 'backups', label: 'Backups', content: <Backups /> },
    { id: 'retention', label: 'Retention', content: <RetentionSettings /> },
    { id: 'tasks', label: 'Tasks', content: <Tasks /> },
  ],
};

const TABS = Object.values(GROUPS).flat();

/** For Ctrl-K. */
export const SETTINGS_TABS = TABS.map(({ id, label }) => ({ label, to: `/settings?tab=${id}` }));

export function SettingsPage() {
  const [search] = useSearchParams();
  const tab = TABS.find(({ id }) => id === search.get('tab')) ?? TABS[0];
  const viewSite = (
    <Button href="/" target="_blank">
      <ExternalLink /> View site
    </Button>
  );
  return (
    <Page title="Settings" subtitle="What you save here takes effect at once." actions={viewSite}>
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          gridTemplateColumns: { xs: '100%', lg: '144px minmax(0, 720px) minmax(260px, 1fr)' },
        }}
      >
        <SettingsTabs groups={GROUPS} current={tab?.id} />
        <div key={tab?.id}>{tab?.content}</div>
        <Stack spacing={2}>
          {tab?.aside}
          <GoLive />
        </Stack>
      </Box>
    </Page>
  );
}
