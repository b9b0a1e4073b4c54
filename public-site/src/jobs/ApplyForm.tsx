import type { AppliedDto, ApplyDto, PublicJobDto } from '@firstday/backend/api';
import { LIMITS, RESUME_KINDS } from '@firstday/backend/limits';
import { useId, useState } from 'react';
import { FormProvider } from 'react-hook-form';
import { api, ApiError } from '../api';
import { useContent } from '../content';
import { currentCampaign } from '../forms/campaign';
import { EmailField } from '../forms/fields/EmailField';
import { MessageField } from '../forms/fields/MessageField';
import { PhoneField } from '../forms/fields/PhoneField';
import { SelectField } from '../forms/fields/SelectField';
import { TextField } from '../forms/fields/TextField';
import { SpamTrap } from '../forms/SpamTrap';
import { SubmitButton } from '../forms/SubmitButton';
import { type Answers, useSiteForm } from '../forms/useSiteForm';
import { Notice } from '../ui/Notice';
import { QUESTION_FIELD, QuestionField } from './QuestionField';

const YEARS = [
  ['0', 'Less than a year'],
  ['1', '1 year'],
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((years) => [String(years), `${years} years`] as const),
  ['10', '10 years or more'],
] as const;

const TOO_LARGE = `Your resume is larger than the limit of ${LIMITS.resumeMegabytes} MB`;

/** A draft also holds the answers to other roles' questions, which are not sent. */
function bodyOf(typed: Answers, { questions }: PublicJobDto): ApplyDto {
  const details = Object.entries(typed).filter(([name]) => !name.startsWith(QUESTION_FIELD));
  return {
    ...(Object.fromEntries(details) as unknown as ApplyDto),
    answers: questions.map(({ id }) => ({
      questionId: id,
      answer: String(typed[QUESTION_FIELD + id] ?? ''),
    })),
    utm_source: currentCampaign()?.utm_source ?? undefined,
  };
}

/** The server calls a question's field `answers.<id>`, which the form would take for a path. */
function withOwnFields({ message, status, errors }: ApiError) {
  const named = Object.entries(errors).map(
    ([field, problem]) => [field.replace('answers.', QUESTION_FIELD), problem] as const,
  );
  return new ApiError(message, status, Object.fromEntries(named));
}

export function ApplyForm({
  job,
  onSent,
}: {
  job: PublicJobDto;
  onSent: (reply: AppliedDto) => void;
}) {
  const { tradingName } = useContent();
  const id = useId();
  const [problem, setProblem] = useState<string>();

  async function deliver(typed: Answers) {
    // Read from the page, as it may have been chosen before the script arrived.
    const file = (document.getElementById(id) as HTMLInputElement).files?.[0];
    try {
      if (file && file.size > LIMITS.resumeMegabytes * 1e6)
        throw new ApiError(TOO_LARGE, 413, { file: TOO_LARGE });
      return await api.post('/api/jobs/{slug}/applications', {
        path: { slug: job.slug },
        form: { ...bodyOf(typed, job), file },
      });
    } catch (error) {
      setProblem(error instanceof ApiError ? error.errors.file : undefined);
      throw error instanceof ApiError ? withOwnFields(error) : error;
    }
  }

  const { form, send, isSending, failure } = useSiteForm({
    name: 'application',
    deliver,
    success: { title: 'Application sent', text: 'Thank you. We’ll be in touch if it’s a fit.' },
    failureTitle: 'Error sending application',
    onSent,
  });
  return (
    <FormProvider {...form}>
      <form
        className="form"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!isSending) void form.handleSubmit(send)();
        }}
      >
        <h2 className="card-title">Apply for this role</h2>
        <TextField
          name="fullName"
          label="Full Name"
          autoComplete="name"
          required="Full name is required"
        />
        <div className="field-pair">
          <PhoneField />
          <EmailField />
        </div>
        <div className="field-pair">
          <TextField
            name="location"
            label="Location"
            placeholder="Town and state"
            autoComplete="address-level2"
            required="Location is required"
          />
          <SelectField
            name="yearsExperience"
            label="Experience in Similar Work"
            prompt="Select"
            options={[...YEARS]}
            required="Please select your experience"
          />
        </div>
        {job.questions.map((question) => (
          <QuestionField key={question.id} question={question} />
        ))}
        <div className="field">
          <label htmlFor={id}>
            Resume<span className="optional"> (Optional)</span>
          </label>
          <input
            id={id}
            type="file"
            accept={RESUME_KINDS.accept}
            aria-invalid={Boolean(problem)}
            aria-describedby={`${id}-note`}
            onChange={() => setProblem(undefined)}
          />
          <p
            key={problem}
            id={`${id}-note`}
            className={problem ? 'field-error' : 'fine-print'}
            role={problem && 'alert'}
          >
            {problem ?? `${RESUME_KINDS.inWords}, up to ${LIMITS.resumeMegabytes} MB.`}
          </p>
        </div>
        <MessageField
          name="experience"
          label="About Your Experience"
          placeholder="A line or two is plenty."
        />
        <label className="checkbox">
          <input type="checkbox" {...form.register('hasConsentedToMarketing')} />
          Email me about other roles and job-seeking tips. I can unsubscribe at any time.
        </label>
        <p className="fine-print">
          {tradingName} collects these details to consider you for this and similar roles. Software
          helps us sort applications, and a person makes every decision. An employer sees your
          details only if we shortlist you. See our <a href="/privacy">privacy policy</a>.
        </p>
        <SpamTrap />
        {failure && !problem && <Notice isProblem>{failure} Your answers are still here.</Notice>}
        <SubmitButton isBusy={isSending}>
          {isSending ? 'Sending...' : 'Send Application'}
        </SubmitButton>
      </form>
    </FormProvider>
  );
}
