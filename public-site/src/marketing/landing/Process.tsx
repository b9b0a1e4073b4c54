import { formatMoney } from '@firstday/backend/money';
import { useContent } from '../../content';

const STEPS = [
  {
    when: 'Today',
    title: 'Brief us in 15 minutes',
    text: 'Tell us the role, the pay and what good looks like. We launch your campaign within 1 business day.',
  },
  {
    when: 'This week',
    title: 'Meet your shortlist',
    text: 'We screen for results, pay and notice, and book the best into your calendar. Expect the full shortlist in 3–5 business days.',
  },
  {
    when: 'Their first day',
    title: 'Hire, then pay',
    text: 'You make the offer and they join your team. Only then do we send an invoice. No hire, no fee.',
  },
];

export function Process() {
  const { defaultFeeCents } = useContent();
  return (
    <section className="section section-white" id="how-it-works">
      <div className="container">
        <div className="section-head">
          <h2>From one call to their first day.</h2>
        </div>
        <ol className="process">
          {STEPS.map(({ when, title, text }, index) => (
            <li key={title}>
              <div className="process-sky" />
              <p className="eyebrow">{`${index + 1}. ${when}`}</p>
              <h3>{title}</h3>
              <p>{text}</p>
              <p className="process-paid">
                Paid so far{' '}
                <strong>{formatMoney(index === STEPS.length - 1 ? defaultFeeCents : 0)}</strong>
              </p>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
