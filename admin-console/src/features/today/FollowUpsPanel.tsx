import type { FollowUpDto, TodayDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import { LIMITS } from '@firstday/backend/limits';
import { excerpt } from '@firstday/backend/text';
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import type { Callee } from '../../ui/callee';
import { DraftScope } from '../../ui/form/DraftScope';
import { LoadFailure } from '../../ui/LoadFailure';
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
import { AskedFor } from './AskedFor';
import { useTodayScope } from './scope';
import { TotalTag } from './TotalTag';

const AT_FIRST = 10;
const MORE = 50;

export function FollowUpsPanel({ today }: { today: TodayDto }) {
  const { scope, whose } = useTodayScope();
  const [shown, setShown] = useState(AT_FIRST);
  const filter = { dueBy: today.date, isDone: false, assignedTo: whose };
  const { data, total = 0, error, refetch } = useFollowUps(filter, shown, MINUTE / 2);
  const { lines, onChange } = useFinishedHere(data);
  return (
    <Panel title="Follow-ups due" action={<TotalTag of={total} />}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {lines.map((followUp) => (
        <Line key={followUp.id} followUp={followUp} onChange={onChange} />
      ))}
      {data && total === 0 && (
        <SecondaryText>
          None due{scope === 'mine' && ' for you'}
          {scope === 'unassigned' && ' without an owner'}. Set one on any record, and it appears
          here on the day.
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
  const { type, id, label, phone, lastNote, askedFor } = followUp.about;
  const { showsOwners } = useTodayScope();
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
          {!followUp.description && <AskedFor asked={askedFor} />}
          <Row sx={{ rowGap: 0, mt: 0.25 }}>
            <DueTag followUp={followUp} />
            {showsOwners && <span>For {followUp.responsibleName ?? 'anyone'}</span>}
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
