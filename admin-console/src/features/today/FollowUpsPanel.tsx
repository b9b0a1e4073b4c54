import type { FollowUpDto, TodayDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import { LIMITS } from '@firstday/backend/limits';
import { excerpt } from '@firstday/backend/text';
import { Box, Button, ToggleButton } from '@mui/material';
import { useState } from 'react';
import { useStore } from 'react-admin';
import type { Callee } from '../../ui/callee';
import { DraftScope } from '../../ui/form/DraftKeeper';
import { LoadFailure } from '../../ui/LoadFailure';
import { useProfile } from '../../ui/lookups';
import { PhoneLink } from '../../ui/PhoneLink';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { LogCallButton } from '../calls/LogCallButton';
import { WriteButton } from '../conversations/WriteButton';
import { ChangeButton } from '../follow-ups/ChangeButton';
import { DoneButton } from '../follow-ups/DoneButton';
import { DueTag } from '../follow-ups/DueTag';
import { useFinishedHere } from '../follow-ups/useFinishedHere';
import { FOLLOWED_UP, useFollowUps } from '../follow-ups/useFollowUps';
import { TotalTag } from './TotalTag';

const AT_FIRST = 10;
const MORE = 50;

export function FollowUpsPanel({ today }: { today: TodayDto }) {
  const me = useProfile().data?.id;
  const [isMine, setMine] = useStore('today.onlyMyFollowUps', false);
  const [shown, setShown] = useState(AT_FIRST);
  const filter = { dueBy: today.date, isDone: false, ...(isMine && me && { responsibleId: me }) };
  const { data, total = 0, error, refetch } = useFollowUps(filter, shown, MINUTE / 2);
  const { lines, onChange } = useFinishedHere(data);
  const action = (
    <Row>
      {(isMine || total > 0) && (
        <ToggleButton
          value="mine"
          size="small"
          color="primary"
          selected={isMine}
          onChange={() => setMine(!isMine)}
          sx={{ py: 0.25, color: 'text.secondary' }}
        >
          Only mine
        </ToggleButton>
      )}
      <TotalTag of={total} />
    </Row>
  );
  return (
    <Panel title="Follow-ups due" action={action}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {lines.map((followUp) => (
        <Line key={followUp.id} followUp={followUp} onChange={onChange} />
      ))}
      {data && total === 0 && (
        <SecondaryText>
          None due{isMine && ' for you'}. Set one on any record, and it appears here on the day.
        </SecondaryText>
      )}
      {total > shown && shown < LIMITS.pageMax && (
        <Button
          size="small"
          variant="text"
          onClick={() => setShown(Math.min(shown + MORE, LIMITS.pageMax))}
        >
          Show {Math.min(total - shown, MORE)} more
        </Button>
      )}
    </Panel>
  );
}

function Line(props: { followUp: FollowUpDto; onChange: (saved: FollowUpDto) => void }) {
  const { followUp } = props;
  const { type, id, label, phone, lastNote } = followUp.about;
  const callee: Callee | undefined =
    type === 'lead' || type === 'client' || type === 'candidate'
      ? { type, id, name: label, phone, followUpId: followUp.id }
      : undefined;
  return (
    <RelatedLine
      resource={FOLLOWED_UP[type].resource}
      id={id}
      name={label}
      detail={
        <>
          <Box sx={{ color: 'text.primary' }}>{followUp.description}</Box>
          {!followUp.description && lastNote && excerpt(lastNote)}
          <Row sx={{ rowGap: 0, mt: 0.25 }}>
            <DueTag followUp={followUp} />
            <span>For {followUp.responsibleName ?? 'anyone'}</span>
            {phone && <PhoneLink phone={phone} callee={callee} />}
          </Row>
        </>
      }
      end={
        <DraftScope value={`follow-up ${followUp.id}`}>
          {/* They keep their room, so that Undo is where Done was. */}
          <Row sx={{ visibility: followUp.isDone ? 'hidden' : undefined }}>
            <ChangeButton followUp={followUp} />
            {type !== 'job_role' && <WriteButton target={{ type, id }} size="small" isIconOnly />}
            {callee && <LogCallButton callee={callee} size="small" />}
          </Row>
          <DoneButton {...props} />
        </DraftScope>
      }
    />
  );
}
