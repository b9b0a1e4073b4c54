import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { Notice } from '../../ui/Notice';
import { useMailboxes } from '../mailboxes/useMailboxes';

/** A reply stops a sequence only if it reaches a mailbox that Firstday reads. */
export function UnseenReplies({ isFromMe }: { isFromMe: boolean }) {
  const { data } = useMailboxes();
  if (!data || data.sharedAddress || (isFromMe && data.own)) return null;
  return (
    <Notice severity="warning">
      {isFromMe ? (
        <>
          Firstday cannot see replies to you, so a reply will not stop it.{' '}
          <Link component={RouterLink} to="/account" color="inherit" underline="always">
            Connect your mailbox
          </Link>
          , or stop it yourself when they answer.
        </>
      ) : (
        'No shared mailbox is connected, so Firstday sees replies only to staff who have connected their own. Other replies will not stop it.'
      )}
    </Notice>
  );
}
