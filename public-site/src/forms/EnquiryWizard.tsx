import type { ContactDto } from '@firstday/backend/api';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import { reportEnquiry } from '../ad-tag';
import { api } from '../api';
import { useContent } from '../content';
import { Notice } from '../ui/Notice';
import { currentCampaign } from './campaign';
import { EmailField } from './fields/EmailField';
import { PhoneField } from './fields/PhoneField';
import { TextField } from './fields/TextField';
import { FinePrint } from './FinePrint';
import { SubmitButton } from './SubmitButton';
import { usePhoneDoubt } from './usePhoneDoubt';
import { pickerFor } from './useSentEnquiry';
import { useSiteForm } from './useSiteForm';
import { useSteps } from './useSteps';
import { WizardProgress } from './WizardProgress';

const STEP_FIELDS = [
  ['fullName', 'companyName'],
  ['email', 'phone'],
  ['roles', 'urgency', 'teamSize', 'salary', 'experience', 'message'],
];
const LAST = STEP_FIELDS.length - 1;

const stepOf = (fields: string[]) =>
  STEP_FIELDS.findIndex((names) => names.some((name) => fields.includes(name)));

/** Browsers do this from a text box, but not all of them from a list. */
function submitOnEnter(event: KeyboardEvent<HTMLFormElement>) {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}

interface WizardProps {
  name: 'booking' | 'landing';
  busyLabel: string;
  /** Given the address at which this enquiry's call can be booked. */
  onSent: (picker: string) => void;
  /** The fields of the last step, which differ between the two forms. */
  children: ReactNode;
}

export function EnquiryWizard({ name, busyLabel, onSent, children }: WizardProps) {
  const content = useContent();
  const { formRef, step, goTo, forget } = useSteps(name);
  const { form, send, isSending, failure } = useSiteForm({
    name,
    async deliver(answers: ContactDto) {
      const { bookingUrl } = await api.post('/api/contact', {
        body: { ...answers, form: name, campaign: currentCampaign() },
      });
      return pickerFor(answers, bookingUrl);
    },
    success: {
      title: 'Message sent successfully!',
      text: "We'll get back to you within 24 hours.",
    },
    failureTitle: 'Error sending message',
    onSent(picker) {
      forget();
      reportEnquiry(content);
      onSent(picker);
    },
  });

  const phone = (useWatch({ control: form.control, name: 'phone' }) as string | undefined) ?? '';
  const isPhoneDoubtful = usePhoneDoubt(phone);

  async function advance() {
    if (isSending || !(await form.trigger(STEP_FIELDS[step], { shouldFocus: true }))) return;
    const next = step < LAST ? step + 1 : stepOf(await send());
    if (next >= 0) goTo(next);
  }

  return (
    <FormProvider {...form}>
      <form
        ref={formRef}
        className="form"
        noValidate
        onKeyDown={submitOnEnter}
        onSubmit={(event) => {
          event.preventDefault();
          void advance();
        }}
      >
        <WizardProgress step={step} />
        <fieldset hidden={step !== 0}>
          <legend>Personal Details</legend>
          <TextField
            name="fullName"
            label="Full Name"
            required="Full name is required"
            autoComplete="name"
          />
          <TextField
            name="companyName"
            label="Company Name"
            required="Company name is required"
            autoComplete="organization"
          />
        </fieldset>
        <fieldset hidden={step !== 1}>
          <legend>Contact Info</legend>
          <EmailField />
          <PhoneField />
        </fieldset>
        <fieldset hidden={step !== LAST}>
          <legend>Hiring Requirements</legend>
          {isPhoneDoubtful && step === LAST && (
            <Notice>
              “{phone}” doesn’t look like a phone number. Please go back and check it.
            </Notice>
          )}
          {children}
          <FinePrint purpose="answer your enquiry" />
        </fieldset>
        {failure && <Notice isProblem>{failure} Your answers are still here.</Notice>}
        <div className="form-actions">
          {step > 0 && (
            <button
              type="button"
              className="button button-quiet"
              data-repeatable
              onClick={() => goTo(step - 1)}
            >
              <ArrowLeft /> Back
            </button>
          )}
          <SubmitButton isBusy={isSending}>
            {step < LAST ? 'Next Step' : isSending ? busyLabel : 'Submit Request'} <ArrowRight />
          </SubmitButton>
        </div>
        <p className="form-note">Takes under 60 seconds. No obligation.</p>
      </form>
    </FormProvider>
  );
}
