import { useAssignees } from '../../lookups';
import { ChoiceInput } from './ChoiceInput';

export function AssigneeInput({
  source = 'assignedTo',
  label = 'Assigned to',
  emptyText = 'Nobody',
}) {
  return (
    <ChoiceInput source={source} label={label} choices={useAssignees()} emptyText={emptyText} />
  );
}
