import { colours } from '@firstday/backend/brand';
import { Box, Button, Drawer, IconButton } from '@mui/material';
import { Menu, Search } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { IdleWatch } from '../../features/auth/IdleWatch';
import { useFollowAccessLevel } from '../../features/auth/useFollowAccessLevel';
import { UnloggedOffer } from '../../features/calls/UnloggedOffer';
import { ComposerHost } from '../../features/conversations/composer/ComposerHost';
import { DeliveryWarning } from '../../features/outbox/DeliveryWarning';
import { DialogHost } from '../../ui/DialogHost';
import { useBusiness } from '../../ui/lookups';
import { PanelHost } from '../../ui/panel/PanelHost';
import { usePanel } from '../../ui/panel/usePanel';
import { Placeholder } from '../../ui/Placeholder';
import { hairline } from '../../ui/surfaces';
import { useIsNarrow } from '../../ui/useIsNarrow';
import { Wordmark } from '../../ui/Wordmark';
import { fetchScriptsAhead } from '../scripts-ahead';
import { PageAccess } from './PageAccess';
import { type KeyboardDialog, KeyboardDialogs } from './palette/KeyboardDialogs';
import { LazyRecordPanel } from './panel/LazyRecordPanel';
import { Sidebar } from './Sidebar';
import { UnmovedByPanel } from './UnmovedByPanel';
import { useLiveUpdates } from './useLiveUpdates';
import { useScrollToTop } from './useScrollToTop';

const SIDEBAR_WIDTH = 228;

export function Layout({ children }: { children: ReactNode }) {
  const isNarrow = useIsNarrow();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const business = useBusiness();
  const name = business.data?.tradingName ?? '';
  useFollowAccessLevel();
  useLiveUpdates();
  useScrollToTop();
  useEffect(fetchScriptsAhead, []);
  const { record, close } = usePanel();
  const covered = isNarrow && record && { inert: true, 'aria-hidden': true };
  const closeMenu = useCallback(() => setMenuOpen(false), []);
  const [dialog, setDialog] = useState<KeyboardDialog>();

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setDialog('palette');
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <Box sx={{ pl: isNarrow ? 0 : `${SIDEBAR_WIDTH}px` }}>
      <Button
        href="#main"
        {...covered}
        sx={{ position: 'fixed', zIndex: 'tooltip', top: -60, left: 8, ':focus': { top: 8 } }}
      >
        Skip to content
      </Button>
      {isNarrow && (
        <Box
          component="header"
          data-header
          {...covered}
          sx={{
            display: 'flex',
            alignItems: 'center',
            gap: 0.5,
            p: 0.5,
            bgcolor: colours.sand,
            borderBottom: hairline,
          }}
        >
          <IconButton size="large" aria-label="Open menu" onClick={() => setMenuOpen(true)}>
            <Menu style={{ width: 20, height: 20 }} />
          </IconButton>
          <Wordmark name={name} />
          <IconButton
            size="large"
            aria-label="Search"
            onClick={() => setDialog('palette')}
            sx={{ ml: 'auto' }}
          >
            <Search style={{ width: 20, height: 20 }} />
          </IconButton>
        </Box>
      )}
      <Drawer
        variant={isNarrow ? 'temporary' : 'permanent'}
        open={isMenuOpen}
        onClose={closeMenu}
        slotProps={{
          paper: {
            'aria-label': isNarrow ? 'Menu' : undefined,
            sx: { width: isNarrow ? 270 : SIDEBAR_WIDTH, bgcolor: colours.sand },
          },
        }}
      >
        <Sidebar name={name} onNavigate={closeMenu} onDialog={setDialog} />
      </Drawer>
      <IdleWatch />
      <KeyboardDialogs open={dialog} onChange={setDialog} />
      <Box
        component="main"
        id="main"
        sx={{ maxWidth: 1400, mx: 'auto', px: { xs: 2, md: 4 }, pt: { xs: 2.5, md: 4 }, pb: 8 }}
      >
        <PanelHost>
          <ComposerHost>
            <DialogHost>
              <div {...covered}>
                <DeliveryWarning />
                {business.isFetched ? (
                  <PageAccess>
                    <UnmovedByPanel>{children}</UnmovedByPanel>
                  </PageAccess>
                ) : (
                  <Placeholder />
                )}
              </div>
              {/* Added straight into `main`, it would restyle the whole screen, by MUI's sibling selectors. */}
              <div>
                {record && business.isFetched && (
                  <LazyRecordPanel record={record} onClose={close} />
                )}
              </div>
              <UnloggedOffer />
            </DialogHost>
          </ComposerHost>
        </PanelHost>
      </Box>
    </Box>
  );
}
