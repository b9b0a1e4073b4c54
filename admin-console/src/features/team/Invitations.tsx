import { ACCESS_LEVEL_NAMES } from '@firstday/backend/permissions';
import { Button, Typography } from '@mui/material';
import { api } from '../../api/http';
import { useRecords } from '../../api/records';
import { Tag } from '../../ui/Tag';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { LoadFailure } from '../../ui/LoadFailure';
import { formatDate } from '../../ui/time';
import { useAction } from '../../ui/useAction';

export function Invitations() {
  const { data, error, refetch } = useRecords('invitations', {
    pagination: { page: 1, perPage: 1_000 },
    sort: { field: 'createdAt', order: 'DESC' },
  });
  const withdraw = useAction(
    (id: number) => api.delete('/api/admin/invitations/{id}', { path: { id } }),
    {
      failure: 'Failed to withdraw the invitation',
      success: 'Invitation withdrawn',
    },
  );
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!data?.length) return null;
  return (
    <>
      <Typography variant="h2" sx={{ pt: 1 }}>
        Invited
      </Typography>
      <Feed>
        {data.map(({ id, email, role, expiresAt }) => (
          <FeedLine
            key={id}
            title={email}
            detail={`The link works until ${formatDate(expiresAt)}. Invite them again for a new one.`}
          >
            <Tag tone="info">{ACCESS_LEVEL_NAMES[role]}</Tag>
            <Button size="small" disabled={withdraw.isPending} onClick={() => withdraw.mutate(id)}>
              Withdraw
            </Button>
          </FeedLine>
        ))}
      </Feed>
    </>
  );
}
