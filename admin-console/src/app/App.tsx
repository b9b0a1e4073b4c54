import { CssBaseline, ThemeProvider } from '@mui/material';
import { type ReactNode, useMemo } from 'react';
import {
  CoreAdminContext,
  CoreAdminUI,
  CustomRoutes,
  localStorageStore,
  Resource,
} from 'react-admin';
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
import { LinksOpenPanel } from '../ui/panel/usePanel';
import { Toasts } from '../ui/Toasts';
import { useBrand } from '../ui/useBrand';
import { i18nProvider } from './i18n';
import { AccessDeniedPage } from './layout/AccessDeniedPage';
import { CrashPage } from './layout/CrashPage';
import { Layout } from './layout/Layout';
import { LoadingPage } from './layout/LoadingPage';
import { NotFoundPage } from './layout/NotFoundPage';
import * as pages from './pages';
import { queryClient } from './query-client';
import { themeOf } from './theme';

const Today = () => (
  <LinksOpenPanel value>
    <TodayPage />
  </LinksOpenPanel>
);

const GatedLayout = ({ children }: { children: ReactNode }) => (
  <TwoStepGate>
    <Layout>{children}</Layout>
  </TwoStepGate>
);

const store = localStorageStore();

/** react-admin's `Admin` is these same parts, but also brings a layout and pages of its own. */
export function App() {
  const { palette } = useBrand();
  const theme = useMemo(() => themeOf(palette), [palette]);
  return (
    <CoreAdminContext {...{ dataProvider, authProvider, i18nProvider, queryClient, store }}>
      <ThemeProvider theme={theme}>
        <CssBaseline enableColorScheme />
        <Screens />
        <Toasts />
      </ThemeProvider>
    </CoreAdminContext>
  );
}

function Screens() {
  return (
    <CoreAdminUI
      layout={GatedLayout}
      loginPage={LoginPage}
      loading={LoadingPage}
      catchAll={NotFoundPage}
      authenticationError={NotFoundPage}
      accessDenied={AccessDeniedPage}
      error={CrashPage}
      requireAuth
      disableTelemetry
    >
      <Resource {...leads}>{peopleRoutes}</Resource>
      <Resource {...clients}>{peopleRoutes}</Resource>
      <Resource {...roles}>
        {importRoute}
        <Route path=":id/waiting" element={<pages.WaitingPage />} />
        <Route path=":id/review" element={<pages.ReviewPage />} />
        <Route path=":id/present/:candidateId" element={<pages.PresentPage />} />
      </Resource>
      <Resource {...applications} />
      <Resource {...candidates}>
        {peopleRoutes}
        <Route path="resumes" element={<pages.ResumeInbox />} />
        <Route path="import/zips" element={<pages.ZipsPage />} />
        <Route path="import/zips/:zipId" element={<pages.ZipPage />} />
      </Resource>
      <Resource {...proposals} />
      <Resource {...bookings} />
      <Resource {...placements} />
      <Resource {...invoices} />
      <Resource {...alerts} />
      <Resource {...outbox} />
      <Resource {...activity} />
      <Resource name="spam" list={pages.SetAsidePage} />
      <Resource name="deleted" list={pages.DeletedPage} />
      <Resource name="settings" list={pages.SettingsPage} />
      <Resource name="staff" recordRepresentation="name" />
      <CustomRoutes>
        {/* As a `dashboard` it would wait behind a spinner, while the session was checked again. */}
        <Route path="/" element={<Today />} />
        <Route path="/inbox/*" element={<pages.InboxPage />} />
        <Route path="/reports" element={<pages.ReportsPage />} />
        <Route path="/templates/*" element={<pages.TemplatesPage />} />
        <Route path="/sequences/*" element={<pages.SequencesPage />} />
        <Route path="/team" element={<pages.TeamPage />} />
        <Route path="/account" element={<pages.AccountPage />} />
      </CustomRoutes>
      <CustomRoutes noLayout>
        <Route path="/forgot-password" element={<ForgotPasswordPage />} />
        <Route path="/reset-password" element={<ResetPasswordPage />} />
        <Route path="/register" element={<RegisterPage />} />
      </CustomRoutes>
    </CoreAdminUI>
  );
}
