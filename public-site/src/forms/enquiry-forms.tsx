import { ROLE_FAMILIES, TEAM_SIZES, TIMELINES } from '@firstday/backend/enquiry-options';
import { Notice } from '../ui/Notice';
import { EnquiryWizard } from './EnquiryWizard';
import { MessageField, SelectField, TextField } from './fields';

const ROLE_REQUIRED = 'Please select a role';

function Requirements({ timelines }: { timelines: (keyof typeof TIMELINES)[] }) {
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
        <TextField name="experience" label="Experience" placeholder="2+ years in sales" />
      </div>
      <MessageField name="message" label="Message" placeholder="Anything else we should know?" />
    </>
  );
}

export function BookingForm({ onSent }: { onSent: (picker: string) => void }) {
  return (
    <EnquiryWizard name="booking" busyLabel="Submitting..." onSent={onSent}>
      <TextField
        name="roles"
        label="Roles to Fill"
        required={ROLE_REQUIRED}
        placeholder="Two solar consultants"
      />
      <Requirements timelines={['immediate', '1-2-weeks', '1-month', '3-months', 'planning']} />
      <Notice>We take on only 5 new clients per week, so every search gets real attention.</Notice>
    </EnquiryWizard>
  );
}

export function ContactForm({ onSent }: { onSent: (picker: string) => void }) {
  return (
    <EnquiryWizard name="landing" busyLabel="Sending..." onSent={onSent}>
      <SelectField
        name="roles"
        label="Roles to Fill"
        required={ROLE_REQUIRED}
        prompt="Select a role"
        options={Object.entries(ROLE_FAMILIES)}
      />
      <Requirements timelines={['immediate', 'month', 'quarter', 'planning']} />
    </EnquiryWizard>
  );
}
