import { NativeSelect, OutlinedInput } from '@mui/material';
import { useCommands } from '../commands';
import { useAssignees, useProfile } from '../lookups';
import { type Editable, useRecordEdit } from './useRecordEdit';

type Assignable = Editable & {
  assignedTo: number | null;
  assignedToName: string | null;
  /** Only a role has it: its owner, or else its client's. */
  responsibleName?: string | null;
};

/** What having no owner of its own means for a record. */
function unownedLabel({ assignedTo, responsibleName }: Omit<Assignable, keyof Editable>) {
  if (responsibleName === undefined) return 'Nobody';
  if (assignedTo !== null) return 'The client’s owner';
  return responsibleName ? `${responsibleName} (client’s)` : 'Nobody';
}

export function AssigneeSelect({ record, label }: { record: Assignable; label?: string }) {
  const edit = useRecordEdit(record, {
    failure: 'Failed to assign',
    success: ({ assignedToName, responsibleName }) =>
      `Assigned to ${assignedToName ?? responsibleName ?? 'nobody'}`,
  });
  const me = useProfile().data?.id;
  const choices = [...useAssignees(), { id: null, name: unownedLabel(record).toLowerCase() }]
    .filter(({ id }) => id !== record.assignedTo)
    .sort((a, b) => Number(b.id === me) - Number(a.id === me));
  useCommands(
    choices.map(({ id, name }) => ({
      label: `Assign to ${id === me ? 'me' : name}`,
      namesSomeone: true,
      run: () => edit.mutate({ assignedTo: id }),
    })),
  );
  return <AssigneeChoice record={record} edit={edit} label={label} />;
}

interface ChoiceProps {
  record: Omit<Assignable, keyof Editable>;
  edit: {
    isPending: boolean;
    variables?: { assignedTo?: number | null };
    mutate: (changes: { assignedTo: number | null }) => void;
  };
  label?: string;
}

export function AssigneeChoice({ record, edit, label = 'Assigned to' }: ChoiceProps) {
  const staff = useAssignees();
  const hasLeft = record.assignedTo !== null && !staff.some(({ id }) => id === record.assignedTo);
  return (
    <NativeSelect
      input={
        <OutlinedInput size="small" sx={{ fontSize: 'inherit', select: { py: 0.5, pl: 1 } }} />
      }
      inputProps={{ 'aria-label': label }}
      value={(edit.isPending ? edit.variables?.assignedTo : record.assignedTo) ?? ''}
      onChange={(event) =>
        !edit.isPending && edit.mutate({ assignedTo: Number(event.target.value) || null })
      }
    >
      <option value="">{unownedLabel(record)}</option>
      {hasLeft && (
        <option value={record.assignedTo ?? ''}>
          {record.assignedToName}
          {staff.length > 0 && ' (no access)'}
        </option>
      )}
      {staff.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </NativeSelect>
  );
}
