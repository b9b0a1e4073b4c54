import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { Notice } from '../ui/Notice';
import { EmailField, TextField } from './fields';
import { FinePrint } from './FinePrint';
import { SubmitButton } from './SubmitButton';
import { asLead, useSiteForm } from './useSiteForm';

interface GuideFormProps {
  name: string;
  title: string;
  label: string;
  /** Under "Guide sent successfully!" in the toast. */
  sentText: string;
  onSent: () => void;
  /** The fields for the visitor's name, which differ between the two forms. */
  children: ReactNode;
}

export function GuideForm({ name, title, label, sentText, onSent, children }: GuideFormProps) {
  const { form, send, isSending, failure } = useSiteForm({
    name,
    deliver: asLead('/api/guide-optin'),
    success: { title: 'Guide sent successfully!', text: sentText },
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
