import type { DeletedRecordDto } from '@firstday/backend/api';
import { upperFirst } from '@firstday/backend/text';
import { Box } from '@mui/material';
import { RestoreButton } from '../../ui/bin/RestoreButton';
import { FeedLine } from '../../ui/list/FeedLine';
import { SelectRecord } from '../../ui/list/SelectRecord';
import { TimeAgo } from '../../ui/TimeAgo';
import { DaysLeft } from './DaysLeft';
import { DeletedMenu } from './DeletedMenu';

export function DeletedLine({ entry }: { entry: DeletedRecordDto }) {
  const { kind, name, company, email, deletedBy, createdAt, expiresAt } = entry;
  return (
    <FeedLine
      start={<SelectRecord name={name} />}
      title={name}
      detail={
        <>
          {[upperFirst(kind), company, email].filter(Boolean).join(' · ')}
          <Box component="span" sx={{ display: 'block' }}>
            Deleted by {deletedBy} · <TimeAgo at={createdAt} />
          </Box>
        </>
      }
    >
      <DaysLeft until={expiresAt} />
      <RestoreButton entry={entry} size="small" />
      <DeletedMenu entry={entry} />
    </FeedLine>
  );
}
