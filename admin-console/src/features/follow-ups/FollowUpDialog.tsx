import type { FollowedUpInput, FollowUpDto, FollowUpInput } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { useState } from 'react';
import { ResourceContext, useRecordContext } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { api } from '../../api/http';
import { isStale } from '../../ui/form/failures';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { useProfile } from '../../ui/lookups';
import { Row } from '../../ui/Row';
import { useToast } from '../../ui/useToast';
import { dueWords } from './due';
import { PlanInputs } from './PlanInputs';
import { FOLLOWED_UP } from './useFollowUps';
import { useQuickTimes } from './useQuickTimes';

interface Props {
  about: FollowedUpInput;
  /** The one to change. */
  followUp?: FollowUpDto;
  onClose: () => void;
}

export function FollowUpDialog({ about: { type, id }, followUp: listed, onClose }: Props) {
  const toast = useToast();
  const times = useQuickTimes();
  const { data: profile, isPending } = useProfile();
  const assignedTo = useRecordContext<{ id: number; assignedTo?: number | null }>()?.assignedTo;
  // Read again after a conflict, as a colleague's change may have taken it off the screen's list.
  const [reread, setReread] = useState<FollowUpDto>();
  const followUp = reread && listed && reread.updatedAt > listed.updatedAt ? reread : listed;
  if (isPending) return null;

  async function write(body: FollowUpInput) {
    if (!followUp)
      return api.post('/api/admin/follow-ups', { body: { ...body, about: { type, id } } });
    const path = { id: followUp.id };
    try {
      const { updatedAt } = followUp;
      return await api.put('/api/admin/follow-ups/{id}', { path, body: { ...body, updatedAt } });
    } catch (error) {
      if (isStale(error)) setReread(await api.get('/api/admin/follow-ups/{id}', { path }));
      throw error;
    }
  }

  const { description, dueOn, dueTime, ownerId } = followUp ?? {
    description: null,
    ...times.next.due,
    ownerId: assignedTo ?? profile?.id,
  };
  return (
    <ResourceContext value={FOLLOWED_UP[type].resource}>
      <FormDialog<FollowUpInput>
        isRoomy
        title={followUp ? 'Change the follow-up' : 'Plan a follow-up'}
        intro="On the day, it shows on Today and its owner gets an alert. With no time, the alert comes at opening time."
        defaultValues={{ description, dueOn, dueTime, ownerId }}
        label="Save Follow-up"
        failure="Failed to save the follow-up"
        submit={async (values) => {
          toast.success('Follow-up saved', dueWords(await write(values)));
          onClose();
        }}
        onClose={onClose}
      >
        <Input source="description" label="What to do" autoFocus={!followUp} />
        <Shortcuts times={times} />
        <PlanInputs />
      </FormDialog>
    </ResourceContext>
  );
}

function Shortcuts({ times }: { times: ReturnType<typeof useQuickTimes> }) {
  const { setValue } = useFormContext();
  return (
    <Row role="group" aria-label="Quick dates" sx={{ gap: 0.75 }}>
      {Object.values(times).map(({ name, due }) => (
        <Button
          key={name}
          size="small"
          onClick={() => {
            for (const [field, value] of Object.entries(due))
              setValue(field, value, { shouldDirty: true, shouldValidate: true });
          }}
        >
          {name}
        </Button>
      ))}
    </Row>
  );
}
