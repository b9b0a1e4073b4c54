import { ROLE_FAMILIES } from '@firstday/backend/enquiry-options';
import { EnquiryWizard } from './EnquiryWizard';
import { SelectField } from './fields/SelectField';
import { Requirements, ROLE_REQUIRED } from './Requirements';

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
