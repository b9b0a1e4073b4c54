import { Box } from '@mui/material';
import { AssigneeInput } from '../../ui/form/inputs/AssigneeInput';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { Input } from '../../ui/form/inputs/Input';

/** When a follow-up is due, and whose it is. `prefix` is for a form that nests them. */
export function PlanInputs({ prefix = '' }: { prefix?: string }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
      }}
    >
      <DayInput source={`${prefix}dueOn`} label="Due date" />
      <Input source={`${prefix}dueTime`} label="Agency time" type="time" />
      <AssigneeInput source={`${prefix}ownerId`} label="Owner" />
    </Box>
  );
}
