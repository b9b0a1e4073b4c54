import type { FollowUpDto } from '@firstday/backend/api';
import { Pencil } from 'lucide-react';
import { DialogButton } from '../../ui/DialogButton';
import { DraftScope } from '../../ui/form/DraftScope';
import { nameOf } from './due';
import { LazyFollowUpDialog } from './LazyFollowUpDialog';

export const ChangeButton = ({ followUp }: { followUp: FollowUpDto }) => (
  <DraftScope value={`follow-up ${followUp.id}`}>
    <DialogButton
      size="small"
      variant="text"
      aria-label={`Change: ${nameOf(followUp)}`}
      sx={{ color: 'text.secondary' }}
      dialog={(close) => (
        <LazyFollowUpDialog about={followUp.about} followUp={followUp} onClose={close} />
      )}
    >
      <Pencil />
    </DialogButton>
  </DraftScope>
);
