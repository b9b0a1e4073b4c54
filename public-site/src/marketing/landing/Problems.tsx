import { ArrowRight } from 'lucide-react';
import { useContent } from '../../content';

export function Problems() {
  const { landing } = useContent();
  return (
    <section className="section section-white" id="why">
      <div className="container split">
        <div className="section-head">
          <h2>{landing.whyHeading}</h2>
          <p className="lead">{landing.whyLead}</p>
        </div>
        <ul className="problems">
          {([1, 2, 3] as const).map((n) => (
            <li key={n}>
              <h3>{landing[`problem${n}`]}</h3>
              <p>{landing[`problem${n}Detail`]}</p>
              <p className="problem-answer">
                <ArrowRight /> {landing[`problem${n}Answer`]}
              </p>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
