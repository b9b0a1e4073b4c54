import type { ReviewDto } from '@firstday/backend/api';
import { calleeOf } from '../../ui/callee';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { NoteBox } from '../activity/NoteBox';
import { Timeline } from '../activity/Timeline';
import { isOnAnothersRecord } from '../applications/identity';
import { LogCallButton } from '../calls/LogCallButton';
import { WriteButton } from '../conversations/WriteButton';

const QUIET = { size: 'small', variant: 'text' } as const;

export function ContactPanel({ review }: { review: ReviewDto }) {
  const { application, phone, contact } = review;
  return (
    <Panel
      title="Notes and contact"
      action={
        <Row sx={{ gap: 0 }}>
          {!isOnAnothersRecord(application) && (
            <LogCallButton callee={calleeOf('application', { ...application, phone })} {...QUIET} />
          )}
          <WriteButton target={{ type: 'application', id: application.id }} {...QUIET} />
        </Row>
      }
    >
      <NoteBox />
      <Timeline entries={contact} here="candidate" isBrief />
    </Panel>
  );
}
