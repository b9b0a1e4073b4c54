import { QueryClient } from '@tanstack/react-query';
import { Admin, CustomRoutes, Resource } from 'react-admin';
import { Route } from 'react-router-dom';
import { activity } from './activity';
import { alerts } from './alerts';
import { dataProvider } from './api/data-provider';
import { applications } from './applications';
import { authProvider } from './auth/auth-provider';
import { LoginPage } from './auth/LoginPage';
import { RegisterPage } from './auth/RegisterPage';
import { ForgotPasswordPage, ResetPasswordPage } from './auth/reset-pages';
import { bookings } from './bookings';
import { candidates } from './candidates';
import { clients } from './clients';
import { i18nProvider } from './i18n';
import { invoices } from './invoices';
import { Layout } from './layout/Layout';
import { CrashPage, LoadingPage, NotFoundPage } from './layout/pages';
import { Toasts } from './layout/Toasts';
import { leads } from './leads';
import { outbox } from './outbox';
import { peopleRoutes } from './people/routes';
import { placements } from './placements';
import { proposals } from './proposals';
import { roles } from './roles';
import { theme } from './theme';
import { TodayPage } from './today/TodayPage';
import { onDemand } from './ui/onDemand';

const AccountPage = onDemand(() => import('./account/AccountPage'), 'AccountPage');
const ReportsPage = onDemand(() => import('./reports/ReportsPage'), 'ReportsPage');
const ResumeInbox = onDemand(() => import('./resumes/ResumeInbox'), 'ResumeInbox');
const SettingsPage = onDemand(() => import('./settings/SettingsPage'), 'SettingsPage');
const TeamPage = onDemand(() => import('./team/TeamPage'), 'TeamPage');

// A call that fails says so at once. By default it would be retried, or wait for the network.
const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

export function App() {
  return (
    <Admin
      dataProvider={dataProvider}
      authProvider={authProvider}
      i18nProvider={i18nProvider}
      queryClient={queryClient}
      theme={theme}
      darkTheme={null}
      layout={Layout}
      dashboard={TodayPage}
      loginPage={LoginPage}
      loading={LoadingPage}
      catchAll={NotFoundPage}
      error={CrashPage}
      notification={Toasts}
      requireAuth
      disableTelemetry
    >
      <Resource {...leads}>{peopleRoutes}</Resource>
      <Resource {...clients}>{peopleRoutes}</Resource>
      <Resource {...roles} />
      <Resource {...applications} />
      <Resource {...candidates}>
        {peopleRoutes}
        <Route path="resumes" element={<ResumeInbox />} />
      </Resource>
      <Resource {...proposals} />
      <Resource {...bookings} />
      <Resource {...placements} />
      <Resource {...invoices} />
      <Resource {...alerts} />
      <Resource {...outbox} />
      <Resource {...activity} />
      <Resource name="settings" list={SettingsPage} />
      <Resource name="staff" recordRepresentation="name" />
      <CustomRoutes>
        <Route path="/reports" element={<ReportsPage />} />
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
