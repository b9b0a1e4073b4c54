import type { UpdateWebhookDto, WebhookDto } from '@firstday/backend/api';
import { WEBHOOK_EVENT_TYPES } from '@firstday/backend/webhook-events';
import { Button } from '@mui/material';
import { Send } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { Row } from '../../ui/Row';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import { NewSecretDialog } from './NewSecretDialog';
import { WebhookInputs } from './WebhookInputs';

const PATH = '/api/admin/webhooks/{id}';

export function WebhookActions({ webhook }: { webhook: WebhookDto }) {
  const { id, url, description, isActive, updatedAt } = webhook;
  const path = { id };
  const toast = useToast();
  const navigate = useNavigate();
  const test = useAction(() => api.post(`${PATH}/test`, { path }), {
    failure: 'Failed to send a test',
    success: 'A test event is on its way',
  });
  const toggle = useAction(() => api.put(PATH, { path, body: { isActive: !isActive } }), {
    failure: 'Failed to change the webhook',
    success: (saved) => (saved.isActive ? 'Webhook switched on' : 'Webhook paused'),
  });
  const remove = useAction(() => api.delete(PATH, { path }), {
    failure: 'Failed to delete the webhook',
    success: 'Webhook deleted',
    onDone: () => navigate('?tab=webhooks', { replace: true }),
  });

  const events = WEBHOOK_EVENT_TYPES.filter((type) => webhook.events.includes(type));
  const edit = (close: () => void) => (
    <FormDialog<UpdateWebhookDto>
      title="Edit the webhook"
      isRoomy
      isPinned
      defaultValues={{ url, description, events }}
      label="Save Changes"
      failure="Failed to save the webhook"
      submit={async (body) => {
        await api.put(PATH, { path, body: { ...body, updatedAt } });
        toast.success('Changes saved');
        close();
      }}
      onClose={close}
    >
      <WebhookInputs />
    </FormDialog>
  );
  const confirm = (close: () => void) => (
    <ConfirmDialog
      title="Delete this webhook?"
      label="Delete"
      isDestructive
      action={remove}
      onClose={close}
    >
      <p>
        Its log goes too, and deliveries that are waiting are never sent. This cannot be undone.
      </p>
    </ConfirmDialog>
  );
  return (
    <Row>
      {isActive && (
        <Button disabled={test.isPending} onClick={() => test.mutate()}>
          <Send /> Send a test
        </Button>
      )}
      <Button disabled={toggle.isPending} onClick={() => toggle.mutate()}>
        {isActive ? 'Pause' : 'Switch on'}
      </Button>
      <DialogButton dialog={edit}>Edit</DialogButton>
      <DialogButton dialog={(close) => <NewSecretDialog id={id} onClose={close} />}>
        New secret
      </DialogButton>
      <DialogButton dialog={confirm}>Delete</DialogButton>
    </Row>
  );
}
