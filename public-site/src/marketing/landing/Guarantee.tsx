import { useContent } from '../../content';
import { Ticks } from '../../ui/Ticks';

const FORTNIGHT = Array.from({ length: 14 }, (_, day) => ({ day, isWeekend: day % 7 > 4 }));

export function Guarantee() {
  const { landing } = useContent();
  return (
    <section className="section on-dark">
      <div className="container split split-even">
        <div className="section-head">
          <p className="eyebrow">{landing.guaranteeEyebrow}</p>
          <h2>{landing.guaranteeHeading}</h2>
          <Ticks items={[landing.promise1, landing.promise2, landing.promise3]} />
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
          <p>{landing.guaranteeCaption}</p>
        </div>
      </div>
    </section>
  );
}
