import type { ComponentProps } from 'react';
import { ConfirmDialog } from '../../ui/ConfirmDialog';

type Props = { fullName: string } & Pick<
  ComponentProps<typeof ConfirmDialog>,
  'action' | 'onClose'
>;

export const CancelCallDialog = ({ fullName, ...dialog }: Props) => (
  <ConfirmDialog
    title={`Cancel the call with ${fullName}?`}
    label="Cancel the call"
    cancelLabel="Keep it"
    isDestructive
    {...dialog}
  >
    <p>They get an email that takes it out of their calendar, and lets them choose another time.</p>
  </ConfirmDialog>
);
