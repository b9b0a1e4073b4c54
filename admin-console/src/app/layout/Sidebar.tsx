import { colours, type Tone } from '@firstday/backend/brand';
import { Box, ButtonBase, type ButtonBaseProps, Typography } from '@mui/material';
import {
  Bell,
  BriefcaseBusiness,
  Building2,
  ChartColumn,
  CircleUserRound,
  FileSignature,
  Funnel,
  Globe,
  Handshake,
  History,
  Inbox,
  ListOrdered,
  LogOut,
  type LucideIcon,
  Mail,
  NotepadText,
  PhoneCall,
  Presentation,
  ReceiptText,
  Search,
  Send,
  Settings,
  Sunrise,
  UserCog,
  UsersRound,
} from 'lucide-react';
import { useLogout } from 'react-admin';
import { NavLink } from 'react-router-dom';
import { useInboxCounts } from '../../features/conversations/queries';
import { useOpenAlertCount, useOutboxSummary, useProfile } from '../../ui/lookups';
import { hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';
import { Wordmark } from '../../ui/Wordmark';
import { useCan } from '../../ui/useCan';

type EntryProps = ButtonBaseProps & {
  Icon: LucideIcon;
  to?: string;
  href?: string;
  count?: number;
  tone?: Tone;
};

function Entry({ Icon, count, tone, children, ...props }: EntryProps) {
  // An address in the console starts with its resource.
  const canOpen = useCan('list', props.to?.match(/\w+/)?.[0] ?? 'today');
  if (!canOpen) return null;
  return (
    <ButtonBase
      {...(props.to && { component: NavLink })}
      {...props}
      sx={{
        justifyContent: 'start',
        gap: 1.25,
        width: '100%',
        minHeight: { xs: 42, md: 32 },
        px: 1.25,
        borderRadius: 1,
        color: 'text.secondary',
        font: 'inherit',
        fontWeight: 500,
        ':hover': { color: 'text.primary', bgcolor: colours.line },
        '&.active': {
          color: 'primary.main',
          bgcolor: 'background.paper',
          fontWeight: 600,
          boxShadow: `0 0 0 1px ${colours.line}`,
        },
      }}
    >
      <Icon />
      <Box component="span" sx={{ flex: 1, minWidth: 0, textAlign: 'left' }}>
        {children}
      </Box>
      {Boolean(count) && <Tag tone={tone}>{count?.toLocaleString('en-AU')}</Tag>}
    </ButtonBase>
  );
}

interface SidebarProps {
  name: string;
  onNavigate: () => void;
  onSearch: () => void;
}

const SHORTCUT = navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K';

export function Sidebar({ name, onNavigate, onSearch }: SidebarProps) {
  const logout = useLogout();
  const profile = useProfile().data;
  const alerts = useOpenAlertCount();
  const inbox = useInboxCounts();
  const mail = useOutboxSummary();
  return (
    <Box
      component="nav"
      aria-label="Console"
      sx={{ display: 'flex', flexDirection: 'column', gap: 2, flex: 1, p: 1.5 }}
    >
      <Box sx={{ px: 1, pt: 1.25, pb: 0.5 }}>
        <Wordmark name={name} />
      </Box>
      <div onClick={onNavigate}>
        <Entry Icon={Search} onClick={onSearch} aria-keyshortcuts="Control+K Meta+K">
          Search{' '}
          <Box
            component="kbd"
            aria-hidden
            sx={{
              display: { xs: 'none', md: 'block' },
              float: 'right',
              font: 'inherit',
              fontSize: '0.75rem',
              fontWeight: 400,
              lineHeight: '21px',
            }}
          >
            {SHORTCUT}
          </Box>
        </Entry>
        <Entry to="/" Icon={Sunrise}>
          Today
        </Entry>
        <Entry to="/inbox" Icon={Mail} count={inbox && inbox.mine + inbox.unassigned} tone="info">
          Inbox
        </Entry>
        <Entry to="/leads" Icon={Funnel}>
          Lead Pipeline
        </Entry>
        <Entry to="/bookings" Icon={PhoneCall}>
          Calls
        </Entry>
        <Entry to="/clients" Icon={Building2}>
          Clients
        </Entry>
        <Entry to="/proposals" Icon={FileSignature}>
          Proposals
        </Entry>
        <Entry to="/roles" Icon={BriefcaseBusiness}>
          Live Roles
        </Entry>
        <Entry to="/applications" Icon={Inbox}>
          Applicants
        </Entry>
        <Entry to="/candidates" Icon={UsersRound}>
          Candidates
        </Entry>
        <Entry to="/placements" Icon={Handshake}>
          Placements
        </Entry>
        <Entry to="/invoices" Icon={ReceiptText}>
          Invoices
        </Entry>
        <Entry to="/reports" Icon={ChartColumn}>
          Reports
        </Entry>
        <Box sx={{ my: 1.5, borderTop: hairline }} />
        <Entry to="/alerts" Icon={Bell} count={alerts} tone="warning">
          Alerts
        </Entry>
        <Entry to="/outbox" Icon={Send} count={mail?.troubled} tone="danger">
          Outbox
        </Entry>
        <Entry to="/templates" Icon={NotepadText}>
          Templates
        </Entry>
        <Entry to="/sequences" Icon={ListOrdered}>
          Sequences
        </Entry>
        <Entry to="/activity" Icon={History}>
          Activity
        </Entry>
        <Entry to="/team" Icon={UserCog}>
          Team
        </Entry>
        <Entry to="/settings" Icon={Settings}>
          Settings
        </Entry>
      </div>
      <Box sx={{ mt: 'auto', pt: 1.5, borderTop: hairline }}>
        <Entry
          to="/account"
          Icon={CircleUserRound}
          aria-label={`Your account: ${profile?.name ?? ''}`}
          onClick={onNavigate}
        >
          <Typography component="span" noWrap sx={{ display: 'block', fontWeight: 600 }}>
            {profile?.name}
          </Typography>
        </Entry>
        <Entry href="/dashboard" Icon={Presentation}>
          Portal demo
        </Entry>
        <Entry href="/" Icon={Globe}>
          Back to Home
        </Entry>
        <Entry Icon={LogOut} onClick={() => void logout({}, undefined, false)}>
          Logout
        </Entry>
      </Box>
    </Box>
  );
}
