import type { CreateMatchDto } from '@firstday/backend/api';
import type { ReactNode } from 'react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';

export function AddMatchButton({
  label,
  jobRoleId,
  children,
}: {
  label: string;
  jobRoleId: number;
  children: ReactNode;
}) {
  const dialog = (close: () => void) => (
    <FormDialog<CreateMatchDto>
      title={label}
      label="Add"
      failure="Failed to add to the shortlist"
      submit={(chosen) =>
        api.post('/api/admin/matches', { body: { ...chosen, jobRoleId } }).then(close)
      }
      onClose={close}
    >
      {children}
    </FormDialog>
  );
  return (
    <DialogButton size="small" variant="text" dialog={dialog}>
      {label}
    </DialogButton>
  );
}
