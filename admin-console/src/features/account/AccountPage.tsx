import type { ChangePasswordDto, NameDto, StaffDto } from '@firstday/backend/api';
import { Button, Stack } from '@mui/material';
import { api } from '../../api/http';
import { Can } from '../../ui/Can';
import { DialogButton } from '../../ui/DialogButton';
import { ActionForm } from '../../ui/form/ActionForm';
import { FormDialog } from '../../ui/form/FormDialog';
import { LoadFailure } from '../../ui/LoadFailure';
import { useProfile } from '../../ui/lookups';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import { CurrentPasswordInput } from '../auth/CurrentPasswordInput';
import { NameInputs } from '../auth/NameInputs';
import { NewPasswordInput } from '../auth/NewPasswordInput';
import { OwnCalendar } from '../calendars/OwnCalendar';
import { OwnHours } from '../calendars/OwnHours';
import { MailboxPanel } from '../mailboxes/MailboxPanel';
import { AlertChoices } from './AlertChoices';
import { CalendarFeed } from './CalendarFeed';
import { EmailSignature } from './EmailSignature';
import { Setting } from './Setting';
import { TwoStep } from './TwoStep';

export function AccountPage() {
  const { data, error, refetch } = useProfile();
  return (
    <Page title="Your account" subtitle={data?.email}>
      <Stack spacing={2} sx={{ maxWidth: 720 }}>
        {error && <LoadFailure error={error} retry={refetch} />}
        {data ? <Name profile={data} /> : !error && <Placeholder />}
        <AlertChoices />
        <MailboxPanel whose="own" />
        <EmailSignature />
        <Can action="edit" resource="calendar-feed">
          <OwnHours />
          <OwnCalendar />
          <CalendarFeed />
        </Can>
        <Password />
        <TwoStep />
        <Sessions />
      </Stack>
    </Page>
  );
}

function Name({ profile: { firstName, lastName } }: { profile: StaffDto }) {
  const toast = useToast();
  async function save(name: NameDto) {
    await api.put('/api/admin/profile', { body: name });
    toast.success('Changes saved');
  }
  return (
    <Panel title="Name">
      <ActionForm
        defaultValues={{ firstName, lastName }}
        submit={save}
        label="Save Changes"
        failure="Failed to save your name"
      >
        <NameInputs />
      </ActionForm>
    </Panel>
  );
}

function Password() {
  const toast = useToast();
  const dialog = (close: () => void) => (
    <FormDialog<ChangePasswordDto>
      title="Change your password"
      label="Change password"
      failure="Failed to change password"
      submit={async (body) => {
        await api.post('/api/admin/change-password', { body });
        toast.success('Password changed');
        close();
      }}
      onClose={close}
    >
      <CurrentPasswordInput />
      <NewPasswordInput label="New password" />
    </FormDialog>
  );
  return (
    <Setting title="Password" text="Changing it signs you out everywhere else.">
      <DialogButton dialog={dialog}>Change password</DialogButton>
    </Setting>
  );
}

function Sessions() {
  const end = useAction(() => api.post('/api/admin/session/end-others'), {
    failure: 'Failed to end your other sessions',
    success: 'You are signed out everywhere else',
  });
  return (
    <Setting
      title="Sessions"
      text="A session ends after 15 idle minutes, and after 12 hours whatever you do."
    >
      <Button disabled={end.isPending} onClick={() => end.mutate()}>
        Sign out everywhere else
      </Button>
    </Setting>
  );
}
