import type { About } from '@firstday/backend/about';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { EmailLink } from '../../ui/EmailLink';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { formatDate } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { useBounces } from './useBounces';

/** A record's address, which opens the composer, and says if mail to it has bounced. */
export function RecordEmail({ about, email }: { about: About; email: string }) {
  const [bounce] = useBounces([email]);
  const clear = useAction((id: number) => api.delete('/api/admin/bounces/{id}', { path: { id } }), {
    failure: 'Failed to clear the bounce',
    success: 'The address is no longer marked',
  });
  return (
    <>
      <EmailLink email={email} about={about} />
      {bounce && (
        <>
          <Row sx={{ gap: 0.5 }}>
            <Tag tone="danger">Bounced {formatDate(bounce.createdAt)}</Tag>
            <Button size="small" variant="text" onClick={() => clear.mutate(bounce.id)}>
              It works now
            </Button>
          </Row>
          <SecondaryText>{bounce.reason}</SecondaryText>
        </>
      )}
    </>
  );
}
