import type { ConversationDto } from '@firstday/backend/api';
import { Button, IconButton } from '@mui/material';
import { Check, RotateCcw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../../api/http';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { Row } from '../../../ui/Row';
import { useAction } from '../../../ui/useAction';
import { useDone, useReopen } from '../useDone';
import { WriteButton } from '../WriteButton';
import { ConversationAssignee } from './ConversationAssignee';

interface Props {
  conversation: ConversationDto;
  onDone?: (before: ConversationDto) => void;
  onDeleted?: () => void;
}

export function ThreadActions({ conversation, onDone, onDeleted }: Props) {
  const { id, awaitingSince, doneThroughId, lastMessageId } = conversation;
  const [done, reopen] = [useDone(onDone), useReopen()];
  const [isDeleting, setDeleting] = useState(false);
  const remove = useAction(() => api.delete('/api/admin/conversations/{id}', { path: { id } }), {
    failure: 'Failed to delete the conversation',
    success: 'Conversation deleted',
    onDone: onDeleted,
  });
  return (
    <Row>
      <WriteButton
        target={{ type: 'conversation', id }}
        size="small"
        {...(awaitingSince && { variant: 'contained', color: 'secondary' })}
      />
      {awaitingSince ? (
        <Button size="small" disabled={done.isPending} onClick={() => done.mutate(conversation)}>
          <Check /> Done
        </Button>
      ) : (
        doneThroughId === lastMessageId && (
          <Button size="small" disabled={reopen.isPending} onClick={() => reopen.mutate({ id })}>
            <RotateCcw /> Reopen
          </Button>
        )
      )}
      <Row sx={{ ml: 'auto', gap: 0.5, flexWrap: 'nowrap' }}>
        <ConversationAssignee conversation={conversation} />
        <IconButton aria-label="Delete conversation" onClick={() => setDeleting(true)}>
          <Trash2 />
        </IconButton>
      </Row>
      {isDeleting && (
        <ConfirmDialog
          title="Delete this conversation?"
          label="Delete"
          isDestructive
          action={remove}
          onClose={() => setDeleting(false)}
        >
          <p>
            Its messages and attachments leave Firstday, for everyone, and any that have yet to go
            are not sent. Mailboxes keep their copies, and the Outbox its record of what was sent.
          </p>
        </ConfirmDialog>
      )}
    </Row>
  );
}
