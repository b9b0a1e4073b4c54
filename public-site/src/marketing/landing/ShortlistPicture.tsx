import { BadgeCheck } from 'lucide-react';
import { useContent } from '../../content';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu'];

const SLOTS = [
  { n: 1, day: 3, row: 1, time: '9:30' },
  { n: 2, day: 3, row: 3, time: '1:00' },
  { n: 3, day: 4, row: 2, time: '11:00' },
] as const;

const initialsOf = (name: string) =>
  (name.match(/(?<=^| )\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();

export function ShortlistPicture() {
  const { landing } = useContent();
  const people = SLOTS.map((slot) => ({
    ...slot,
    name: landing[`person${slot.n}Name`],
    detail: landing[`person${slot.n}Detail`],
  }));
  return (
    <div
      className="picture"
      role="img"
      aria-label="An example week: a 15-minute call on Monday, screening on Tuesday, and three shortlisted candidates booked for interviews on Wednesday and Thursday."
    >
      <div className="picture-sun" />
      <div className="calendar">
        <p className="picture-title">
          {landing.pictureCalendar} <span>An example week</span>
        </p>
        <div className="calendar-days">
          {DAYS.map((day) => (
            <span key={day}>{day}</span>
          ))}
        </div>
        <div className="calendar-grid">
          <div className="event event-call" style={{ gridArea: '1 / 1' }}>
            <b>{landing.pictureCall}</b> {landing.pictureCallNote}
          </div>
          <div className="event event-ours" style={{ gridArea: '1 / 2 / 3' }}>
            <b>{landing.pictureScreen}</b> {landing.pictureScreenNote}
          </div>
          {people.map(({ n, name, day, row, time }, index) => (
            <div
              key={n}
              className="event event-interview"
              style={{ gridArea: `${row} / ${day}`, animationDelay: `${300 + index * 220}ms` }}
            >
              <b>{name}</b> {time}
            </div>
          ))}
        </div>
      </div>
      <div className="shortlist">
        <p className="picture-title">{landing.pictureShortlist}</p>
        {people.map(({ n, name, detail }) => (
          <div key={n} className="shortlist-row">
            <span className="avatar">{initialsOf(name)}</span>
            <span>
              <b>{name}</b> {detail}
            </span>
            <BadgeCheck />
          </div>
        ))}
      </div>
    </div>
  );
}
