import { addDays } from '@firstday/backend/dates';
import { Button } from '@mui/material';
import { CalendarClock } from 'lucide-react';
import { DateInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useResource } from '../../api/records';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { AssigneeInput } from '../../ui/form/inputs/AssigneeInput';
import { requiredText } from '../../ui/form/validators';
import { useProfile } from '../../ui/lookups';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { todaysDate } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { DoneButton } from './DoneButton';
import type { Followed, Plan } from './follow-up';
import { FollowUpTag } from './FollowUpTag';

const SHORTCUTS = { Today: 0, Tomorrow: 1, 'In a week': 7, 'In a month': 30 };

export function FollowUpPanel({ record }: { record: Followed }) {
  const plan = (
    <DialogButton
      size="small"
      variant="text"
      dialog={(close) => <PlanDialog record={record} onClose={close} />}
    >
      <CalendarClock /> {record.followUpOn ? 'Change' : 'Set a follow-up'}
    </DialogButton>
  );
  return (
    <Panel title="Follow-up" action={plan}>
      {record.followUpOn ? (
        <Row sx={{ justifyContent: 'space-between' }}>
          <Row>
            <FollowUpTag record={record} />
            <SecondaryText>
              {record.followUpOwnerName ?? record.assignedToName ?? 'Anyone'}
            </SecondaryText>
          </Row>
          <DoneButton record={record} />
        </Row>
      ) : (
        <SecondaryText>None planned.</SecondaryText>
      )}
    </Panel>
  );
}

function PlanDialog({ record, onClose }: { record: Followed; onClose: () => void }) {
  const toast = useToast();
  const today = todaysDate();
  const { getOne, update } = useResource('fullName' in record ? 'leads' : 'clients');
  const { data: profile, isPending } = useProfile();
  if (isPending) return null;
  const me = profile?.id;

  async function save(plan: Plan) {
    // A first follow-up overwrites nothing, so only a colleague's own follow-up is a conflict.
    const latest = await getOne(record.id);
    const { updatedAt } = record.followUpOn || latest.followUpOn ? record : latest;
    await update(record, { ...plan, updatedAt });
    toast.success('Follow-up saved');
    onClose();
  }

  return (
    <FormDialog
      title="Plan a follow-up"
      intro="On the day, it shows on Today and its owner gets an alert."
      defaultValues={{
        followUpOn: record.followUpOn ?? addDays(today, 1),
        followUpOwner: record.followUpOwner ?? record.assignedTo ?? me,
      }}
      label="Save Follow-up"
      failure="Failed to save the follow-up"
      submit={save}
      onClose={onClose}
    >
      <DateInput
        source="followUpOn"
        label="Due date"
        helperText={false}
        validate={requiredText('Due date is required')}
      />
      <Shortcuts today={today} />
      <AssigneeInput source="followUpOwner" label="Owner" />
    </FormDialog>
  );
}

function Shortcuts({ today }: { today: string }) {
  const { setValue } = useFormContext();
  return (
    <Row sx={{ gap: 0.5, mt: -1 }}>
      {Object.entries(SHORTCUTS).map(([label, days]) => (
        <Button
          key={label}
          size="small"
          onClick={() =>
            setValue('followUpOn', addDays(today, days), {
              shouldDirty: true,
              shouldValidate: true,
            })
          }
        >
          {label}
        </Button>
      ))}
    </Row>
  );
}
