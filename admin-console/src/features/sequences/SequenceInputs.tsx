import type { SequenceDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { useRecordContext } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { requiredText } from '../../ui/form/validators';
import { Notice } from '../../ui/Notice';
import { RepeatingInputs } from '../settings/RepeatingInputs';
import { StepInputs } from './StepInputs';
import { AUDIENCES, STARTS } from './words';

const choicesIn = (names: Record<string, string>) =>
  Object.entries(names).map(([id, name]) => ({ id, name }));

const MEANINGS: Record<SequenceDto['startsOn'], string | false> = {
  by_hand: false,
  guide_requested: 'For those who tick the marketing box, or have enquired.',
  enquiry_unanswered: 'After 4 business hours. It stops when you answer.',
  call_missed: 'A call that is logged as no answer or voicemail.',
};

export function SequenceInputs() {
  const { current = 0, ended = 0 } = useRecordContext<SequenceDto>()?.counts ?? {};
  const [audience, startsOn] = useWatch<SequenceDto, ['audience', 'startsOn']>({
    name: ['audience', 'startsOn'],
  });
  const starts = choicesIn(STARTS).filter(
    ({ id }) => audience === 'lead' || ['by_hand', 'call_missed', startsOn].includes(id),
  );
  return (
    <>
      {current > 0 && (
        <Notice severity="info">
          {count(current, audience)} {current === 1 ? 'is' : 'are'} in this sequence. Each goes on
          from the furthest step that they have had.
        </Notice>
      )}
      <Input source="name" label="Name" validate={requiredText('Name is required')} />
      <InputRow>
        <OneOfInput
          source="audience"
          label="For"
          choices={choicesIn(AUDIENCES)}
          readOnly={current + ended > 0}
        />
        <OneOfInput
          source="startsOn"
          label="Starts"
          choices={starts}
          helperText={MEANINGS[startsOn]}
        />
      </InputRow>
      <RepeatingInputs
        source="steps"
        title="Steps"
        intro="Each wait is counted from the step before. With 0, the step is done straight away, in business hours."
        noun="step"
        atMost={10}
      >
        {(at) => <StepInputs at={at} />}
      </RepeatingInputs>
    </>
  );
}
