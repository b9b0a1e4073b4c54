import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { useAction } from '../../ui/useAction';
import { ConnectDialog } from './ConnectDialog';
import { MailboxState, MailboxTag } from './MailboxState';
import { useMailboxes, type Whose } from './useMailboxes';

const WORDS = {
  own: {
    title: 'Your mailbox',
    text: 'What you write in Firstday goes from your own address, and your email with leads, clients and candidates appears on their records, where colleagues can read it. Nothing else is stored, and nothing in the mailbox is deleted, moved or marked.',
  },
  shared: {
    title: 'Shared mailbox',
    text: 'The agency’s own address. Email to it appears in the Inbox, from strangers too. Mail between staff is never stored, and nothing in the mailbox is deleted, moved or marked.',
  },
};

/** `children` are shown while it is connected. */
export function MailboxPanel({ whose, children }: { whose: Whose; children?: ReactNode }) {
  const { data, error, refetch } = useMailboxes();
  const [search] = useSearchParams();
  const mailbox = data?.[whose];
  const sync = useAction(() => api.post(`/api/admin/mailboxes/${whose}/sync`), {
    failure: 'Failed to check the mailbox',
    success: 'Checking for mail',
  });
  return (
    <Panel title={WORDS[whose].title} action={mailbox && <MailboxTag mailbox={mailbox} />}>
      <Stack spacing={1.5}>
        {mailbox && <Typography sx={{ fontWeight: 600 }}>{mailbox.address}</Typography>}
        <Typography color="textSecondary">{WORDS[whose].text}</Typography>
        {error && <LoadFailure error={error} retry={refetch} />}
        {search.get('mailbox') === 'failed' && data?.oauthError && (
          <Notice severity="error">The mailbox was not connected. {data.oauthError}.</Notice>
        )}
        {mailbox && <MailboxState mailbox={mailbox} />}
        {mailbox && children}
        {data && (
          <Row>
            <DialogButton
              {...((!mailbox || mailbox.hasStopped) && {
                variant: 'contained',
                color: 'secondary',
              })}
              dialog={(close) => <ConnectDialog whose={whose} mailboxes={data} onClose={close} />}
            >
              {mailbox ? 'Connect again' : 'Connect a mailbox'}
            </DialogButton>
            {mailbox && (
              <>
                <Button disabled={sync.isPending} onClick={() => sync.mutate()}>
                  Check now
                </Button>
                <DialogButton
                  dialog={(close) => (
                    <Disconnect whose={whose} address={mailbox.address} onClose={close} />
                  )}
                >
                  Disconnect
                </DialogButton>
              </>
            )}
          </Row>
        )}
      </Stack>
    </Panel>
  );
}

function Disconnect({
  whose,
  address,
  onClose,
}: {
  whose: Whose;
  address: string;
  onClose: () => void;
}) {
  const disconnect = useAction(() => api.delete(`/api/admin/mailboxes/${whose}/connection`), {
    failure: 'Failed to disconnect the mailbox',
    success: 'Mailbox disconnected',
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      title={`Disconnect ${address}?`}
      label="Disconnect"
      isDestructive
      action={disconnect}
      onClose={onClose}
    >
      <p>
        Firstday forgets its sign-in, and stops reading it and sending through it. Email that is
        already on records stays there.
      </p>
    </ConfirmDialog>
  );
}
