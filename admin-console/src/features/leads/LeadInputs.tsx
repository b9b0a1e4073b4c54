import { choicesOf } from '../../ui/choices';
import { AssigneeInput } from '../../ui/form/inputs/AssigneeInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { isEmail, requiredText } from '../../ui/form/validators';
import { LEAD_SOURCE, URGENCY_CHOICES } from '../../ui/statuses';
import { TimelineInput } from './TimelineInput';

/** For the form, and for editing in place. */
export const LEAD_INPUTS = {
  fullName: (
    <Input source="fullName" label="Full name" validate={requiredText('Full name is required')} />
  ),
  companyName: <Input source="companyName" label="Company" />,
  email: (
    <Input
      source="email"
      label="Email"
      type="email"
      validate={[requiredText('Email is required'), isEmail]}
    />
  ),
  phone: <Input source="phone" label="Phone" type="tel" />,
  urgencyScore: <OneOfInput source="urgencyScore" label="Urgency" choices={URGENCY_CHOICES} />,
  source: <OneOfInput source="source" label="Source" choices={choicesOf(LEAD_SOURCE)} />,
  hiringTimeline: <TimelineInput />,
};

export function LeadInputs() {
  return (
    <>
      <InputRow>
        {LEAD_INPUTS.fullName}
        {LEAD_INPUTS.companyName}
      </InputRow>
      <InputRow>
        {LEAD_INPUTS.email}
        {LEAD_INPUTS.phone}
      </InputRow>
      <InputRow>
        {LEAD_INPUTS.urgencyScore}
        {LEAD_INPUTS.hiringTimeline}
      </InputRow>
      <InputRow>
        {LEAD_INPUTS.source}
        <AssigneeInput />
      </InputRow>
    </>
  );
}
