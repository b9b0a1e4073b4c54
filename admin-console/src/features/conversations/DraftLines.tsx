import type { DraftDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box, Button, Typography } from '@mui/material';
import { api } from '../../api/http';
import { useRecords } from '../../api/records';
import { useProfile } from '../../ui/lookups';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { formatDateTime } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { useComposer } from '../../ui/useComposer';
import { POLLING, subjectOf, targetOf } from './queries';

export const useDrafts = (filter: object) =>
  useRecords(
    'drafts',
    { filter, sort: { field: 'updatedAt', order: 'DESC' }, pagination: { page: 1, perPage: 100 } },
    POLLING,
  );

/** One's own drafts, and anyone's that are set to be sent. */
export const DraftLines = ({ drafts = [] }: { drafts?: DraftDto[] }) =>
  drafts.map((draft) => <DraftLine key={draft.id} draft={draft} />);

function DraftLine({ draft }: { draft: DraftDto }) {
  const { id, sendAt, problem, writerName } = draft;
  const { open, leaving } = useComposer();
  const isMine = useProfile().data?.id === draft.writerId;
  const edit = () => open({ target: targetOf(draft), draftId: id });
  const cancel = useAction(() => api.post('/api/admin/drafts/{id}/cancel', { path: { id } }), {
    failure: 'Failed to stop the email',
    success: isMine ? undefined : `It is ${writerName}’s draft again`,
    onDone: () => isMine && edit(),
  });
  const isLeaving = leaving.some((one) => one.draft.id === id);
  return (
    <Row sx={{ px: 1.75, py: 1.25, border: `1px dashed ${colours.lineStrong}`, borderRadius: 1 }}>
      <Box sx={{ flex: '1 1 200px', minWidth: 0 }}>
        <Row sx={{ flexWrap: 'nowrap' }}>
          <Tag tone={problem ? 'danger' : sendAt ? 'info' : 'neutral'}>
            {isLeaving ? 'Sending' : sendAt ? 'Scheduled' : problem ? 'Not sent' : 'Draft'}
          </Tag>
          <Typography noWrap sx={{ fontWeight: 600 }}>
            {subjectOf(draft)}
          </Typography>
        </Row>
        <SecondaryText>
          To {draft.to.join(', ') || 'nobody yet'}
          {!isMine && `, from ${writerName}`}
          {sendAt && !isLeaving && `, on ${formatDateTime(sendAt)}`}
          {problem && `. ${problem}`}
        </SecondaryText>
      </Box>
      {!isLeaving && (
        <Button
          size="small"
          disabled={cancel.isPending}
          onClick={() => (sendAt ? cancel.mutate() : edit())}
        >
          {sendAt ? 'Cancel sending' : 'Continue'}
        </Button>
      )}
    </Row>
  );
}
