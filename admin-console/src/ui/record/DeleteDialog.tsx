import type { ReactNode } from 'react';
import { useDataProvider, useResourceContext } from 'react-admin';
import { useMatch, useNavigate } from 'react-router-dom';
import { binKindOf, mayRestore } from '../bin/kinds';
import { UndoButton } from '../bin/UndoButton';
import { ConfirmDialog } from '../ConfirmDialog';
import { useAction } from '../useAction';
import { useToast } from '../useToast';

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
  const toast = useToast();
  const kind = binKindOf(resource);
  const remove = useAction(() => dataProvider.delete(resource, { id }), {
    failure: failure ?? `Failed to delete ${noun.toLowerCase()}`,
    deletesFrom: resource,
    onDone() {
      const undo = kind && <UndoButton kind={kind} ids={[id]} name={name} />;
      toast.success(success ?? `${noun} deleted successfully`, undo);
      if (isOnItsPage) void navigate(`/${resource}`, { replace: true });
      else onClose();
    },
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
      {kind && <p>{mayRestore(`this ${kind}`)}</p>}
    </ConfirmDialog>
  );
}
