import { Button, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { Notice } from '../../ui/Notice';
import { useMailboxes } from './useMailboxes';

/** An empty Inbox must not pass for a quiet day. */
export function MailboxTrouble() {
  const { data } = useMailboxes();
  const pages = [
    { mailbox: data?.own, path: '/account' },
    { mailbox: data?.shared, path: '/settings?tab=mailboxes' },
  ];
  return (
    <Stack spacing={1} sx={{ mb: 2, ':empty': { display: 'none' } }}>
      {pages.map(
        ({ mailbox, path }) =>
          mailbox?.hasStopped && (
            <Notice
              key={path}
              severity="warning"
              action={
                <Button size="small" component={Link} to={path}>
                  Fix it
                </Button>
              }
            >
              {mailbox.address} has stopped working, so{' '}
              {mailbox.syncError
                ? 'new mail is not being brought in'
                : 'mail is waiting to be sent'}
              .
            </Notice>
          ),
      )}
      {data?.hasSharedStopped && !data.shared && (
        <Notice severity="warning">
          {data.sharedAddress} has stopped working, so its mail may be missing. An admin can fix it.
        </Notice>
      )}
    </Stack>
  );
}
