import { Ticks } from '../../ui/Ticks';

const FORTNIGHT = Array.from({ length: 14 }, (_, day) => ({ day, isWeekend: day % 7 > 4 }));

export function Guarantee() {
  return (
    <section className="section on-dark">
      <div className="container split split-even">
        <div className="section-head">
          <p className="eyebrow">The risk-free guarantee</p>
          <h2>If it doesn’t work out, we go again.</h2>
          <Ticks
            items={[
              'No upfront cost, retainer or advertising bill',
              'Nothing to pay if you don’t hire',
              'A 14-day replacement guarantee: if your hire leaves within 10 business days of starting, we replace them free, once per role',
            ]}
          />
        </div>
        <div
          className="fortnight"
          role="img"
          aria-label="A fortnight’s calendar, in which the 10 business days are covered by the guarantee."
        >
          {['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].map((name) => (
            <small key={name}>{name}</small>
          ))}
          {FORTNIGHT.map(({ day, isWeekend }) => (
            <span key={day} className={isWeekend ? 'weekend' : undefined}>
              {!isWeekend && day + 1 - 2 * Math.floor(day / 7)}
            </span>
          ))}
          <p>Ten business days to see them on the job.</p>
        </div>
      </div>
    </section>
  );
}
