import type { ChooseSlotDto, PickerDto } from '@firstday/backend/api';
import { CALL_KINDS, type CallKind, CALLS } from '@firstday/backend/calls';
import { formatAppointment } from '@firstday/backend/dates';
import { LIMITS } from '@firstday/backend/limits';
import { useState } from 'react';
import { useContent } from '../content';
import { CHECK_PHONE, usePhoneDoubt } from '../forms/usePhoneDoubt';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import { Option, SlotChoice } from './SlotChoice';

const PURPOSES = {
  hiring: 'You know who you need, and want to start.',
  discovery: 'Talk through the role, the pay and the timing.',
};

interface PickerProps {
  picker: PickerDto;
  timeZone: string;
  onTimeZone: (zone: string) => void;
  onChoose: (choice: ChooseSlotDto) => Promise<void>;
  /** Given while a call is being moved. */
  onKeep?: () => void;
}

export function Picker({ picker, timeZone, onTimeZone, onChoose, onKeep }: PickerProps) {
  const content = useContent();
  const { run, isBusy, error } = useCall();
  const [kind, setKind] = useState<CallKind>(
    picker.call?.kind ?? (location.hash === '#discovery' ? 'discovery' : 'hiring'),
  );
  const [chosenTime, setTime] = useState('');
  const [phone, setPhone] = useState(picker.phone ?? '');
  const isPhoneDoubtful = usePhoneDoubt(phone);
  const [isTried, setTried] = useState(false);

  const slots = picker.slots[kind];
  const startsAt = slots.find((time) => time === chosenTime);
  const lacksPhone = isTried && !phone.trim();

  function submit() {
    setTried(true);
    if (!startsAt || !phone.trim() || isBusy) return;
    setTried(false);
    run(() => onChoose({ kind, startsAt, phone, timeZone }));
  }

  return (
    <form
      className="container picker"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div className="picker-side">
        <FocusedHeading as="h1">
          {onKeep ? 'Choose another time' : 'Choose a time for your call'}
        </FocusedHeading>
        <fieldset className="picker-kinds">
          <legend>Which call?</legend>
          {CALL_KINDS.map((one) => (
            <Option key={one} name="kind" isChosen={one === kind} onChoose={() => setKind(one)}>
              <strong>
                {CALLS[one].name}, {CALLS[one].minutes} minutes
              </strong>{' '}
              {PURPOSES[one]}
            </Option>
          ))}
        </fieldset>
      </div>
      <div className="card picker-main">
        {slots.length === 0 ? (
          <Notice>
            There are no free times just now. Call us on {content.phone} and we’ll find one.
          </Notice>
        ) : (
          <>
            <SlotChoice
              slots={slots}
              timeZone={timeZone}
              onTimeZone={onTimeZone}
              value={chosenTime}
              onChange={setTime}
              startAt={picker.call?.startsAt}
            />
            <div className="field">
              <label htmlFor="phone">Number to ring</label>
              <input
                id="phone"
                type="tel"
                autoComplete="tel"
                maxLength={LIMITS.shortText}
                value={phone}
                aria-invalid={lacksPhone}
                aria-describedby="phone-error phone-doubt"
                onChange={({ target }) => setPhone(target.value)}
              />
              <p id="phone-error" className="field-error" role="alert" hidden={!lacksPhone}>
                {lacksPhone && 'Phone number is required'}
              </p>
              <p id="phone-doubt" className="field-doubt" aria-live="polite">
                {isPhoneDoubtful && CHECK_PHONE}
              </p>
            </div>
          </>
        )}
        <div className={startsAt ? 'picker-foot picker-foot-ready' : 'picker-foot'}>
          {(error ?? (isTried && !startsAt)) && (
            <Notice isProblem>{error?.message ?? 'Choose a time first.'}</Notice>
          )}
          {startsAt && <p className="picker-chosen">{formatAppointment(startsAt, timeZone)}</p>}
          {slots.length > 0 && (
            <button type="submit" className="button button-main" aria-disabled={isBusy}>
              {isBusy ? 'Booking...' : onKeep ? 'Move my call' : 'Book my call'}
            </button>
          )}
        </div>
        {onKeep && (
          <button type="button" className="button button-quiet" onClick={onKeep}>
            Keep the time that I have
          </button>
        )}
      </div>
    </form>
  );
}
