import type { ContactEmailDto } from '@firstday/backend/api';
import { useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { api } from '../api';
import { useContent } from '../content';
import { EmailField } from '../forms/fields/EmailField';
import { Sent } from '../forms/Sent';
import { SubmitButton } from '../forms/SubmitButton';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';

interface SignInProps {
  token: string | null;
  isSignedIn: boolean;
  onDone: () => Promise<void>;
}

/** A link is used only by a press of the button, as mail scanners open links and run their scripts. */
export function SignIn({ token, isSignedIn, onDone }: SignInProps) {
  const { run, isBusy, error } = useCall();
  if (!token || error?.status === 403) return <AskForLink problem={error?.message} />;
  const signIn = () =>
    run(
      () => api.post('/api/portal/sign-in', { body: { token } }).then(onDone),
      // Someone who is still signed in from the link's first use just goes on.
      ({ status }) => status === 403 && isSignedIn && onDone(),
    );
  return (
    <div className="card form">
      <h1 className="card-title">Welcome to your hiring portal</h1>
      <p>
        Review your candidates, book interviews and read your agreements. You’ll stay signed in on
        this device for 7 days.
      </p>
      {error && <Notice isProblem>{error.message}</Notice>}
      <button
        type="button"
        className="button button-main"
        aria-disabled={isBusy}
        onClick={() => isBusy || signIn()}
      >
        {isBusy ? 'Signing in...' : 'Open my portal'}
      </button>
    </div>
  );
}

function AskForLink({ problem }: { problem?: string }) {
  const { phone } = useContent();
  const form = useForm<ContactEmailDto>();
  const { run, isBusy, error } = useCall();
  const [sentTo, setSentTo] = useState<string>();
  const send = ({ email }: ContactEmailDto) =>
    run(() =>
      api.post('/api/portal/request-link', { body: { email } }).then(() => setSentTo(email)),
    );
  if (sentTo) {
    return (
      <div className="card">
        <Sent as="h1" title="Check your inbox">
          <p>
            If {sentTo} is one of our clients’ addresses, a link is on its way. It works for an
            hour.
          </p>
          <p>Nothing after a few minutes? Call us on {phone}.</p>
          <button
            type="button"
            className="button button-outline"
            onClick={() => setSentTo(undefined)}
          >
            Try another address
          </button>
        </Sent>
      </div>
    );
  }
  return (
    <FormProvider {...form}>
      <form
        className="card form"
        noValidate
        onSubmit={(event) => void form.handleSubmit(send)(event)}
      >
        <h1 className="card-title">Sign in to your hiring portal</h1>
        {problem ? (
          <Notice isProblem>{problem}</Notice>
        ) : (
          <p>There’s no password. We’ll email you a link that signs you in.</p>
        )}
        <EmailField />
        {error && <Notice isProblem>{error.message}</Notice>}
        <SubmitButton isBusy={isBusy}>{isBusy ? 'Sending...' : 'Email me a link'}</SubmitButton>
      </form>
    </FormProvider>
  );
}
