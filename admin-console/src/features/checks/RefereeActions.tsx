import type { RefereeDto } from '@firstday/backend/api';
import { MenuItem } from '@mui/material';
import { Ban, Send, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { MoreMenu } from '../../ui/MoreMenu';
import { EraseDialog } from '../people/privacy/EraseDialog';
import { PrivacyMenuItems } from '../people/privacy/PrivacyMenuItems';
import { Confirm } from './Confirm';
import { QUIET } from './Part';
import { PhoneReferenceDialog, ResendDialog } from './RefereeDialogs';

export interface RefereeProps {
  candidateId: number;
  referee: RefereeDto;
}

export const isAwaited = ({ status }: RefereeDto): boolean =>
  status === 'waiting' || status === 'expired';

export function RefereeActions({ candidateId, referee }: RefereeProps) {
  const { id, fullName, status } = referee;
  const [dialog, setDialog] = useState<'resend' | 'cancel' | 'erase' | 'delete'>();
  const close = () => setDialog(undefined);
  return (
    <>
      {status !== 'given' && (
        <DialogButton
          {...QUIET}
          aria-label={`Take by phone from ${fullName}`}
          dialog={(onClose) => (
            <PhoneReferenceDialog candidateId={candidateId} referee={referee} onClose={onClose} />
          )}
        >
          Take by phone
        </DialogButton>
      )}
      <MoreMenu {...QUIET} label={`More for ${fullName}`}>
        {isAwaited(referee) && (
          <MenuItem onClick={() => setDialog('resend')}>
            <Send /> Resend, or correct the address
          </MenuItem>
        )}
        {isAwaited(referee) && (
          <MenuItem onClick={() => setDialog('cancel')}>
            <Ban /> Cancel the request
          </MenuItem>
        )}
        <PrivacyMenuItems resource="referees" id={id} onErase={() => setDialog('erase')} />
        <MenuItem sx={{ color: 'error.main' }} onClick={() => setDialog('delete')}>
          <Trash2 /> Delete
        </MenuItem>
      </MoreMenu>
      {dialog === 'resend' && <ResendDialog referee={referee} onClose={close} />}
      {dialog === 'cancel' && (
        <Confirm
          title={`Cancel the request to ${fullName}?`}
          label="Cancel the request"
          success="Request cancelled"
          call={() => api.post('/api/admin/referees/{id}/cancel', { path: { id } })}
          onClose={close}
        >
          <p>Their link will say that it is no longer needed. They get no more email about it.</p>
        </Confirm>
      )}
      {dialog === 'erase' && <EraseDialog resource="referees" person={referee} onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          title={`Delete ${fullName}?`}
          label="Delete"
          success="Referee deleted"
          call={() => api.delete('/api/admin/referees/{id}', { path: { id } })}
          onClose={close}
        >
          <p>
            Their link stops working, and anything that they answered goes too. This cannot be
            undone.
          </p>
          <p>
            Emails and alerts stay. If they asked to be erased, an admin can erase them instead.
          </p>
        </Confirm>
      )}
    </>
  );
}
