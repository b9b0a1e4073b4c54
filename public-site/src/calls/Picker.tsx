import type { ChooseSlotDto, PickerDto } from '@firstday/backend/api';
import { CALL_KINDS, type CallKind, CALLS } from '@firstday/backend/calls';
import { useState } from 'react';
import { FocusedHeading } from '../ui/FocusedHeading';
import { useCall } from '../ui/useCall';
import { BookButton } from './BookButton';
import { NoTimes } from './NoTimes';
import { NumberToRing } from './NumberToRing';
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
  const { run, isBusy, error } = useCall();
  const [kind, setKind] = useState<CallKind>(
    picker.call?.kind ?? (location.hash === '#discovery' ? 'discovery' : 'hiring'),
  );
  const [chosenTime, setTime] = useState('');
  const [phone, setPhone] = useState(picker.phone ?? '');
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
          <NoTimes />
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
            <NumberToRing
              label="Number to ring"
              value={phone}
              onChange={setPhone}
              isMissing={lacksPhone}
            />
          </>
        )}
        <BookButton
          {...{ startsAt, timeZone, isBusy, isTried, onKeep }}
          hasTimes={slots.length > 0}
          problem={error?.message}
        />
      </div>
    </form>
  );
}
