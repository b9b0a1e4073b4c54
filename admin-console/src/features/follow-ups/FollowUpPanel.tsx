import type { FollowedUpInput, FollowUpDto } from '@firstday/backend/api';
import { Box, Button, Typography } from '@mui/material';
import { CalendarClock } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { useAction } from '../../ui/useAction';
import { ChangeButton } from './ChangeButton';
import { DoneButton } from './DoneButton';
import { dueWords, nameOf } from './due';
import { DueTag } from './DueTag';
import { LazyFollowUpDialog } from './LazyFollowUpDialog';
import { useFinishedHere } from './useFinishedHere';
import { onRecord, useFollowUps } from './useFollowUps';

export function FollowUpPanel(about: FollowedUpInput) {
  const [showsDone, setShowsDone] = useState(false);
  const open = useFollowUps({ ...onRecord(about), isDone: false });
  const done = useFollowUps({ ...onRecord(about), isDone: true }).data ?? [];
  const { lines, onChange } = useFinishedHere(open.data);
  const earlier = done.filter(({ id }) => !lines.some((line) => line.id === id));
  const set = (
    <DialogButton
      size="small"
      variant="text"
      data-command="Set a follow-up"
      dialog={(close) => <LazyFollowUpDialog about={about} onClose={close} />}
    >
      <CalendarClock /> Set a follow-up
    </DialogButton>
  );
  return (
    <Panel title="Follow-ups" action={set}>
      {open.error && <LoadFailure error={open.error} retry={open.refetch} />}
      {open.data && lines.length === 0 && <SecondaryText>None planned.</SecondaryText>}
      {[...lines, ...(showsDone ? earlier : [])].map((followUp) => (
        <Box key={followUp.id} sx={{ mt: 1, pt: 1.25, borderTop: hairline }}>
          <Typography
            sx={{ fontWeight: 600 }}
            color={followUp.isDone ? 'textSecondary' : undefined}
          >
            {nameOf(followUp)}
          </Typography>
          <SecondaryText>For {followUp.responsibleName ?? 'anyone'} to do</SecondaryText>
          <Row sx={{ mt: 0.5, justifyContent: 'space-between' }}>
            <DueTag followUp={followUp} />
            <Row sx={{ gap: 0.25 }}>
              {!followUp.isDone && (
                <>
                  <DeleteIcon
                    isSmall
                    name={`follow-up: ${nameOf(followUp)}`}
                    dialog={(close) => <DeleteFollowUp followUp={followUp} onClose={close} />}
                  />
                  <ChangeButton followUp={followUp} />
                </>
              )}
              <DoneButton followUp={followUp} onChange={onChange} />
            </Row>
          </Row>
        </Box>
      ))}
      {earlier.length > 0 && (
        <Button
          size="small"
          variant="text"
          aria-expanded={showsDone}
          sx={{ mt: 0.5, ml: -1, mb: -1 }}
          onClick={() => setShowsDone(!showsDone)}
        >
          {showsDone ? 'Hide' : 'Show'} {earlier.length} finished
        </Button>
      )}
    </Panel>
  );
}

function DeleteFollowUp({ followUp, onClose }: { followUp: FollowUpDto; onClose: () => void }) {
  const remove = useAction(
    () => api.delete('/api/admin/follow-ups/{id}', { path: { id: followUp.id } }),
    { failure: 'Failed to delete the follow-up', success: 'Follow-up deleted', onDone: onClose },
  );
  return (
    <ConfirmDialog
      title="Delete this follow-up?"
      label="Delete"
      isDestructive
      action={remove}
      onClose={onClose}
    >
      <p>
        “{nameOf(followUp)}” is planned for {dueWords(followUp)}. History will say that it was
        deleted.
      </p>
    </ConfirmDialog>
  );
}
