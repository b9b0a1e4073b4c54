import type { StaffDto } from '@firstday/backend/api';
import { ACCESS_LEVEL_NAMES } from '@firstday/backend/permissions';
import { Button, Stack } from '@mui/material';
import { ResourceContextProvider } from 'react-admin';
import { useRecords } from '../../api/records';
import { DialogButton } from '../../ui/DialogButton';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { LoadFailure } from '../../ui/LoadFailure';
import { useProfile } from '../../ui/lookups';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';
import { formatDate } from '../../ui/time';
import { ChangeAccessButton } from './ChangeAccessButton';
import { DeactivateDialog } from './DeactivateDialog';
import { HandOverButton } from './HandOverButton';
import { Invitations } from './Invitations';
import { InviteButton } from './InviteButton';
import { MemberTwoStep } from './MemberTwoStep';
import { TwoStepRule } from './TwoStepRule';
import { TurnsPanel } from './TurnsPanel';

export function TeamPage() {
  const { data, error, refetch } = useRecords('staff', {
    pagination: { page: 1, perPage: 1_000 },
    sort: { field: 'name', order: 'ASC' },
  });
  const active = data?.filter(({ isActive }) => isActive) ?? [];
  const admins = active.filter(({ role }) => role === 'admin');
  const inactive = data?.filter(({ isActive }) => !isActive) ?? [];
  return (
    <Page
      title="Team"
      subtitle="Each person’s access level decides what they can see and change."
      actions={<InviteButton />}
    >
      <Stack spacing={2}>
        {error && <LoadFailure error={error} retry={refetch} />}
        {!data && !error && <Placeholder />}
        {data && (
          <ResourceContextProvider value="staff">
            <Feed>
              {[...active, ...inactive].map((member) => (
                <Member
                  key={member.id}
                  member={member}
                  isLast={admins.length === 1 && admins[0] === member}
                />
              ))}
            </Feed>
          </ResourceContextProvider>
        )}
        <Invitations />
        {data && <TwoStepRule team={active} />}
        <TurnsPanel />
      </Stack>
    </Page>
  );
}

const REACTIVATION = {
  failure: 'Failed to update the account',
  success: ({ name }: StaffDto) => `${name} can sign in again`,
};

function Member({ member, isLast }: { member: StaffDto; isLast: boolean }) {
  const { name, email, createdAt, isActive } = member;
  const isYou = useProfile().data?.id === member.id;
  const edit = useRecordEdit(member, REACTIVATION);
  const confirm = (close: () => void) => (
    <DeactivateDialog member={member} isYou={isYou} onClose={close} />
  );
  return (
    <FeedLine
      title={isYou ? `${name} (you)` : name}
      detail={`${name === email ? 'Joined' : `${email} · joined`} ${formatDate(createdAt)}`}
    >
      <Tag tone="info">{ACCESS_LEVEL_NAMES[member.role]}</Tag>
      {isActive && <MemberTwoStep member={member} isYou={isYou} />}
      {!isActive && <Tag>Deactivated</Tag>}
      {!isActive && <HandOverButton member={member} />}
      {!isActive && (
        <Button
          size="small"
          disabled={edit.isPending}
          onClick={() => edit.mutate({ isActive: true })}
        >
          Reactivate
        </Button>
      )}
      {isLast && <Tag>The only active admin</Tag>}
      {!isLast && (
        <Row>
          <ChangeAccessButton member={member} isYou={isYou} />
          {isActive && (
            <DialogButton size="small" aria-label={`Deactivate ${name}`} dialog={confirm}>
              Deactivate
            </DialogButton>
          )}
        </Row>
      )}
    </FeedLine>
  );
}
