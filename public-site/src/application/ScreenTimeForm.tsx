import type { ChooseScreenTimeDto, OwnScreenDto } from '@firstday/backend/api';
import { useState } from 'react';
import { BookButton } from '../calls/BookButton';
import { NoTimes } from '../calls/NoTimes';
import { NumberToRing } from '../calls/NumberToRing';
import { SlotChoice } from '../calls/SlotChoice';
import { useCall } from '../ui/useCall';

interface Props {
  screen: OwnScreenDto;
  timeZone: string;
  onTimeZone: (zone: string) => void;
  onChoose: (choice: ChooseScreenTimeDto) => Promise<void>;
  /** Given while a call is being moved. */
  onKeep?: () => void;
}

export function ScreenTimeForm({ screen, timeZone, onTimeZone, onChoose, onKeep }: Props) {
  const { slots, needsPhone } = screen;
  const { run, isBusy, error } = useCall();
  const [chosen, setChosen] = useState('');
  const [phone, setPhone] = useState('');
  const [isTried, setTried] = useState(false);
  const startsAt = slots.find((slot) => slot === chosen);
  const lacksPhone = needsPhone && !phone.trim();
  return (
    <form
      className="picker-main"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        setTried(!startsAt || lacksPhone);
        if (startsAt && !lacksPhone)
          run(() => onChoose({ startsAt, timeZone, phone: phone.trim() || undefined }));
      }}
    >
      {slots.length === 0 ? (
        <NoTimes />
      ) : (
        <>
          <SlotChoice
            {...{ slots, timeZone, onTimeZone }}
            value={chosen}
            onChange={setChosen}
            startAt={screen.startsAt ?? undefined}
          />
          <NumberToRing
            label={
              needsPhone ? 'Number to ring' : 'Number to ring, if not the one that you gave us'
            }
            value={phone}
            onChange={setPhone}
            isMissing={isTried && lacksPhone}
          />
        </>
      )}
      <BookButton
        {...{ startsAt, timeZone, isBusy, isTried, onKeep }}
        hasTimes={slots.length > 0}
        problem={error?.message}
      />
    </form>
  );
}
