import type { PasswordAndCodeDto, RecoveryCodesDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { LoadFailure } from '../../ui/LoadFailure';
import { Tag } from '../../ui/Tag';
import { useToast } from '../../ui/useToast';
import { CodeInput } from '../auth/CodeInput';
import { CurrentPasswordInput } from '../auth/CurrentPasswordInput';
import { RecoveryCodes } from './RecoveryCodes';
import { Setting } from './Setting';
import { TwoStepSetUp } from './TwoStepSetUp';

export function TwoStep() {
  const toast = useToast();
  const { data, error, refetch } = useQuery({
    queryKey: ['authenticator'],
    queryFn: () => api.get('/api/admin/authenticator'),
  });
  const [codes, setCodes] = useState<RecoveryCodesDto>();
  if (!data) return error && <LoadFailure error={error} retry={refetch} />;

  const askingForBoth = (label: string, submit: (body: PasswordAndCodeDto) => Promise<unknown>) => (
    <DialogButton
      dialog={(close) => (
        <FormDialog<PasswordAndCodeDto>
          title={label}
          label={label}
          failure="That did not work"
          submit={(body) => submit(body).then(close)}
          onClose={close}
        >
          <CurrentPasswordInput />
          <CodeInput />
        </FormDialog>
      )}
    >
      {label}
    </DialogButton>
  );
  return (
    <Setting
      title="Two-step sign-in"
      badge={data.isOn ? <Tag tone="success">On</Tag> : <Tag>Off</Tag>}
      text={
        data.isOn
          ? `Signing in also takes a code from your authenticator app. You have ${count(data.recoveryCodesLeft, 'recovery code')} left.${data.isRequired ? ' Your agency requires it, so it cannot be turned off. For a new phone, ask an admin to reset it.' : ''}`
          : 'Ask for a code from an authenticator app as well, so that a stolen password is not enough.'
      }
    >
      {data.isOn ? (
        <>
          {askingForBoth('Make new recovery codes', async (body) =>
            setCodes(await api.post('/api/admin/authenticator/recovery-codes', { body })),
          )}
          {!data.isRequired &&
            askingForBoth('Turn off', async (body) => {
              await api.post('/api/admin/authenticator/turn-off', { body });
              toast.success('Two-step sign-in is off');
            })}
        </>
      ) : (
        <DialogButton dialog={(close) => <TwoStepSetUp onDone={setCodes} onClose={close} />}>
          Set up two-step sign-in
        </DialogButton>
      )}
      {codes && <RecoveryCodes {...codes} onClose={() => setCodes(undefined)} />}
    </Setting>
  );
}
