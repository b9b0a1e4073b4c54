import { labelOf, TIMELINES } from '@firstday/backend/enquiry-options';
import { useWatch } from 'react-hook-form';
import { choicesOf } from '../../ui/choices';
import { AssigneeInput } from '../../ui/form/inputs/AssigneeInput';
import { ChoiceInput } from '../../ui/form/inputs/ChoiceInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { isEmail, requiredText } from '../../ui/form/validators';
import { LEAD_SOURCE, URGENCY_CHOICES } from '../../ui/statuses';

const OFFERED_TIMELINES = ['immediate', '1-2-weeks', '1-month', '3-months', 'planning'];

export function LeadInputs() {
  const current = useWatch({ name: 'hiringTimeline' }) as string | null | undefined;
  const timelines = [...new Set([...OFFERED_TIMELINES, ...(current ? [current] : [])])];
  return (
    <>
      <InputRow>
        <Input
          source="fullName"
          label="Full name"
          validate={requiredText('Full name is required')}
        />
        <Input source="companyName" label="Company" />
      </InputRow>
      <InputRow>
        <Input
          source="email"
          label="Email"
          type="email"
          validate={[requiredText('Email is required'), isEmail]}
        />
        <Input source="phone" label="Phone" type="tel" />
      </InputRow>
      <InputRow>
        <OneOfInput source="urgencyScore" label="Urgency" choices={URGENCY_CHOICES} />
        <ChoiceInput
          source="hiringTimeline"
          label="Hiring timeline"
          choices={timelines.map((id) => ({ id, name: labelOf(TIMELINES, id) }))}
        />
      </InputRow>
      <InputRow>
        <OneOfInput source="source" label="Source" choices={choicesOf(LEAD_SOURCE)} />
        <AssigneeInput />
      </InputRow>
    </>
  );
}
