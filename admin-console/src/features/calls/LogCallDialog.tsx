import type { FollowUpDto, FollowUpInput, LogCallDto } from '@firstday/backend/api';
import { Box, useMediaQuery } from '@mui/material';
import { type KeyboardEvent, useState } from 'react';
import { ResourceContext } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { useRecord } from '../../api/records';
import { type Callee, recordOf } from '../../ui/callee';
import { FormDialog } from '../../ui/form/FormDialog';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { NoteInput } from '../../ui/form/inputs/NoteInput';
import { useProfile } from '../../ui/lookups';
import { SecondaryText } from '../../ui/SecondaryText';
import { todaysDate } from '../../ui/time';
import { unlogged } from '../../ui/unlogged';
import { useToast } from '../../ui/useToast';
import { dueWords, nameOf } from '../follow-ups/due';
import { PlanInputs } from '../follow-ups/PlanInputs';
import { FOLLOWED_UP, onRecord, useFollowUps } from '../follow-ups/useFollowUps';
import { useQuickTimes } from '../follow-ups/useQuickTimes';
import { AfterMissedCall } from '../sequences/AfterMissedCall';
import { ChipsInput } from './ChipsInput';

type Outcome = LogCallDto['outcome'];
type When = 'none' | 'soon' | 'next' | 'week' | 'other';
type Times = ReturnType<typeof useQuickTimes>;

interface Values {
  outcome: Outcome;
  note: string | null;
  finishes: boolean;
  when: When;
  nextStep: FollowUpInput;
}

/** `step` is the next step that is suggested. */
const OUTCOMES: { id: Outcome; name: string; step?: string }[] = [
  { id: 'spoke', name: 'Spoke' },
  { id: 'no_answer', name: 'No answer', step: 'Call again' },
  { id: 'voicemail', name: 'Voicemail', step: 'Call again' },
  { id: 'wrong_number', name: 'Wrong number', step: 'Find the right number' },
];

interface Props {
  callee: Callee;
  onClose: () => void;
}

export function LogCallDialog({ callee: given, onClose }: Props) {
  // The button that opened it may go on to stand for someone else.
  const [callee] = useState(given);
  const record = recordOf(callee);
  const open = useFollowUps({ ...onRecord(record), isDone: false });
  const profile = useProfile();
  // A failure to read its follow-ups must not keep the call from being logged.
  if (profile.isPending || !(open.isFetchedAfterMount || open.failureCount > 0)) return null;
  return (
    <ResourceContext value={FOLLOWED_UP[record.type].resource}>
      <CallForm callee={callee} open={open.data ?? []} me={profile.data?.id} onClose={onClose} />
    </ResourceContext>
  );
}

function CallForm({ callee, open, me, onClose }: Props & { open: FollowUpDto[]; me?: number }) {
  const toast = useToast();
  const times = useQuickTimes();
  const [prompt] = useState(open.find(({ id }) => id === callee.followUpId) ?? open[0]);
  const isDue = prompt !== undefined && prompt.dueOn <= todaysDate();

  async function save({ outcome, note, finishes, when, nextStep }: Values) {
    const { type, id } = callee;
    const logged = await api.post('/api/admin/calls', {
      body: {
        about: { type, id },
        outcome,
        note,
        finishedFollowUpId: finishes ? prompt?.id : null,
        nextStep:
          when === 'none'
            ? null
            : { ...nextStep, ...(when !== 'other' && { ...times[when].due, ownerId: me }) },
      },
    });
    toast.success(
      logged.isRepeat ? 'You have just logged this call' : 'Call logged',
      logged.nextStep ? `Next step: ${dueWords(logged.nextStep)}` : undefined,
    );
    unlogged.forget({ callee });
    onClose();
  }

  return (
    <FormDialog<Values>
      isRoomy
      title={`Log a call to ${callee.name}`}
      defaultValues={{
        outcome: 'spoke',
        note: null,
        finishes: isDue,
        when: 'none',
        nextStep: { description: null, ...times.next.due, ownerId: me },
      }}
      label="Save"
      failure="Failed to log the call"
      submit={save}
      onClose={onClose}
    >
      <CallInputs
        record={recordOf(callee)}
        prompt={prompt}
        hasPlan={open.length > 0 && !isDue}
        times={times}
      />
    </FormDialog>
  );
}

function saveOnControlEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey))
    event.currentTarget.closest('form')?.requestSubmit();
}

interface InputsProps {
  record: ReturnType<typeof recordOf>;
  /** The follow-up that the call may finish. */
  prompt?: FollowUpDto;
  /** Whether a follow-up is still to come, so that none need be suggested. */
  hasPlan: boolean;
  times: Times;
}

function CallInputs({ record: { type, id }, prompt, hasPlan, times }: InputsProps) {
  const { setValue, getValues } = useFormContext<Values>();
  const [outcome, when] = useWatch<Values, ['outcome', 'when']>({ name: ['outcome', 'when'] });
  const [isChosen, setChosen] = useState(false);
  const [suggested, setSuggested] = useState<string | null>(null);
  const isMissed = outcome === 'no_answer' || outcome === 'voicemail';
  // A phone's keyboard would cover the choices.
  const isTouch = useMediaQuery('(pointer: coarse)', { noSsr: true });

  /** A call that did not reach them needs another. It replaces nothing that staff chose or typed. */
  function suggestStep(chosen: Outcome) {
    const step = OUTCOMES.find((one) => one.id === chosen)?.step;
    if (!isChosen) setValue('when', step && !hasPlan ? 'next' : 'none', { shouldDirty: true });
    if ((getValues('nextStep.description') || null) !== suggested) return;
    // What the missed call was for is still to do.
    const carried = getValues('finishes') && prompt?.description;
    const description = step ? carried || step : null;
    setValue('nextStep.description', description, { shouldDirty: true });
    setSuggested(description);
  }

  return (
    <>
      <div>
        <ChipsInput source="outcome" label="Outcome" choices={OUTCOMES} onChoose={suggestStep} />
        {type === 'lead' && <LeadEffects id={id} outcome={outcome} />}
        {type !== 'client' && isMissed && <AfterMissedCall type={type} id={id} />}
      </div>
      <NoteInput
        source="note"
        label="Note"
        minRows={2}
        autoFocus={!isTouch}
        onKeyDown={saveOnControlEnter}
      />
      {prompt && (
        <FlagInput
          source="finishes"
          label={
            <>
              Finish “{nameOf(prompt)}”, due {dueWords(prompt)}
            </>
          }
        />
      )}
      <ChipsInput<When>
        source="when"
        label="Next step"
        choices={[
          { id: 'none', name: 'None' },
          ...(['soon', 'next', 'week'] as const).map((time) => ({
            id: time,
            name: times[time].name,
          })),
          { id: 'other', name: 'Other time' },
        ]}
        onChoose={() => setChosen(true)}
      />
      {when !== 'none' && (
        <Input
          source="nextStep.description"
          label="What to do"
          helperText={when !== 'other' && `For you, on ${dueWords(times[when].due)}`}
        />
      )}
      {when === 'other' && <PlanInputs prefix="nextStep." />}
    </>
  );
}

/** What saving will do to the lead as it now is. */
function LeadEffects({ id, outcome }: { id: number; outcome: Outcome }) {
  const lead = useRecord('leads', { id }, { onError: () => undefined }).data;
  const isReached = outcome === 'spoke' || outcome === 'voicemail';
  const effects = [
    lead?.awaitingReplySince && 'Stops the reply clock.',
    lead?.status === 'new' && (isReached ? 'Moves to Contacted.' : 'The lead stays New.'),
  ].filter(Boolean);
  return (
    effects.length > 0 && (
      <Box sx={{ mt: 0.5 }}>
        <SecondaryText>{effects.join(' ')}</SecondaryText>
      </Box>
    )
  );
}
