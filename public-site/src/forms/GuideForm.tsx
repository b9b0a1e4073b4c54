import type { GuideRequestDto } from '@firstday/backend/api';
import { DAY } from '@firstday/backend/dates';
import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { api } from '../api';
import { Notice } from '../ui/Notice';
import { currentCampaign } from './campaign';
import { EmailField } from './fields/EmailField';
import { TextField } from './fields/TextField';
import { FinePrint } from './FinePrint';
import { SubmitButton } from './SubmitButton';
import { recall, remember } from './tab-storage';
import { useSiteForm } from './useSiteForm';

export interface GuideRequest {
  /** This tab has asked for the same address within a day, so no second mail goes. */
  isRepeat: boolean;
}

const REPEATED = {
  title: 'Your guide is ready',
  text: 'We email it only once a day, so download it here.',
};

/** Another tab or device may have asked already, and the server never says so. */
const ONCE_A_DAY = (
  <>
    We email it at most once a day, so no new email comes if you’ve just had one.{' '}
    <a href="/api/download-guide" target="_blank" rel="noopener">
      Download it now
    </a>
  </>
);

async function askForGuide(answers: GuideRequestDto): Promise<GuideRequest> {
  await api.post('/api/guide-optin', { body: { ...answers, campaign: currentCampaign() } });
  const key = `guide.${answers.email.trim().toLowerCase()}`;
  const isRepeat = Date.now() - Number(recall(key)) < DAY;
  if (!isRepeat) remember(key, Date.now());
  return { isRepeat };
}

interface GuideFormProps {
  name: string;
  title: string;
  label: string;
  /** Under "Guide sent successfully!" in the toast. */
  sentText: string;
  onSent: (request: GuideRequest) => void;
  /** The fields for the visitor's name, which differ between the two forms. */
  children: ReactNode;
}

export function GuideForm({ name, title, label, sentText, onSent, children }: GuideFormProps) {
  const { form, send, isSending, failure } = useSiteForm({
    name,
    deliver: askForGuide,
    success: ({ isRepeat }) =>
      isRepeat
        ? REPEATED
        : { title: 'Guide sent successfully!', text: sentText, footnote: ONCE_A_DAY },
    failureTitle: 'Error sending guide',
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
        <h2 className="card-title">{title}</h2>
        {children}
        <EmailField />
        <TextField name="company" label="Company Name" autoComplete="organization" />
        <FinePrint purpose="send you the guide" />
        {failure && <Notice isProblem>{failure} Your answers are still here.</Notice>}
        <SubmitButton isBusy={isSending}>{isSending ? 'Sending...' : label}</SubmitButton>
      </form>
    </FormProvider>
  );
}
