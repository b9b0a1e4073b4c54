import type { ChooseScreenTimeDto, OwnApplicationDto, OwnScreenDto } from '@firstday/backend/api';
import { formatAppointment, readerTimeZone } from '@firstday/backend/dates';
import { SCREEN_MINUTES } from '@firstday/backend/phone-screens';
import { useState } from 'react';
import { api, asApiError } from '../api';
import { CancelQuestion } from '../calls/CancelQuestion';
import { useContent } from '../content';
import { thisLink } from '../links/useLinked';
import { FocusedHeading } from '../ui/FocusedHeading';
import { ScreenTimeForm } from './ScreenTimeForm';

const PATH = '/api/applications/{token}/phone-screen';

const HEADINGS = {
  invited: 'Choose a time to talk',
  booked: 'Your call is booked',
  cancelled: 'Your call is cancelled',
  over: 'Your call’s time has passed',
  moving: 'Choose another time',
};

interface Props {
  screen: OwnScreenDto;
  onChange: (application: OwnApplicationDto) => void;
}

/** The phone screen that staff have invited them to book. */
export function PhoneScreen({ screen, onChange }: Props) {
  const agencyZone = useContent().timeZone;
  const [timeZone, setTimeZone] = useState(() => readerTimeZone() ?? agencyZone);
  const [isMoving, setMoving] = useState(false);
  const [hasActed, setActed] = useState(false);
  const { status, startsAt } = screen;
  const view = isMoving && status === 'booked' ? 'moving' : status;
  const when = startsAt && formatAppointment(startsAt, timeZone);

  function turn(moving: boolean) {
    setMoving(moving);
    setActed(true);
  }

  function show(application: OwnApplicationDto) {
    onChange(application);
    turn(false);
  }

  async function choose(body: ChooseScreenTimeDto) {
    const path = thisLink();
    try {
      show(await api.put(PATH, { path, body }));
    } catch (thrown) {
      // Someone else has the time, so those that are left are shown.
      if (asApiError(thrown).status === 409)
        onChange(await api.get('/api/applications/{token}', { path }));
      throw thrown;
    }
  }

  return (
    <section className="card">
      {hasActed ? (
        <FocusedHeading key={view} as="h2">
          {HEADINGS[view]}
        </FocusedHeading>
      ) : (
        <h2>{HEADINGS[view]}</h2>
      )}
      {view === 'booked' ? (
        <>
          <p className="own-when">{when}</p>
          <p>
            We will ring you, for about {SCREEN_MINUTES} minutes. Your calendar invitation comes by
            email.
          </p>
          <CancelQuestion onCancel={() => api.delete(PATH, { path: thisLink() }).then(show)}>
            <button type="button" className="button button-outline" onClick={() => turn(true)}>
              Choose another time
            </button>
          </CancelQuestion>
        </>
      ) : view === 'over' ? (
        <p>It was booked for {when}. If we missed each other, please ring us.</p>
      ) : (
        <>
          <p>
            {view === 'invited' &&
              `The next step is a ${SCREEN_MINUTES}-minute phone call with us.`}
            {view === 'moving' && `Your call is booked for ${when}.`}
            {view === 'cancelled' && 'You are welcome to choose another time.'}
          </p>
          <ScreenTimeForm
            {...{ screen, timeZone }}
            onTimeZone={setTimeZone}
            onChoose={choose}
            onKeep={view === 'moving' ? () => turn(false) : undefined}
          />
        </>
      )}
    </section>
  );
}
