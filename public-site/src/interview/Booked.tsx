import { formatAppointment } from '@firstday/backend/dates';
import { CalendarCheck } from 'lucide-react';
import { type PropsWithChildren, useState } from 'react';
import { api } from '../api';
import { CancelQuestion } from '../calls/CancelQuestion';
import { thisLink } from '../links/useLinked';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Arrangement } from './Arrangement';
import type { PageProps } from './link';
import { PickTime } from './PickTime';

export function Booked({
  page,
  show,
  onCancelled,
  children,
}: PropsWithChildren<PageProps & { onCancelled: () => void }>) {
  const [isMoving, setMoving] = useState(false);
  if (isMoving) return <PickTime {...{ page, show }} onKeep={() => setMoving(false)} />;
  const cancel = () =>
    show(api.post('/api/interviews/{token}/cancel', { path: thisLink(), body: {} })).then(
      onCancelled,
    );
  return (
    <div className="container message">
      <CalendarCheck className="message-icon" />
      <FocusedHeading as="h1">Your interview is booked</FocusedHeading>
      <p className="call-when">
        {formatAppointment(page.interview?.startsAt ?? '').replace(', ', ',\n')}
      </p>
      <Arrangement page={page} />
      <p>{`It is for the ${page.roleTitle} role. The calendar invitation comes by email.`}</p>
      <CancelQuestion noun="interview" onCancel={cancel}>
        <button type="button" className="button button-outline" onClick={() => setMoving(true)}>
          Choose another time
        </button>
      </CancelQuestion>
      {children}
    </div>
  );
}
