import type { LeadDto } from '@firstday/backend/api';
import { labelOf, TIMELINES } from '@firstday/backend/enquiry-options';
import { useWatch } from 'react-hook-form';
import {
  AssigneeInput,
  ChoiceInput,
  Input,
  InputRow,
  isEmail,
  LongInput,
  needs,
  OneOfInput,
} from '../../ui/form/inputs';
import { CreatePage, EditPage } from '../../ui/form/SaveForm';
import { LEAD_SOURCE, URGENCY_CHOICES } from '../../ui/statuses';
import { choicesOf } from '../../ui/Tag';
import { LeadList } from './LeadList';
import { LeadShow } from './LeadShow';

const OFFERED_TIMELINES = ['immediate', '1-2-weeks', '1-month', '3-months', 'planning'];

function LeadInputs() {
  const current = useWatch({ name: 'hiringTimeline' }) as string | null | undefined;
  const timelines = [...new Set([...OFFERED_TIMELINES, ...(current ? [current] : [])])];
  return (
    <>
      <InputRow>
        <Input source="fullName" label="Full name" validate={needs('Full name is required')} />
        <Input source="companyName" label="Company" />
      </InputRow>
      <InputRow>
        <Input
          source="email"
          label="Email"
          type="email"
          validate={[needs('Email is required'), isEmail]}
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

const LeadCreate = () => (
  <CreatePage<LeadDto>
    title="Add Lead"
    label="Create Lead"
    failure="Failed to create lead"
    success={({ fullName }) => `Lead ${fullName} created successfully!`}
    defaultValues={{ source: 'contact', urgencyScore: 1 }}
  >
    <LeadInputs />
    <LongInput source="notes" label="Notes" />
  </CreatePage>
);

const LeadEdit = () => (
  <EditPage noun="lead">
    <LeadInputs />
  </EditPage>
);

export const leads = {
  name: 'leads',
  list: LeadList,
  show: LeadShow,
  create: LeadCreate,
  edit: LeadEdit,
  recordRepresentation: 'fullName',
};
