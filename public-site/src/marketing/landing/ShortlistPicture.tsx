import { BadgeCheck } from 'lucide-react';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu'];

const SHORTLIST = [
  {
    initials: 'SO',
    name: 'Sam O.',
    detail: '5 years in solar sales',
    day: 3,
    row: 1,
    time: '9:30',
  },
  { initials: 'IR', name: 'Isla R.', detail: 'Can start in 2 weeks', day: 3, row: 3, time: '1:00' },
  {
    initials: 'LC',
    name: 'Liam C.',
    detail: 'Electrician turned rep',
    day: 4,
    row: 2,
    time: '11:00',
  },
];

export function ShortlistPicture() {
  return (
    <div
      className="picture"
      role="img"
      aria-label="An example week: a 15-minute call on Monday, screening on Tuesday, and three shortlisted candidates booked for interviews on Wednesday and Thursday."
    >
      <div className="picture-sun" />
      <div className="calendar">
        <p className="picture-title">
          Your calendar <span>An example week</span>
        </p>
        <div className="calendar-days">
          {DAYS.map((day) => (
            <span key={day}>{day}</span>
          ))}
        </div>
        <div className="calendar-grid">
          <div className="event event-call" style={{ gridArea: '1 / 1' }}>
            <b>Brief us</b> 15 min
          </div>
          <div className="event event-ours" style={{ gridArea: '1 / 2 / 3' }}>
            <b>We screen</b> You work
          </div>
          {SHORTLIST.map(({ name, day, row, time }, index) => (
            <div
              key={name}
              className="event event-interview"
              style={{ gridArea: `${row} / ${day}`, animationDelay: `${300 + index * 220}ms` }}
            >
              <b>{name}</b> {time}
            </div>
          ))}
        </div>
      </div>
      <div className="shortlist">
        <p className="picture-title">Your shortlist</p>
        {SHORTLIST.map(({ initials, name, detail }) => (
          <div key={name} className="shortlist-row">
            <span className="avatar">{initials}</span>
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
