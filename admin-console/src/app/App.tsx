import { QueryClient } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { Admin, CustomRoutes, Resource } from 'react-admin';
import { Route } from 'react-router-dom';
import { dataProvider } from '../api/data-provider';
import { activity } from '../features/activity';
import { alerts } from '../features/alerts';
import { applications } from '../features/applications';
import { authProvider } from '../features/auth/auth-provider';
import { ForgotPasswordPage } from '../features/auth/ForgotPasswordPage';
import { LoginPage } from '../features/auth/LoginPage';
import { RegisterPage } from '../features/auth/RegisterPage';
import { ResetPasswordPage } from '../features/auth/ResetPasswordPage';
import { TwoStepGate } from '../features/auth/TwoStepGate';
import { bookings } from '../features/bookings';
import { candidates } from '../features/candidates';
import { clients } from '../features/clients';
import { invoices } from '../features/invoices';
import { leads } from '../features/leads';
import { outbox } from '../features/outbox';
import { importRoute, peopleRoutes } from '../features/people/routes';
import { placements } from '../features/placements';
import { proposals } from '../features/proposals';
import { roles } from '../features/roles';
import { TodayPage } from '../features/today/TodayPage';
import { onDemand } from '../ui/onDemand';
import { LinksOpenPanel } from '../ui/panel/usePanel';
import { Toasts } from '../ui/Toasts';
import { useBrand } from '../ui/useBrand';
import { i18nProvider } from './i18n';
import { AccessDeniedPage } from './layout/AccessDeniedPage';
import { CrashPage } from './layout/CrashPage';
import { Layout } from './layout/Layout';
import { LoadingPage } from './layout/LoadingPage';
import { NotFoundPage } from './layout/NotFoundPage';
import { themeOf } from './theme';

const AccountPage = onDemand(() => import('../features/account/AccountPage'), 'AccountPage');
const DeletedPage = onDemand(() => import('../features/deleted/DeletedPage'), 'DeletedPage');
const InboxPage = onDemand(() => import('../features/conversations/inbox/InboxPage'), 'InboxPage');
const PresentPage = onDemand(() => import('../features/presenting/PresentPage'), 'PresentPage');
const ReportsPage = onDemand(() => import('../features/reports/ReportsPage'), 'ReportsPage');
const ResumeInbox = onDemand(() => import('../features/resumes/ResumeInbox'), 'ResumeInbox');
const ReviewPage = onDemand(() => import('../features/review/ReviewPage'), 'ReviewPage');
const SequencesPage = onDemand(
  () => import('../features/sequences/SequencesPage'),
  'SequencesPage',
);
const TemplatesPage = onDemand(
  () => import('../features/templates/TemplatesPage'),
  'TemplatesPage',
);
const SettingsPage = onDemand(() => import('../features/settings/SettingsPage'), 'SettingsPage');
const WaitingPage = onDemand(() => import('../features/answers/WaitingPage'), 'WaitingPage');
const ZipPage = onDemand(() => import('../features/resume-archives/ZipPage'), 'ZipPage');
const ZipsPage = onDemand(() => import('../features/resume-archives/ZipsPage'), 'ZipsPage');
const SetAsidePage = onDemand(() => import('../features/spam/SetAsidePage'), 'SetAsidePage');
const TeamPage = onDemand(() => import('../features/team/TeamPage'), 'TeamPage');

const Today = () => (
  <LinksOpenPanel value>
    <TodayPage />
  </LinksOpenPanel>
);

// A call that fails says so at once. By default it would be retried, or wait for the network.
const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

const GatedLayout = ({ children }: { children: ReactNode }) => (
  <TwoStepGate>
    <Layout>{children}</Layout>
  </TwoStepGate>
);

export function App() {
  const { palette } = useBrand();
  const theme = useMemo(() => themeOf(palette), [palette]);
  return (
    <Admin
      dataProvider={dataProvider}
      authProvider={authProvider}
      i18nProvider={i18nProvider}
      queryClient={queryClient}
      theme={theme}
      darkTheme={null}
      layout={GatedLayout}
      dashboard={Today}
      loginPage={LoginPage}
      loading={LoadingPage}
      catchAll={NotFoundPage}
      accessDenied={AccessDeniedPage}
      error={CrashPage}
      notification={Toasts}
      requireAuth
      disableTelemetry
    >
      <Resource {...leads}>{peopleRoutes}</Resource>
      <Resource {...clients}>{peopleRoutes}</Resource>
      <Resource {...roles}>
        {importRoute}
        <Route path=":id/waiting" element={<WaitingPage />} />
        <Route path=":id/review" element={<ReviewPage />} />
        <Route path=":id/present/:candidateId" element={<PresentPage />} />
      </Resource>
      <Resource {...applications} />
      <Resource {...candidates}>
        {peopleRoutes}
        <Route path="resumes" element={<ResumeInbox />} />
        <Route path="import/zips" element={<ZipsPage />} />
        <Route path="import/zips/:zipId" element={<ZipPage />} />
      </Resource>
      <Resource {...proposals} />
      <Resource {...bookings} />
      <Resource {...placements} />
      <Resource {...invoices} />
      <Resource {...alerts} />
      <Resource {...outbox} />
      <Resource {...activity} />
      <Resource name="spam" list={SetAsidePage} />
      <Resource name="deleted" list={DeletedPage} />
      <Resource name="settings" list={SettingsPage} />
      <Resource name="staff" recordRepresentation="name" />
      <CustomRoutes>
        <Route path="/inbox/*" element={<InboxPage />} />
        <Route path="/reports" element={<ReportsPage />} />
        <Route path="/templates/*" element={<TemplatesPage />} />
        <Route path="/sequences/*" element={<SequencesPage />} />
        <Route path="/team" element={<TeamPage />} />
        <Route path="/account" element={<AccountPage />} />
      </CustomRoutes>
      <CustomRoutes noLayout>
        <Route path="/forgot-password" element={<ForgotPasswordPage />} />
        <Route path="/reset-password" element={<ResetPasswordPage />} />
        <Route path="/register" element={<RegisterPage />} />
      </CustomRoutes>
    </Admin>
  );
}
