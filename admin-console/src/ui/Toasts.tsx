import { Alert, AlertTitle, Snackbar } from '@mui/material';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNotificationContext, useTranslate } from 'react-admin';
import { floating, hairline } from './surfaces';

interface ToastOptions {
  detail?: ReactNode;
  autoHideDuration?: number | null;
}

const GAP = 12;

/** Keeps a toast under the page's header, which wraps, scrolls away and differs on the next page. */
function stayBelowHeader(toast: HTMLDivElement) {
  let frame: number;
  (function place() {
    // Behind a dialog, the header is hidden from use.
    const headers = document.querySelectorAll('[data-header]:not([aria-hidden=true] *)');
    const edges = [...headers].map((header) => header.getBoundingClientRect().bottom);
    toast.style.top = `${Math.max(0, ...edges) + GAP}px`;
    frame = requestAnimationFrame(place);
  })();
  return () => cancelAnimationFrame(frame);
}

/** One at a time, and always the newest: react-admin's own would queue it behind older ones. */
export function Toasts() {
  const { notifications, resetNotifications } = useNotificationContext();
  const translate = useTranslate();
  const toast = notifications.at(-1);
  if (!toast) return null;
  const { detail, autoHideDuration } = (toast.notificationOptions ?? {}) as ToastOptions;
  const isFailure = toast.type === 'error' || toast.type === 'warning';
  return (
    <Snackbar
      key={notifications.length}
      open
      ref={stayBelowHeader}
      anchorOrigin={{ vertical: 'top', horizontal: 'right' }}
      autoHideDuration={autoHideDuration ?? 5_000}
      onClose={(_, reason) => reason !== 'clickaway' && resetNotifications()}
      // No obstacle to anything that it does cover.
      sx={{ pointerEvents: 'none', button: { pointerEvents: 'auto' } }}
    >
      <Alert
        severity={isFailure ? 'error' : 'success'}
        icon={isFailure ? <CircleAlert /> : <CircleCheck />}
        onClose={resetNotifications}
        slots={{ closeIcon: X }}
        sx={{
          width: { xs: '100%', sm: 380 },
          bgcolor: 'background.paper',
          border: hairline,
          boxShadow: floating,
        }}
      >
        <AlertTitle sx={{ mb: 0, fontWeight: 600 }}>
          {typeof toast.message === 'string' ? translate(toast.message) : toast.message}
        </AlertTitle>
        {detail}
      </Alert>
    </Snackbar>
  );
}
