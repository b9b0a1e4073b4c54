import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { SubmitButton } from '../forms/SubmitButton';
import type { useSiteForm } from '../forms/useSiteForm';
import { Notice } from '../ui/Notice';

interface LinkFormProps extends ReturnType<typeof useSiteForm> {
  label: string;
  children: ReactNode;
}

export function LinkForm({ form, send, isSending, failure, label, children }: LinkFormProps) {
  return (
    <FormProvider {...form}>
      <form
        className="card form"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!isSending) void form.handleSubmit(send)();
        }}
      >
        {children}
        {failure && <Notice isProblem>{failure}</Notice>}
        <SubmitButton isBusy={isSending}>{isSending ? 'Sending...' : label}</SubmitButton>
      </form>
    </FormProvider>
  );
}
