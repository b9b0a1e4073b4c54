import { useQuery } from '@tanstack/react-query';
import {
  Bookmark,
  CircleUserRound,
  Copy,
  CornerDownRight,
  FileText,
  Keyboard,
  LogOut,
  Maximize2,
  Plus,
  Settings,
  ShieldAlert,
  Upload,
} from 'lucide-react';
import { useLogout } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import type { ListedCommand } from '../../../features/search/matching';
import { useSavedViews } from '../../../ui/list/views/useSavedViews';
import { pageOf, usePanel } from '../../../ui/panel/usePanel';
import { type Screen, useMayOpen, useScreenGroups } from '../screens';
import { useRecordCommands } from './recordCommands';

interface Place extends Screen {
  /** What it takes, if more than opening the list. */
  action?: string;
}

const PEOPLE = ['leads', 'clients', 'candidates'];

const CREATIONS: Place[] = [
  { label: 'Add a lead', to: '/leads/create', Icon: Plus },
  { label: 'Add a client', to: '/clients/create', Icon: Plus },
  { label: 'Add a job role', to: '/roles/create', Icon: Plus },
  { label: 'Add a candidate', to: '/candidates/create', Icon: Plus },
  { label: 'Create a proposal', to: '/proposals/create', Icon: Plus },
  { label: 'Create a template', to: '/templates/new', Icon: Plus },
  { label: 'Create a sequence', to: '/sequences/create', Icon: Plus },
  { label: 'Alert all staff', to: '/alerts/create', Icon: Plus },
  ...[...PEOPLE, 'roles'].map((list) => ({
    label: `Import ${list}`,
    to: `/${list}/import`,
    Icon: Upload,
    action: 'import',
  })),
];

/** Screens that the sidebar does not list. */
const OTHERS: Place[] = [
  { label: 'Your account', to: '/account', Icon: CircleUserRound },
  { label: 'Add resumes', to: '/candidates/resumes', Icon: FileText },
  { label: 'Enquiries set aside', to: '/spam', Icon: ShieldAlert },
  ...PEOPLE.map((list) => ({
    label: `Duplicate ${list}`,
    to: `/${list}/duplicates`,
    Icon: Copy,
    action: 'merge',
  })),
];

/** All that the signed-in member can do from Ctrl-K, on the screen that is open. */
export function useAllCommands(showShortcuts: () => void): ListedCommand[] {
  const navigate = useNavigate();
  const logout = useLogout();
  const mayOpen = useMayOpen();
  const { record } = usePanel();
  const screens = useScreenGroups().flatMap((group) => group.screens);
  const views = useSavedViews();
  const recordCommands = useRecordCommands();
  const { data: tabs = [] } = useQuery({
    queryKey: ['settings-tabs'],
    queryFn: async () => (await import('../../../features/settings/SettingsPage')).SETTINGS_TABS,
    enabled: mayOpen('/settings'),
    staleTime: 'static',
  });

  const leadTo = (group: string, also: string, places: Place[]) =>
    places
      .filter(({ to, action }) => mayOpen(to, action))
      .map(({ label, to, Icon }) => ({ group, also, label, Icon, run: () => navigate(to) }));

  return [
    ...recordCommands.map((command) => ({
      ...command,
      group: 'This record',
      isOnRecord: true,
      Icon: CornerDownRight,
    })),
    ...leadTo(
      'This record',
      '',
      record ? [{ label: 'Open full page', to: pageOf(record), Icon: Maximize2 }] : [],
    ),
    ...leadTo('Go to', 'go to open', [...screens, ...OTHERS]),
    ...leadTo(
      'Saved views',
      'open saved views',
      screens.flatMap((screen) =>
        views
          .filter(({ list }) => screen.to === `/${list}`)
          .map(({ name, to }) => ({ label: `${screen.label}: ${name}`, to, Icon: Bookmark })),
      ),
    ),
    ...leadTo('Create', 'add create new', CREATIONS),
    ...leadTo(
      'Settings',
      'go to open',
      tabs.map(({ label, to }) => ({ label: `Settings: ${label}`, to, Icon: Settings })),
    ),
    {
      group: 'Console',
      label: 'Keyboard shortcuts',
      also: 'help keys',
      Icon: Keyboard,
      run: showShortcuts,
    },
    {
      group: 'Console',
      label: 'Logout',
      also: 'log sign out',
      Icon: LogOut,
      run: () => logout({}, undefined, false),
    },
  ];
}
