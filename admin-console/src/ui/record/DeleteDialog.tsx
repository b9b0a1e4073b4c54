import type { ReactNode } from 'react';
import { useDataProvider, useResourceContext } from 'react-admin';
import { useMatch, useNavigate } from 'react-router-dom';
import { ConfirmDialog } from '../ConfirmDialog';
import { useAction } from '../useAction';

export interface Deletion {
  id: number;
  /** As in "Job role deleted successfully". */
  noun: string;
  name: string;
  /** What goes with it. */
  children: ReactNode;
  label?: string;
  success?: string;
  failure?: (error: unknown) => string;
}

export function DeleteDialog({
  id,
  noun,
  name,
  label = 'Delete',
  success,
  failure,
  children,
  onClose,
}: Deletion & { onClose: () => void }) {
  const resource = useResourceContext() ?? '';
  const dataProvider = useDataProvider();
  const navigate = useNavigate();
  const isOnItsPage = useMatch(`/${resource}/${id}/show/*`) !== null;
  const remove = useAction(() => dataProvider.delete(resource, { id }), {
    failure: failure ?? `Failed to delete ${noun.toLowerCase()}`,
    success: success ?? `${noun} deleted successfully`,
    deletesFrom: resource,
    onDone: () => (isOnItsPage ? navigate(`/${resource}`, { replace: true }) : onClose()),
  });
  return (
    <ConfirmDialog
      title={`${label} ${name}?`}
      label={label}
      isDestructive
      action={remove}
      onClose={onClose}
    >
      {children}
    </ConfirmDialog>
  );
}
