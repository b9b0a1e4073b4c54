import type { ChooseSlotDto, OwnCallDto } from '@firstday/backend/api';
import { describeCall } from '@firstday/backend/calls';
import { formatAppointment, readerTimeZone } from '@firstday/backend/dates';
import { CalendarCheck, CalendarX } from 'lucide-react';
import { useState } from 'react';
import { api, asApiError } from '../api';
import { useContent } from '../content';
import { thisLink, useLinked } from '../links/useLinked';
import { Layout } from '../marketing/Layout';
import { PhoneLink } from '../marketing/parts/PhoneLink';
import { ConfirmButtons } from '../ui/ConfirmButtons';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';
import { Spinner } from '../ui/Spinner';
import { useCall } from '../ui/useCall';
import './calls.css';
import { NumberForm } from './NumberForm';
import { Picker } from './Picker';

const PATH = '/api/calls/{token}';
const load = () => api.get(PATH, { path: thisLink() });

export default function CallPage() {
  const agencyZone = useContent().timeZone;
  const { state: picker, setState: setPicker, error } = useLinked(load);
  const [isChoosing, setChoosing] = useState(false);
  const [timeZone, setTimeZone] = useState(() => readerTimeZone() ?? agencyZone);

  async function choose(choice: ChooseSlotDto) {
    try {
      setPicker(await api.put(PATH, { path: thisLink(), body: choice }));
      setChoosing(false);
    } catch (thrown) {
      // Someone else has the time, so those that are left are shown.
      if (asApiError(thrown).status === 409) setPicker(await load());
      throw thrown;
    }
  }

  async function changePhone(phone: string) {
    if (picker?.call)
      await choose({ kind: picker.call.kind, startsAt: picker.call.startsAt, phone });
  }

  if (!picker && !error) return <Spinner />;
  return (
    <Layout aside={<PhoneLink />}>
      {!picker ? (
        <div className="container message">
          <h1>We couldn’t open the calendar</h1>
          <p className="lead">{error?.message}</p>
          <a
            className="button button-main"
            href={error?.status === 404 ? '/booking' : location.href}
          >
            {error?.status === 404 ? 'Send a new enquiry' : 'Try again'}
          </a>
        </div>
      ) : picker.call && (!isChoosing || picker.call.status === 'over') ? (
        <BookedCallCard
          call={picker.call}
          phone={picker.phone}
          isPhoneDoubtful={picker.isPhoneDoubtful}
          timeZone={timeZone}
          onPhone={changePhone}
          onChoose={() => setChoosing(true)}
          onCancel={() => api.delete(PATH, { path: thisLink() }).then(setPicker)}
        />
      ) : (
        <Picker
          picker={picker}
          timeZone={timeZone}
          onTimeZone={setTimeZone}
          onChoose={choose}
          onKeep={picker.call?.status === 'booked' ? () => setChoosing(false) : undefined}
        />
      )}
    </Layout>
  );
}

interface BookedCallCardProps {
  call: OwnCallDto;
  phone: string | null;
  isPhoneDoubtful: boolean;
  timeZone: string;
  onPhone: (phone: string) => Promise<void>;
  onChoose: () => void;
  onCancel: () => Promise<void>;
}

const HEADINGS = {
  booked: 'Your call is booked',
  cancelled: 'Your call is cancelled',
  over: 'This call’s time has passed',
};

function BookedCallCard({
  call: { status, kind, startsAt },
  phone,
  isPhoneDoubtful,
  timeZone,
  onPhone,
  onChoose,
  onCancel,
}: BookedCallCardProps) {
  const { run, isBusy, error } = useCall();
  // Undefined until the question has been put, after which the focus has a button to return to.
  const [isAsking, setAsking] = useState<boolean>();
  const Icon = status === 'cancelled' ? CalendarX : CalendarCheck;
  const when = formatAppointment(startsAt, timeZone).replace(', ', ',\n');
  return (
    <div className="container message">
      <Icon className="message-icon" />
      <FocusedHeading key={status} as="h1">
        {HEADINGS[status]}
      </FocusedHeading>
      <p className="call-when">{status === 'cancelled' ? <s>{when}</s> : when}</p>
      {status === 'booked' && (
        <p className="lead">
          {!isPhoneDoubtful && `We’ll ring you on ${phone ?? ''} for your ${describeCall(kind)}. `}
          We’re emailing you a calendar invitation, with a link back to this page.
        </p>
      )}
      {status === 'booked' && isPhoneDoubtful && (
        <NumberForm phone={phone ?? ''} onSave={onPhone} />
      )}
      {error && <Notice isProblem>{error.message}</Notice>}
      {isAsking ? (
        <div key="question" className="call-question" role="group" aria-labelledby="question">
          <p id="question" className="lead">
            <strong>Cancel this call?</strong>
          </p>
          <ConfirmButtons
            keep="Keep my call"
            confirm="Yes, cancel it"
            isBusy={isBusy}
            onKeep={() => setAsking(false)}
            onConfirm={() => run(() => onCancel().then(() => setAsking(undefined)))}
          />
        </div>
      ) : (
        <div className="actions">
          {status === 'over' ? (
            <a className="button button-main" href="/booking">
              Ask for another call
            </a>
          ) : (
            <button
              type="button"
              className={status === 'booked' ? 'button button-outline' : 'button button-main'}
              onClick={onChoose}
            >
              Choose another time
            </button>
          )}
          {status === 'booked' && (
            <button
              type="button"
              className="button button-quiet"
              autoFocus={isAsking === false}
              onClick={() => setAsking(true)}
            >
              Cancel the call
            </button>
          )}
        </div>
      )}
    </div>
  );
}
