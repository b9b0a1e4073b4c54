import { formatMoney } from '@firstday/backend/money';
import { useContent } from '../../content';

export function Process() {
  const { defaultFeeCents, landing } = useContent();
  return (
    <section className="section section-white" id="how-it-works">
      <div className="container">
        <div className="section-head">
          <h2>{landing.stepsHeading}</h2>
        </div>
        <ol className="process">
          {([1, 2, 3] as const).map((n) => (
            <li key={n}>
              <div className="process-sky" />
              <p className="eyebrow">{`${n}. ${landing[`step${n}When`]}`}</p>
              <h3>{landing[`step${n}Title`]}</h3>
              <p>{landing[`step${n}Text`]}</p>
              <p className="process-paid">
                Paid so far <strong>{formatMoney(n === 3 ? defaultFeeCents : 0)}</strong>
              </p>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
