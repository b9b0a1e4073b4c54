import type { ChooseInterviewTimeDto } from '@firstday/backend/api';
import { readerTimeZone } from '@firstday/backend/dates';
import { useState } from 'react';
import { BookButton } from '../calls/BookButton';
import { SlotChoice } from '../calls/SlotChoice';
import { useContent } from '../content';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';

interface TimeFormProps {
  slots: string[];
  /** The time that is booked, while it is being moved. */
  booked?: string;
  className?: string;
  onChoose: (choice: ChooseInterviewTimeDto) => Promise<unknown>;
  onKeep?: () => void;
}

/** Books an interview from the open times, or moves it to one. */
export function TimeForm({ slots: all, booked, className = '', onChoose, onKeep }: TimeFormProps) {
  const agencyZone = useContent().timeZone;
  const [timeZone, onTimeZone] = useState(() => readerTimeZone() ?? agencyZone);
  const { run, isBusy, error } = useCall();
  const [chosen, setChosen] = useState('');
  const [isTried, setTried] = useState(false);
  const slots = all.filter((slot) => slot !== booked);
  const startsAt = slots.find((slot) => slot === chosen);
  return (
    <form
      className={`picker-main ${className}`}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        setTried(!startsAt);
        if (startsAt) run(() => onChoose({ startsAt, timeZone }));
      }}
    >
      {slots.length === 0 ? (
        <Notice>{`There are no ${booked ? 'other ' : ''}open times just now.`}</Notice>
      ) : (
        <SlotChoice
          {...{ slots, timeZone, onTimeZone }}
          value={chosen}
          onChange={setChosen}
          startAt={booked}
        />
      )}
      <BookButton
        {...{ startsAt, timeZone, isBusy, isTried, onKeep }}
        noun="interview"
        hasTimes={slots.length > 0}
        problem={error?.message}
      />
    </form>
  );
}
