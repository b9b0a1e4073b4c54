import { count } from '@firstday/backend/text';
import { Checkbox, FormControlLabel, FormGroup } from '@mui/material';
import { useState } from 'react';
import { api } from '../../api/http';
import { UndoButton } from '../../ui/bin/UndoButton';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Notice } from '../../ui/Notice';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import type { SetAside } from './useSetAside';

export function ClearDialog(props: { setAside: SetAside; onClose: () => void }) {
  // More may arrive while this is open, and only those that it counted are deleted.
  const [{ total, unusual, unusualTotal, latestAt: until }] = useState(props.setAside);
  const [keep, setKeep] = useState(unusual.map(({ id }) => id));
  const toast = useToast();
  const clear = useAction(() => api.post('/api/admin/set-aside/clear', { body: { until, keep } }), {
    failure: 'No leads were deleted',
    onDone({ deleted, kept, batchId }) {
      if (deleted + kept === 0) toast.success('A colleague has already dealt with this');
      else
        toast.success(
          `${count(deleted, 'lead')} deleted${kept > 0 ? `, and ${kept} kept` : ''}`,
          batchId && <UndoButton kind="lead" batchId={batchId} />,
        );
      props.onClose();
    },
  });
  const toggle = (id: number) =>
    setKeep(keep.includes(id) ? keep.filter((one) => one !== id) : [...keep, id]);
  return (
    <ConfirmDialog
      title={`Delete ${count(total - keep.length, 'lead')} as spam?`}
      label="Delete"
      isDestructive
      action={clear}
      onClose={props.onClose}
    >
      <p>They are not emailed. You can restore any of them for 30 days, from Recently deleted.</p>
      {unusualTotal > unusual.length && (
        <Notice severity="warning">
          {count(unusualTotal, 'lead')} with no sign of spam will be deleted too. They are first in
          the list, so look through them before you go on.
        </Notice>
      )}
      {unusual.length > 0 && (
        <FormGroup role="group" aria-label="Leads with no sign of spam">
          <p>These show no sign of spam. Each that you keep is sent the email that was held.</p>
          {unusual.map(({ id, fullName, email }) => (
            <FormControlLabel
              key={id}
              label={`Keep ${fullName} (${email})`}
              sx={{ overflowWrap: 'anywhere' }}
              control={<Checkbox checked={keep.includes(id)} onChange={() => toggle(id)} />}
            />
          ))}
        </FormGroup>
      )}
    </ConfirmDialog>
  );
}
