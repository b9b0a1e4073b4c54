import { TEAM_SIZES, TIMELINES } from '@firstday/backend/enquiry-options';
import { MessageField } from './fields/MessageField';
import { SelectField } from './fields/SelectField';
import { TextField } from './fields/TextField';

export const ROLE_REQUIRED = 'Please select a role';

export function Requirements({ timelines }: { timelines: (keyof typeof TIMELINES)[] }) {
  return (
    <>
      <div className="field-pair">
        <SelectField
          name="urgency"
          label="Hiring Timeline"
          required="Please select a timeline"
          prompt="Select a timeline"
          options={timelines.map((value) => [value, TIMELINES[value]])}
        />
        <SelectField
          name="teamSize"
          label="Number of Hires"
          prompt="Select a number"
          options={TEAM_SIZES.map((size) => [size, size])}
        />
        <TextField name="salary" label="Salary Range" placeholder="$70,000 to $85,000" />
        <TextField name="experience" label="Experience" placeholder="2+ years in the role" />
      </div>
      <MessageField name="message" label="Message" placeholder="Anything else we should know?" />
    </>
  );
}
