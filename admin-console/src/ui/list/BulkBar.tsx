import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { api } from '../../api/http';
import { type ResourceWith, API_PATHS } from '../../api/resources';
import { binKindOf, mayRestore } from '../bin/kinds';
import { UndoButton } from '../bin/UndoButton';
import { choicesOf, type StatusLabels } from '../choices';
import { ConfirmDialog } from '../ConfirmDialog';
import { DialogButton } from '../DialogButton';
import { dialogOnDemand } from '../dialogOnDemand';
import { FormDialog } from '../form/FormDialog';
import { AssigneeInput } from '../form/inputs/AssigneeInput';
import { OneOfInput } from '../form/inputs/OneOfInput';
import { isTagged } from '../tags/useTags';
import { useAction } from '../useAction';
import { useCan } from '../useCan';
import { useToast } from '../useToast';
import { SelectionBar } from './SelectionBar';
import type { useSelection } from './useSelection';

export interface BulkOptions {
  noun: string;
  resource: ResourceWith<'/ids'>;
  statuses?: StatusLabels;
  /** What else a change of status can do. */
  statusHint?: string;
  /** What a deletion takes along. With none, the bar has no Delete. */
  deletes?: string;
  /** Shows what deleting these records cancels. */
  cancels?: (ids: number[]) => ReactNode;
  /** Further buttons. `clear` lets go of the selection. */
  actions?: (ids: number[], clear: () => void) => ReactNode;
}

const RetagDialog = dialogOnDemand(async () => (await import('../tags/RetagDialog')).RetagDialog);

const isDeletable = (resource: BulkOptions['resource']) =>
  resource !== 'roles' && resource !== 'alerts';

type BulkBarProps = BulkOptions & { selection: ReturnType<typeof useSelection> };

export function BulkBar({ selection, ...options }: BulkBarProps) {
  const { noun, resource, statuses, statusHint, deletes, cancels, actions } = options;
  const toast = useToast();
  const canDelete = useCan('delete', resource);
  const { ids, all, total, choose, chooseMatching } = selection;
  if (ids.length === 0) return null;
  const path =
    resource === 'leads' || resource === 'clients' || resource === 'roles'
      ? (`${API_PATHS[resource]}/bulk-edit` as const)
      : undefined;
  const these = count(ids.length, noun);

  const editDialog =
    (title: string, input: ReactNode, defaultValues: object) => (close: () => void) =>
      path && (
        <FormDialog<object>
          title={title}
          label="Apply"
          failure={`Failed to update ${these}`}
          defaultValues={defaultValues}
          onClose={close}
          submit={async (changes) => {
            const done = await api.post(path, { body: { ...changes, ids } });
            toast.success(`${count(done.count, noun)} updated`);
            choose([]);
          }}
        >
          {input}
        </FormDialog>
      );

  return (
    <SelectionBar these={these}>
      {ids.length < total && (
        <Button
          size="small"
          variant="text"
          onClick={() => (total > all.length ? void chooseMatching() : choose(all))}
        >
          Select all {total.toLocaleString('en-AU')}
          {total > all.length && ' that match'}
        </Button>
      )}
      <Button size="small" variant="text" onClick={() => choose([])} sx={{ mr: 'auto' }}>
        Clear
      </Button>
      {statuses && (
        <DialogButton
          size="small"
          dialog={editDialog(
            `Set the status of ${these}`,
            <OneOfInput
              source="status"
              label="Status"
              choices={choicesOf(statuses)}
              helperText={statusHint ?? false}
            />,
            {},
          )}
        >
          Set status
        </DialogButton>
      )}
      {path && (
        <DialogButton
          size="small"
          dialog={editDialog(`Assign ${these}`, <AssigneeInput />, { assignedTo: null })}
        >
          Assign
        </DialogButton>
      )}
      {isTagged(resource) && (
        <DialogButton
          size="small"
          dialog={(close) => (
            <RetagDialog {...{ resource, ids }} onDone={() => choose([])} onClose={close} />
          )}
        >
          Tags
        </DialogButton>
      )}
      {actions?.(ids, () => choose([]))}
      {deletes && canDelete && isDeletable(resource) && (
        <DialogButton
          size="small"
          color="error"
          dialog={(close) => (
            <DeleteMany
              {...{ noun, resource, deletes, cancels, ids }}
              onDone={() => choose([])}
              onClose={close}
            />
          )}
        >
          Delete
        </DialogButton>
      )}
    </SelectionBar>
  );
}

function DeleteMany({
  noun,
  resource,
  deletes,
  cancels,
  ids,
  onDone,
  onClose,
}: Pick<BulkOptions, 'noun' | 'deletes' | 'cancels'> & {
  resource: ResourceWith<'/bulk-delete'>;
  ids: number[];
  onDone: () => void;
  onClose: () => void;
}) {
  const toast = useToast();
  const kind = binKindOf(resource);
  const remove = useAction(
    () => api.post(`${API_PATHS[resource]}/bulk-delete`, { body: { ids } }),
    {
      failure: `No ${noun}s were deleted`,
      onDone(done) {
        const undo = kind && <UndoButton kind={kind} ids={ids} />;
        toast.success(`${count(done.count, noun)} deleted`, undo);
        onDone();
        onClose();
      },
    },
  );
  return (
    <ConfirmDialog
      title={`Delete ${count(ids.length, noun)}?`}
      label="Delete"
      isDestructive
      action={remove}
      onClose={onClose}
    >
      <p>
        {deletes} {kind ? mayRestore('them') : 'This cannot be undone.'}
      </p>
      {cancels?.(ids)}
    </ConfirmDialog>
  );
}
