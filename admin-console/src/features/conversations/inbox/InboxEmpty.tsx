import { Button } from '@mui/material';
import { MailCheck, MailPlus, PenLine, SearchX } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Empty } from '../../../ui/Empty';
import { useMailboxes } from '../../mailboxes/useMailboxes';
import type { Inbox } from './useInbox';

const CAUGHT_UP = {
  mine: 'Nothing that is assigned to you awaits an answer.',
  unassigned: 'Everything that awaits an answer has someone looking after it.',
  all: 'Nothing awaits an answer. New email appears here within a minute.',
  everything: 'Write from any record, and the conversation appears here.',
};

export function InboxEmpty({ inbox: { view, q } }: { inbox: Inbox }) {
  const { data } = useMailboxes();
  if (view === 'drafts')
    return (
      <Empty
        Icon={PenLine}
        title="No drafts"
        text="Email that you have begun, or that anyone has set to send later, waits here."
      />
    );
  if (q)
    return (
      <Empty
        Icon={SearchX}
        title="No email matches"
        text="Try a name, an address or a few words in a row."
      />
    );
  if (data && !data.own && !data.sharedAddress) {
    return (
      <Empty
        Icon={MailPlus}
        title="Connect your mailbox"
        text="Email with your leads, clients and candidates then appears on their records, and what awaits an answer appears here."
        action={
          <Button variant="contained" color="secondary" component={Link} to="/account">
            Connect a mailbox
          </Button>
        }
      />
    );
  }
  return (
    <Empty
      Icon={MailCheck}
      title={view === 'everything' ? 'No email yet' : 'All caught up'}
      text={CAUGHT_UP[view]}
    />
  );
}
