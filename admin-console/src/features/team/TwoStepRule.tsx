import type { StaffDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { useProfile } from '../../ui/lookups';
import { Tag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';
import { Setting } from '../account/Setting';

const PATH = '/api/admin/settings/security';

const listOf = (members: StaffDto[]) =>
  new Intl.ListFormat('en-AU').format(members.map(({ name }) => name));

/** Whether everyone must use two-step sign-in. `team` is the active staff. */
export function TwoStepRule({ team }: { team: StaffDto[] }) {
  const hasOwn = useProfile().data?.hasAuthenticator;
  const { data, error, refetch } = useQuery({
    queryKey: ['security'],
    queryFn: () => api.get(PATH),
  });
  const change = useAction(
    (requiresTwoStep: boolean) => api.put(PATH, { body: { requiresTwoStep } }),
    {
      failure: 'Failed to change the rule',
      success: ({ requiresTwoStep }) =>
        `Two-step sign-in is now ${requiresTwoStep ? 'required' : 'optional'}`,
    },
  );
  if (!data) return error && <LoadFailure error={error} retry={refetch} />;

  const isRequired = data.requiresTwoStep;
  const lacking = team.filter(({ hasAuthenticator }) => !hasAuthenticator);
  const standing =
    lacking.length === 0
      ? 'Everyone has set it up.'
      : `${count(lacking.length, 'account')} ${lacking.length === 1 ? 'is' : 'are'} still without it.`;
  const label = isRequired ? 'Make it optional' : 'Require it of everyone';
  const confirm = (close: () => void) => (
    <ConfirmDialog
      title={isRequired ? 'Make two-step sign-in optional?' : 'Require two-step sign-in?'}
      label={label}
      action={{ ...change, mutate: () => change.mutate(!isRequired, { onSuccess: close }) }}
      onClose={close}
    >
      {isRequired ? (
        <p>Those who have it keep it, but can turn it off. New colleagues need only a password.</p>
      ) : (
        <>
          {lacking.length > 0 && (
            <p>
              {listOf(lacking)} will have to set it up before doing anything else, starting now.
            </p>
          )}
          <p>
            Nobody can turn theirs off, and new colleagues set it up when they first sign in. API
            keys are not affected.
          </p>
        </>
      )}
    </ConfirmDialog>
  );
  return (
    <Setting
      title="Two-step sign-in"
      badge={isRequired ? <Tag tone="success">Required</Tag> : <Tag>Optional</Tag>}
      text={
        isRequired
          ? `Everyone needs a code from an authenticator app to sign in. ${standing}`
          : `You can require a code from an authenticator app of everyone${hasOwn ? '' : ', once you have set it up yourself'}. ${standing}`
      }
    >
      {hasOwn ? (
        <DialogButton dialog={confirm}>{label}</DialogButton>
      ) : (
        <Button component={Link} to="/account">
          Set up yours in Your account
        </Button>
      )}
    </Setting>
  );
}
