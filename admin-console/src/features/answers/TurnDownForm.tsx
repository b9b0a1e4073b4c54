import type { PlannedAnswerDto, TurnDownPreviewDto } from '@firstday/backend/api';
import type { Stage } from '@firstday/backend/pipeline';
import { Button, Chip } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { RadioInput } from '../../ui/form/inputs/RadioInput';
import { TimeInput } from '../../ui/form/inputs/TimeInput';
import { requiredText } from '../../ui/form/validators';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { Row } from '../../ui/Row';
import { formatAppointment } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { fromWallTime, toWallTime } from '../../ui/wall-time';
import { DEFAULT_REASON, describeAnswers, nameOrCount, turnDown, whyNobody } from './turn-down';
import { Consequences, MailPreview } from './TurnDownPreview';

const REASONS = ['Not enough experience', 'Missed a must-have', 'Location', 'Pay', 'Role filled'];

/** The earliest time that there is, which the server takes as now, whatever this device's clock says. */
const NOW = new Date(0).toISOString();

/** The server would send it at once, which a slip in the date should not do. */
const isAhead = (time: string) =>
  Date.parse(fromWallTime(time)) > Date.now() ? undefined : 'That time has passed';

interface Values {
  reason: string;
  when: 'morning' | 'now' | 'later' | 'told';
  sendAt: string;
}

interface TurnDownProps {
  ids: number[];
  reason?: string;
  /** Anyone who has left these stages meanwhile is passed over. */
  fromStages?: Stage[];
  onClose: () => void;
  /** Called once they are turned down, before `onClose`. */
  onDone?: () => void;
}

async function previewOf(ids: number[]): Promise<TurnDownPreviewDto | null> {
  if (ids.length === 0) return null;
  return api.post('/api/admin/applications/bulk-reject/preview', { body: { ids } });
}

export function TurnDownForm({
  reason = DEFAULT_REASON,
  fromStages,
  onClose,
  onDone,
  ...props
}: TurnDownProps) {
  // Nobody who arrives while this is open is turned down unseen.
  const [ids] = useState(props.ids);
  const toast = useToast();
  const {
    data: preview,
    error,
    refetch,
  } = useQuery({ queryKey: ['turn-down', ids], queryFn: () => previewOf(ids), gcTime: 0 });

  const isDecided = preview?.people.every(({ stage }) => stage === 'rejected');
  const action = isDecided ? 'Answer' : 'Turn down';

  async function submit({ when, sendAt, ...values }: Values) {
    const people = await turnDown({
      ids,
      reason: values.reason,
      fromStages,
      isTold: when === 'told',
      sendAt: when === 'later' ? fromWallTime(sendAt) : when === 'now' ? NOW : preview?.sendAt,
    });
    const rejected = people.filter(({ stage }) => stage === 'rejected');
    if (rejected.length === 0) throw new Error(whyNobody(people));
    const isMailed = rejected.some(({ answerDueAt }) => answerDueAt);
    const verb = isDecided ? (isMailed ? 'Answering' : 'Updated') : 'Turned down';
    toast.success(`${verb} ${nameOrCount(rejected)}`, describeAnswers(people, preview?.isMailHeld));
    onDone?.();
    onClose();
  }

  return (
    <FormDialog<Values>
      title={`${action} ${preview ? nameOrCount(preview.people) : '…'}`}
      isRoomy
      isPinned
      defaultValues={{ reason, when: 'morning', sendAt: preview && toWallTime(preview.sendAt) }}
      submit={submit}
      failure="Failed to turn down"
      buttons={<Submit label={action} preview={preview} />}
      onClose={onClose}
    >
      {!preview?.people.every(({ hasReason }) => hasReason) && <ReasonInput />}
      {error && <LoadFailure error={error} retry={refetch} />}
      {!preview && !error && <Placeholder />}
      {preview?.people.length === 0 && <Notice severity="warning">{whyNobody([])}</Notice>}
      {preview && preview.people.length > 0 && <Answer preview={preview} />}
    </FormDialog>
  );
}

function ReasonInput() {
  const { setValue } = useFormContext<Values>();
  const reason = useWatch<Values>({ name: 'reason' });
  return (
    <div>
      <Input
        source="reason"
        label="Reason, which only staff see"
        autoFocus
        onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}
        validate={requiredText('Reason is required')}
      />
      <Row role="group" aria-label="Usual reasons" sx={{ mt: 1, gap: 0.75 }}>
        {REASONS.map((one) => (
          <Chip
            key={one}
            label={one}
            size="small"
            color={one === reason ? 'primary' : 'default'}
            variant={one === reason ? 'filled' : 'outlined'}
            aria-pressed={one === reason}
            onClick={() => setValue('reason', one, { shouldDirty: true, shouldValidate: true })}
          />
        ))}
      </Row>
    </div>
  );
}

function Answer({ preview }: { preview: TurnDownPreviewDto }) {
  const when = useWatch<Values>({ name: 'when' });
  const isTold = when === 'told';
  const told = { id: 'told', name: 'No email: I have told them myself' };
  const choices =
    preview.mails.length === 0
      ? [{ id: 'morning', name: 'Not yet' }, told]
      : [
          { id: 'morning', name: `Email on ${formatAppointment(preview.sendAt)}` },
          { id: 'now', name: 'Email now' },
          { id: 'later', name: 'Email at another time' },
          told,
        ];
  return (
    <>
      <RadioInput
        source="when"
        label="Tell them"
        choices={choices}
        sx={{ '& .MuiRadio-root': { py: 0.5 } }}
      />
      {when === 'later' && <TimeInput source="sendAt" label="Send at" validate={isAhead} />}
      <Consequences preview={preview} isTold={isTold} />
      {!isTold && <MailPreview preview={preview} />}
    </>
  );
}

/** Nothing is left to do for them but to say that they have been told. */
const isOutOfReach = ({ stage, plan }: PlannedAnswerDto) =>
  stage === 'rejected' && ['in_outbox', 'no_address', 'bounced'].includes(plan);

function Submit({ label, preview }: { label: string; preview?: TurnDownPreviewDto | null }) {
  const isTold = useWatch<Values>({ name: 'when' }) === 'told';
  const isReady = preview && (isTold || !preview.people.every(isOutOfReach));
  const { isSubmitting } = useFormState();
  return (
    <Button type="submit" variant="contained" color="secondary" disabled={!isReady || isSubmitting}>
      {isSubmitting ? 'Saving...' : label}
    </Button>
  );
}
