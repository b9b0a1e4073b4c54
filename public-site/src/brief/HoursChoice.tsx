import { useMemo } from 'react';
import {
  daysToOffer,
  hasAll,
  hoursOn,
  shortcutsFor,
  toggleHours,
} from '@firstday/backend/open-hours';
import { count } from '@firstday/backend/text';
import { useId, useState } from 'react';
import { Option } from '../calls/SlotChoice';

interface HoursChoiceProps {
  /** Wall times in `timeZone`. */
  hours: string[];
  timeZone: string;
  daysOff: string[];
  onChange: (hours: string[]) => void;
}

export function HoursChoice({ hours, timeZone, daysOff, onChange }: HoursChoiceProps) {
  const name = useId();
  const days = useMemo(() => daysToOffer(new Date(), timeZone), [timeZone]);
  const shortcuts = shortcutsFor(days, daysOff);
  const [date, setDate] = useState((hours[0] ?? shortcuts[0]?.walls[0])?.slice(0, 10));
  const day = days.find((one) => one.date === date) ?? days[0];
  const toggle = (label: string, walls: string[]) => (
    <label key={label} className="option">
      <input
        type="checkbox"
        checked={hasAll(hours, walls)}
        onChange={() => onChange(toggleHours(hours, walls))}
      />
      <span>{label}</span>
    </label>
  );
  const marked = days.filter((one) => hoursOn(hours, one) > 0).length;
  return (
    <div className="hours">
      <div className="hours-shortcuts">
        {shortcuts.map(({ label, walls }) => toggle(label, walls))}
      </div>
      <div role="radiogroup" aria-labelledby={`${name}-days`}>
        <p id={`${name}-days`}>Or choose a day</p>
        <div className="hours-days">
          {days.map((one) => (
            <Option
              key={one.date}
              name={name}
              isChosen={one === day}
              onChoose={() => setDate(one.date)}
            >
              {one.weekday} <strong>{one.label}</strong>
              <small>{hoursOn(hours, one) > 0 && count(hoursOn(hours, one), 'hr')}</small>
            </Option>
          ))}
        </div>
      </div>
      <div role="group" aria-labelledby={`${name}-hours`}>
        <p id={`${name}-hours`}>{`Free hours on ${day?.weekday ?? ''} ${day?.label ?? ''}`}</p>
        <div className="hours-grid">
          {day?.hours.map(({ label, wall }) => toggle(label, [wall]))}
        </div>
      </div>
      <p className="hours-total" role="status">
        {hours.length === 0
          ? 'No hours marked yet.'
          : `${count(hours.length, 'hour')} marked, over ${count(marked, 'day')}.`}
      </p>
    </div>
  );
}
