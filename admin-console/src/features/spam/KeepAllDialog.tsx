import { count } from '@firstday/backend/text';
import { useState } from 'react';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useAction } from '../../ui/useAction';
import type { SetAside } from './useSetAside';

export function KeepAllDialog(props: { setAside: SetAside; onClose: () => void }) {
  const [{ total, latestAt: until }] = useState(props.setAside);
  const keep = useAction(() => api.post('/api/admin/set-aside/keep-all', { body: { until } }), {
    failure: 'No leads were kept',
    success: (kept) => `${count(kept.count, 'lead')} moved to the pipeline`,
    onDone: props.onClose,
  });
  return (
    <ConfirmDialog
      title={`Keep ${count(total, 'lead')}?`}
      label="Keep all"
      action={keep}
      onClose={props.onClose}
    >
      <p>
        Do this if the rush was real, as after a talk or a mail-out. Each joins the pipeline, and is
        emailed the confirmation or the guide that was held.
      </p>
    </ConfirmDialog>
  );
}
