import { describeGuarantee } from '@firstday/backend/contract-terms';
import { useContent } from '../../content';
import { Ticks } from '../../ui/Ticks';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const MOST_WEEKS = 4;

export function Guarantee() {
  const { landing, guaranteeDays } = useContent();
  const weeks = Math.ceil(guaranteeDays / 5);
  const isCut = weeks > MOST_WEEKS;
  const week = (index: number) =>
    WEEKDAYS.map((name, at) => {
      const day = index * 5 + at + 1;
      const isCovered = at < 5 && day <= guaranteeDays;
      return (
        <span key={`${index}${name}`} className={isCovered ? undefined : 'weekend'}>
          {isCovered && day}
        </span>
      );
    });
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
          aria-label={`A ${weeks === 2 ? 'fortnight’s ' : ''}calendar, in which the ${describeGuarantee(guaranteeDays)} ${guaranteeDays === 1 ? 'is' : 'are'} covered by the guarantee.`}
        >
          {WEEKDAYS.map((name) => (
            <small key={name}>{name}</small>
          ))}
          {Array.from({ length: isCut ? 2 : weeks }, (_, index) => week(index))}
          {isCut && <small className="more-weeks">{`and ${weeks - 3} more weeks, then`}</small>}
          {isCut && week(weeks - 1)}
          <p>{landing.guaranteeCaption}</p>
        </div>
      </div>
    </section>
  );
}
