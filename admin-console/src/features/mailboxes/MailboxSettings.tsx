import { Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import { api } from '../../api/http';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { useAction } from '../../ui/useAction';
import { MailboxPanel } from './MailboxPanel';
import { MailboxState, MailboxTag } from './MailboxState';
import { useMailboxes } from './useMailboxes';

export function MailboxSettings() {
  const { data } = useMailboxes();
  const choose = useAction(
    (sendsAutomaticMail: boolean) =>
      api.put('/api/admin/mailboxes/shared/options', { body: { sendsAutomaticMail } }),
    { failure: 'Failed to save', success: 'Changes saved' },
  );
  const members = [data?.own ?? [], data?.others ?? []].flat();
  return (
    <Stack spacing={2}>
      <MailboxPanel whose="shared">
        <FormControlLabel
          label="Send automatic email, such as confirmations, proposals and invoices, through it"
          control={
            <Checkbox
              checked={
                choose.isPending ? choose.variables : (data?.shared?.sendsAutomaticMail ?? false)
              }
              onChange={(_, isOn) => choose.mutate(isOn)}
            />
          }
        />
      </MailboxPanel>
      <Panel title="The team’s mailboxes">
        {members.length === 0 && (
          <SecondaryText>
            None yet. Each member connects their own, under Your account.
          </SecondaryText>
        )}
        {members.map((mailbox) => (
          <Stack
            key={mailbox.id}
            spacing={0.5}
            sx={{ py: 1.25, borderTop: hairline, ':last-child': { pb: 0 } }}
          >
            <Row sx={{ justifyContent: 'space-between' }}>
              <Typography sx={{ minWidth: 0 }}>
                <strong>{mailbox.staffName}</strong> · {mailbox.address}
              </Typography>
              <MailboxTag mailbox={mailbox} />
            </Row>
            <MailboxState mailbox={mailbox} />
          </Stack>
        ))}
      </Panel>
    </Stack>
  );
}
