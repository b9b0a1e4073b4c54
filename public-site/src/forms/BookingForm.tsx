import { useContent } from '../content';
import { Notice } from '../ui/Notice';
import { EnquiryWizard } from './EnquiryWizard';
import { TextField } from './fields/TextField';
import { Requirements, ROLE_REQUIRED } from './Requirements';

export function BookingForm({ onSent }: { onSent: (picker: string) => void }) {
  const { hiresForSolar, roleTitles } = useContent();
  return (
    <EnquiryWizard name="booking" busyLabel="Submitting..." onSent={onSent}>
      <TextField
        name="roles"
        label="Roles to Fill"
        required={ROLE_REQUIRED}
        placeholder={hiresForSolar ? 'Two solar consultants' : roleTitles[0]}
      />
      <Requirements timelines={['immediate', '1-2-weeks', '1-month', '3-months', 'planning']} />
      <Notice>We take on only 5 new clients per week, so every search gets real attention.</Notice>
    </EnquiryWizard>
  );
}
