import type { AddContactDto, ClientDto, PortalContactDto } from '@firstday/backend/api';
import { Box, Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { requiredText } from '../../ui/form/validators';
import { ago } from '../../ui/format';
import { LinkDialog } from '../../ui/LinkDialog';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';
import { EmailInput } from '../auth/EmailInput';
import { ContactMenu } from './ContactMenu';

export function PortalPanel({ client: { id, status } }: { client: ClientDto }) {
  const { data, error, refetch } = useQuery({
    queryKey: ['clients', 'getOne', id, 'contacts'],
    queryFn: () => api.get('/api/admin/client-companies/{id}/contacts', { path: { id } }),
  });
  const dialog = (close: () => void) => (
    <FormDialog<AddContactDto>
      title="Add a contact"
      intro="They can sign in to this client’s portal, and are emailed its shortlists."
      label="Add contact"
      failure="Failed to add the contact"
      submit={(body) =>
        api.post('/api/admin/client-companies/{id}/contacts', { path: { id }, body }).then(close)
      }
      onClose={close}
    >
      <Input
        source="fullName"
        label="Full name"
        autoFocus
        validate={requiredText('Full name is required')}
      />
      <EmailInput autoComplete="off" />
    </FormDialog>
  );
  return (
    <Panel
      title="Portal access"
      action={
        <DialogButton size="small" variant="text" dialog={dialog}>
          Add a contact
        </DialogButton>
      }
    >
      {error && <LoadFailure error={error} retry={refetch} />}
      {status === 'inactive' && (
        <SecondaryText>Nobody can sign in while the client is inactive.</SecondaryText>
      )}
      {data?.map((contact) => (
        <Contact key={contact.email} contact={contact} />
      ))}
    </Panel>
  );
}

function Contact({ contact }: { contact: PortalContactDto }) {
  const { clientCompanyId: id, email, fullName, isWithdrawn, signedInAt } = contact;
  const invite = useAction(
    () =>
      api.post('/api/admin/client-companies/{id}/portal-link', { path: { id }, body: { email } }),
    {
      failure: 'Failed to send the link',
    },
  );
  const toggle = useAction(
    () =>
      api.put('/api/admin/client-companies/{id}/portal-access', {
        path: { id },
        body: { email, isWithdrawn: !isWithdrawn },
      }),
    {
      failure: 'Failed to change their access',
      success: isWithdrawn
        ? `${fullName} can sign in again`
        : `${fullName} is signed out, and cannot sign in`,
    },
  );
  const verb = isWithdrawn ? 'Restore' : 'Withdraw';
  return (
    <Box sx={{ py: 1.25, borderTop: hairline, ':last-child': { pb: 0 } }}>
      <Typography sx={{ fontWeight: 600 }}>{fullName}</Typography>
      <SecondaryText>
        {email} · {signedInAt ? `Signed in: ${ago(signedInAt)}` : 'Has not signed in'}
      </SecondaryText>
      <Row sx={{ mt: 0.75 }}>
        {isWithdrawn && <Tag tone="danger">Withdrawn</Tag>}
        {contact.maySignIn && (
          <Button
            size="small"
            aria-label={`Send link to ${fullName}`}
            disabled={invite.isPending}
            onClick={() => invite.mutate()}
          >
            Send link
          </Button>
        )}
        <Button
          size="small"
          variant="text"
          aria-label={`${verb} access for ${fullName}`}
          disabled={toggle.isPending}
          onClick={() => toggle.mutate()}
        >
          {verb} access
        </Button>
        <ContactMenu contact={contact} />
      </Row>
      {invite.data && (
        <LinkDialog
          noun="Link"
          label="Portal link"
          link={{ ...invite.data, email }}
          onClose={invite.reset}
        />
      )}
    </Box>
  );
}
