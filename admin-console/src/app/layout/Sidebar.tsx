import type { Tone } from '@firstday/backend/brand';
import { Box, IconButton, Typography } from '@mui/material';
import { CircleUserRound, Globe, Keyboard, LogOut, Presentation, Search } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useLogout } from 'react-admin';
import { useInboxCounts } from '../../features/conversations/queries';
import { COMMAND_KEY, FOR_KEYBOARDS } from '../../ui/Key';
import { useOpenAlertCount, useOutboxSummary, useProfile } from '../../ui/lookups';
import { groupHeading, hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';
import { Wordmark } from '../../ui/Wordmark';
import type { KeyboardDialog } from './palette/KeyboardDialogs';
import { useScreenGroups } from './screens';
import { SidebarEntry } from './SidebarEntry';

interface SidebarProps {
  name: string;
  onNavigate: () => void;
  onDialog: (dialog: KeyboardDialog) => void;
}

/** In a short window the screens scroll, and the account stays. The padding is for focus rings. */
const SCROLLING = {
  overflowY: { md: 'auto' },
  scrollbarWidth: 'thin',
  mx: -1.5,
  my: -0.5,
  px: 1.5,
  py: 0.5,
};

const Count = ({ of, tone }: { of?: number; tone: Tone }) =>
  Boolean(of) && <Tag tone={tone}>{of?.toLocaleString('en-AU')}</Tag>;

function InboxCount() {
  const inbox = useInboxCounts();
  return <Count of={inbox && inbox.mine + inbox.unassigned} tone="info" />;
}
const AlertCount = () => <Count of={useOpenAlertCount()} tone="warning" />;
const OutboxCount = () => <Count of={useOutboxSummary()?.troubled} tone="danger" />;

const COUNTS: Record<string, ReactNode> = {
  '/inbox': <InboxCount />,
  '/alerts': <AlertCount />,
  '/outbox': <OutboxCount />,
};

function LogoutEntry() {
  const logout = useLogout();
  return (
    <SidebarEntry Icon={LogOut} onClick={() => void logout({}, undefined, false)}>
      Logout
    </SidebarEntry>
  );
}

/** What follows the address or a count is a component of its own, so that the rest is drawn once. */
export const Sidebar = memo(function Sidebar({ name, onNavigate, onDialog }: SidebarProps) {
  const profile = useProfile().data;
  const groups = useScreenGroups();
  return (
    <Box
      component="nav"
      aria-label="Console"
      sx={{
        display: 'flex',
        flexDirection: 'column',
        gap: 0.75,
        flex: 1,
        minHeight: { md: 0 },
        px: 1.5,
        py: 1,
      }}
    >
      <Box sx={{ px: 1, pt: 1, pb: 0.75 }}>
        <Wordmark name={name} />
      </Box>
      <Box onClick={onNavigate} sx={SCROLLING}>
        <SidebarEntry
          Icon={Search}
          onClick={() => onDialog('palette')}
          aria-keyshortcuts="Control+K Meta+K"
        >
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
            {COMMAND_KEY} K
          </Box>
        </SidebarEntry>
        {groups.map(({ heading = '', screens }) => (
          <div key={heading} {...(heading && { role: 'group', 'aria-label': heading })}>
            {heading && (
              <Typography aria-hidden sx={{ ...groupHeading, pt: 1.25 }}>
                {heading}
              </Typography>
            )}
            {screens.map(({ label, to, Icon }) => (
              <SidebarEntry key={to} to={to} Icon={Icon} end={COUNTS[to]}>
                {label}
              </SidebarEntry>
            ))}
          </div>
        ))}
      </Box>
      <Box sx={{ mt: 'auto', pt: 0.75, borderTop: hairline }}>
        <SidebarEntry
          to="/account"
          Icon={CircleUserRound}
          aria-label={`Your account: ${profile?.name ?? ''}`}
          onClick={onNavigate}
        >
          <Typography component="span" noWrap sx={{ display: 'block', fontWeight: 600 }}>
            {profile?.name}
          </Typography>
        </SidebarEntry>
        <SidebarEntry href="/dashboard" Icon={Presentation}>
          Portal demo
        </SidebarEntry>
        <SidebarEntry href="/" Icon={Globe}>
          Back to Home
        </SidebarEntry>
        <Box sx={{ display: 'flex', alignItems: 'center' }}>
          <LogoutEntry />
          <IconButton
            size="small"
            title="Keyboard shortcuts"
            onClick={() => onDialog('shortcuts')}
            sx={FOR_KEYBOARDS}
          >
            <Keyboard />
          </IconButton>
        </Box>
      </Box>
    </Box>
  );
});
