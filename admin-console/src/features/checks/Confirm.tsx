import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useAction } from '../../ui/useAction';

interface ConfirmProps {
  title: string;
  label: string;
  success: string;
  call: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a call that cannot be undone. */
export function Confirm({ success, call, ...dialog }: ConfirmProps) {
  const action = useAction(call, {
    failure: `Failed to ${dialog.label.toLowerCase()}`,
    success,
    onDone: dialog.onClose,
  });
  return <ConfirmDialog {...dialog} cancelLabel="Keep it" isDestructive action={action} />;
}
