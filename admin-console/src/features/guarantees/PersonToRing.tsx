import type { CheckInDto } from '@firstday/backend/api';
import { CHECK_IN_OUTCOME } from '@firstday/backend/guarantees';
import { excerpt } from '@firstday/backend/text';
import { Box, Button } from '@mui/material';
import { Check, Undo2 } from 'lucide-react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { PhoneLink } from '../../ui/PhoneLink';
import { RecordLink } from '../../ui/RecordLink';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { TimeAgo } from '../../ui/TimeAgo';
import { useAction } from '../../ui/useAction';
import { type CheckIn, FAILURE, logCheckIn } from './check-in';

const ConcernDialog = dialogOnDemand(async () => (await import('./ConcernDialog')).ConcernDialog);

export function PersonToRing(props: CheckIn) {
  const { side, id, name, phone, isDone, latest, earlier } = props.person;
  const press = useAction((outcome: CheckInDto['outcome']) => logCheckIn(props, { outcome }), {
    failure: FAILURE,
    success: ({ outcome }) => `${name}: ${CHECK_IN_OUTCOME[outcome][0].toLowerCase()}`,
  });
  const undo = useAction(
    (checkIn: CheckInDto) => api.delete('/api/admin/check-ins/{id}', { path: { id: checkIn.id } }),
    { failure: 'Failed to take back the check-in', success: 'Check-in taken back' },
  );
  const said = latest ?? earlier;
  return (
    <Row
      role="group"
      aria-label={`Check in with ${name}`}
      sx={{
        width: '100%',
        justifyContent: 'space-between',
        px: 1.25,
        py: 1,
        borderRadius: 1,
        bgcolor: 'background.default',
      }}
    >
      <Box sx={{ flex: '1 1 200px', minWidth: 0 }}>
        <RecordLink resource={side === 'hire' ? 'candidates' : 'clients'} id={id}>
          {name}
        </RecordLink>
        <SecondaryText>
          {side === 'hire' ? 'Hire' : 'Client'} · {phone ? <PhoneLink phone={phone} /> : 'No phone'}
        </SecondaryText>
        {said && (
          <SecondaryText>
            {!isDone && `${CHECK_IN_OUTCOME[said.outcome][0]} · `}
            {said.loggedByName} · <TimeAgo at={said.createdAt} />
            {said.note && <div>{excerpt(said.note, 160)}</div>}
          </SecondaryText>
        )}
      </Box>
      <Row sx={{ gap: 0.5 }}>
        {isDone && latest ? (
          <StatusTag labels={CHECK_IN_OUTCOME} value={latest.outcome} />
        ) : (
          <>
            <Button size="small" variant="text" onClick={() => press.mutate('no_answer')}>
              No answer
            </Button>
            <DialogButton
              size="small"
              variant="text"
              dialog={(close) => <ConcernDialog {...props} onClose={close} />}
            >
              A concern
            </DialogButton>
          </>
        )}
        {/* One button, so that it keeps the focus. */}
        <Button
          size="small"
          variant={isDone ? 'text' : 'outlined'}
          onClick={() => (isDone && latest ? undo.mutate(latest) : press.mutate('going_well'))}
        >
          {isDone ? <Undo2 /> : <Check />} {isDone ? 'Undo' : 'Going well'}
        </Button>
      </Row>
    </Row>
  );
}
