import type { StaffEmailDto } from '@firstday/backend/api';
import { Typography } from '@mui/material';
import { useState } from 'react';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { Notice } from '../../ui/Notice';
import { AuthPage } from './AuthPage';
import { BackToSignIn } from './BackToSignIn';
import { EmailInput } from './EmailInput';
import { useSignInOptions } from './useSignInOptions';

export function ForgotPasswordPage() {
  const { data } = useSignInOptions();
  const [answer, setAnswer] = useState<string>();

  async function ask(body: StaffEmailDto) {
    setAnswer((await api.post('/api/admin/forgot-password', { body })).message);
  }

  return (
    <AuthPage title="Reset your password" footer={<BackToSignIn />}>
      {data?.hasMailServer === false ? (
        <Notice severity="warning">
          No mail server is set, so a link cannot be emailed. Whoever runs the server can make one
          with <code>npx firstday reset-password</code> and your email address.
        </Notice>
      ) : (
        <ActionForm
          submit={ask}
          label="Email me a link"
          busyLabel="Sending..."
          failure="Failed to send the link"
          isWide
        >
          <EmailInput />
          {answer && <Typography role="status">{answer}</Typography>}
        </ActionForm>
      )}
    </AuthPage>
  );
}
