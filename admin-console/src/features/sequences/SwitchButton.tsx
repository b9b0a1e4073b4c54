import type { SequenceDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import type { ButtonProps } from '@mui/material';
import { useState } from 'react';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { Tag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';
import { UnseenReplies } from './UnseenReplies';
import { STARTS } from './words';

export const OnOrOff = ({ sequence }: { sequence: SequenceDto }) =>
  sequence.isActive ? <Tag tone="success">On</Tag> : <Tag>Off</Tag>;

export function SwitchButton({ sequence, ...button }: { sequence: SequenceDto } & ButtonProps) {
  const label = sequence.isActive ? 'Turn off' : 'Turn on';
  return (
    <DialogButton
      {...button}
      aria-label={`${label} ${sequence.name}`}
      dialog={(close) => <SwitchDialog sequence={sequence} onClose={close} />}
    >
      {label}
    </DialogButton>
  );
}

function SwitchDialog({ sequence, onClose }: { sequence: SequenceDto; onClose: () => void }) {
  const { id, name, audience, startsOn, counts } = sequence;
  // As it was when this opened, so that a colleague's change does not turn the question round.
  const [isActive] = useState(!sequence.isActive);
  const word = isActive ? 'on' : 'off';
  const action = useAction(
    () => api.put('/api/admin/sequences/{id}', { path: { id }, body: { isActive } }),
    {
      failure: `The sequence was not turned ${word}`,
      success: `Sequence turned ${word}`,
      onDone: onClose,
    },
  );
  const those = counts.current > 0 && `the ${count(counts.current, audience)} in it`;
  return (
    <ConfirmDialog
      title={`Turn ${word} “${name}”?`}
      label={`Turn ${word}`}
      action={action}
      onClose={onClose}
    >
      {isActive ? (
        <p>
          {startsOn === 'by_hand'
            ? `Staff can then start it for ${audience}s.`
            : `From now on it starts by itself ${STARTS[startsOn].toLowerCase()}, for ${audience}s who may be sent marketing.`}{' '}
          {those && `It carries on for ${those}.`}
        </p>
      ) : (
        <p>
          Nobody new starts it.{' '}
          {those &&
            `It pauses for ${those}, and carries on when you turn it on, unless their step is by then over 30 days late.`}
        </p>
      )}
      {isActive && <UnseenReplies isFromMe={false} />}
    </ConfirmDialog>
  );
}
