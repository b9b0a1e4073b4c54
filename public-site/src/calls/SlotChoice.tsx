import { calendarDate, formatAppointment, formatTime } from '@firstday/backend/dates';
import { type ReactNode, useId, useState } from 'react';
import './slot-choice.css';
import { TimeZoneSelect } from './TimeZoneSelect';

interface SlotChoiceProps {
  /** The instants that may be chosen, earliest first. */
  slots: string[];
  timeZone: string;
  onTimeZone: (zone: string) => void;
  /** The chosen slot, or '' for none. Turning to another day clears it. */
  value: string;
  onChange: (slot: string) => void;
  /** An instant whose day is shown first, such as that of an appointment being moved. */
  startAt?: string;
}

/** Chooses a day and then a time, in the reader's time zone. */
export function SlotChoice(props: SlotChoiceProps) {
  const { slots, timeZone, onTimeZone, value, onChange, startAt } = props;
  const name = useId();
  const [shown, setShown] = useState(startAt);

  // Days are the reader's, so one of the agency's may be split across two.
  const days = new Map<string, string[]>();
  for (const slot of slots) {
    const date = calendarDate(slot, timeZone);
    days.set(date, [...(days.get(date) ?? []), slot]);
  }
  const [firstDay = ''] = days.keys();
  const wanted = value || shown;
  const wantedDay = wanted ? calendarDate(wanted, timeZone) : '';
  const day = days.has(wantedDay) ? wantedDay : firstDay;

  function turnTo(slot: string) {
    setShown(slot);
    onChange('');
  }

  return (
    <div className="slot-choice">
      <TimeZoneSelect value={timeZone} onChange={onTimeZone} />
      <fieldset className="picker-days">
        <legend>Day</legend>
        {[...days].map(([date, [slot = '']]) => {
          const [weekday, ...rest] = formatAppointment(slot, timeZone).split(' ', 3);
          return (
            <Option
              key={date}
              name={`${name}-day`}
              isChosen={date === day}
              onChoose={() => turnTo(slot)}
            >
              {weekday} <strong>{rest.join(' ')}</strong>
            </Option>
          );
        })}
      </fieldset>
      <fieldset className="picker-times">
        <legend>Time</legend>
        {days.get(day)?.map((time) => (
          <Option
            key={time}
            name={`${name}-time`}
            isChosen={time === value}
            onChoose={() => onChange(time)}
          >
            {formatTime(time, timeZone)}
          </Option>
        ))}
      </fieldset>
    </div>
  );
}

export function Option(props: {
  name: string;
  isChosen: boolean;
  onChoose: () => void;
  children: ReactNode;
}) {
  return (
    <label className="option">
      <input type="radio" name={props.name} checked={props.isChosen} onChange={props.onChoose} />
      <span>{props.children}</span>
    </label>
  );
}
