import type { ClientDto, LeadDto } from '@firstday/backend/api';
import { addDays, formatCalendarDate } from '@firstday/backend/dates';
import { Button } from '@mui/material';
import { CalendarClock, Check } from 'lucide-react';
import { DateInput, useDataProvider, useResourceContext } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/ActionForm';
import { AssigneeInput, needs } from '../../ui/form/inputs';
import { useProfile } from '../../ui/lookups';
import { Panel } from '../../ui/record/RecordPage';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';
import { Quiet } from '../../ui/text';
import { todaysDate } from '../../ui/time';
import { useToast } from '../../ui/Toasts';

type Followed = LeadDto | ClientDto;
type Plan = Pick<Followed, 'followUpOn' | 'followUpOwner'>;

const SHORTCUTS = { Today: 0, Tomorrow: 1, 'In a week': 7, 'In a month': 30 };

export function FollowUpTag({ record: { followUpOn } }: { record: Followed }) {
  const today = todaysDate();
  if (!followUpOn) return null;
  if (followUpOn === today) return <Tag tone="warning">Follow up today</Tag>;
  const date = formatCalendarDate(followUpOn);
  return followUpOn < today ? <Tag tone="danger">Was due {date}</Tag> : <Tag>Follow up {date}</Tag>;
}

export function DoneButton({ record, resource }: { record: Followed; resource?: string }) {
  const edit = useRecordEdit(
    record,
    { failure: 'Failed to finish the follow-up', success: 'Follow-up done' },
    resource,
  );
  return (
    <Button
      size="small"
      disabled={edit.isPending}
      onClick={() => edit.mutate({ followUpOn: null, followUpOwner: null })}
    >
      <Check /> Done
    </Button>
  );
}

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
            <Quiet>{record.followUpOwnerName ?? record.assignedToName ?? 'Anyone'}</Quiet>
          </Row>
          <DoneButton record={record} />
        </Row>
      ) : (
        <Quiet>None planned.</Quiet>
      )}
    </Panel>
  );
}

function PlanDialog({ record, onClose }: { record: Followed; onClose: () => void }) {
  const toast = useToast();
  const today = todaysDate();
  const dataProvider = useDataProvider();
  const resource = useResourceContext() ?? '';
  const { data: profile, isPending } = useProfile();
  if (isPending) return null;
  const me = profile?.id;

  async function save(plan: Plan) {
    // A first follow-up overwrites nothing, so only a colleague's own follow-up is a conflict.
    const { data: latest } = await dataProvider.getOne<Followed>(resource, { id: record.id });
    const { updatedAt } = record.followUpOn || latest.followUpOn ? record : latest;
    await dataProvider.update(resource, {
      id: record.id,
      data: { ...plan, updatedAt },
      previousData: record,
    });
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
        validate={needs('Due date is required')}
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
