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
import { FocusedHeading } from '../ui/FocusedHeading';
import { Spinner } from '../ui/Spinner';
import { CancelQuestion } from './CancelQuestion';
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
      {status === 'booked' ? (
        <CancelQuestion onCancel={onCancel}>
          <button type="button" className="button button-outline" onClick={onChoose}>
            Choose another time
          </button>
        </CancelQuestion>
      ) : (
        <div className="actions">
          {status === 'over' ? (
            <a className="button button-main" href="/booking">
              Ask for another call
            </a>
          ) : (
            <button type="button" className="button button-main" onClick={onChoose}>
              Choose another time
            </button>
          )}
        </div>
      )}
    </div>
  );
}
