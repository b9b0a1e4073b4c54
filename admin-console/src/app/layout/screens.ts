/** The console's screens, for the sidebar and for Ctrl-K. */
import {
  Bell,
  BriefcaseBusiness,
  Building2,
  ChartColumn,
  FileSignature,
  Funnel,
  Handshake,
  History,
  Inbox,
  ListOrdered,
  type LucideIcon,
  Mail,
  NotepadText,
  PhoneCall,
  ReceiptText,
  Send,
  Settings,
  Sunrise,
  Trash2,
  UserCog,
  UsersRound,
} from 'lucide-react';
import { levelAllows } from '../../api/access';
import { useProfile } from '../../ui/lookups';

export interface Screen {
  label: string;
  to: string;
  Icon: LucideIcon;
}

interface Group {
  heading?: string;
  screens: Screen[];
}

const GROUPS: Group[] = [
  {
    screens: [
      { label: 'Today', to: '/', Icon: Sunrise },
      { label: 'Inbox', to: '/inbox', Icon: Mail },
      { label: 'Alerts', to: '/alerts', Icon: Bell },
    ],
  },
  {
    heading: 'Sales',
    screens: [
      { label: 'Lead Pipeline', to: '/leads', Icon: Funnel },
      { label: 'Calls', to: '/bookings', Icon: PhoneCall },
      { label: 'Clients', to: '/clients', Icon: Building2 },
      { label: 'Proposals', to: '/proposals', Icon: FileSignature },
    ],
  },
  {
    heading: 'Hiring',
    screens: [
      { label: 'Live Roles', to: '/roles', Icon: BriefcaseBusiness },
      { label: 'Applicants', to: '/applications', Icon: Inbox },
      { label: 'Candidates', to: '/candidates', Icon: UsersRound },
    ],
  },
  {
    heading: 'Money',
    screens: [
      { label: 'Placements', to: '/placements', Icon: Handshake },
      { label: 'Invoices', to: '/invoices', Icon: ReceiptText },
      { label: 'Reports', to: '/reports', Icon: ChartColumn },
    ],
  },
  {
    heading: 'More',
    screens: [
      { label: 'Outbox', to: '/outbox', Icon: Send },
      { label: 'Templates', to: '/templates', Icon: NotepadText },
      { label: 'Sequences', to: '/sequences', Icon: ListOrdered },
      { label: 'Activity', to: '/activity', Icon: History },
      { label: 'Recently deleted', to: '/deleted', Icon: Trash2 },
      { label: 'Team', to: '/team', Icon: UserCog },
      { label: 'Settings', to: '/settings', Icon: Settings },
    ],
  },
];

/** Returns a test of whether the signed-in member may act at an address, which starts with its resource. */
export function useMayOpen(): (to: string, action?: string) => boolean {
  const level = useProfile().data?.role;
  return (to, action = 'list') =>
    level !== undefined && levelAllows(level, action, /\w+/.exec(to)?.[0] ?? 'today');
}

/** The screens that the signed-in member may open. A group with none is left out. */
export function useScreenGroups(): Group[] {
  const mayOpen = useMayOpen();
  return GROUPS.map(({ heading, screens }) => ({
    heading,
    screens: screens.filter(({ to }) => mayOpen(to)),
  })).filter(({ screens }) => screens.length > 0);
}
