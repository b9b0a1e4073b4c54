import { formatMoney } from '@firstday/backend/money';
import { useId, useState } from 'react';
import { useContent } from '../../content';
import { compareFees } from './compare-fees';

const SALARIES = { min: 40_000, max: 200_000, step: 1_000 };

interface SliderProps {
  label: string;
  value: number;
  text: string;
  range: { min: number; max: number; step: number };
  onChange: (value: number) => void;
}

function Slider({ label, value, text, range, onChange }: SliderProps) {
  const id = useId();
  return (
    <div className="slider">
      <label htmlFor={id}>{label}</label>
      <strong aria-hidden>{text}</strong>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        aria-valuetext={text}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </div>
  );
}

export function FeeCalculator({ title }: { title: string }) {
  const { defaultFeeCents, tradingName, landing } = useContent();
  const [salary, setSalary] = useState(85_000);
  const [hires, setHires] = useState(1);
  const { low, high, flat, leastSaved, mostSaved } = compareFees(salary, hires, defaultFeeCents);
  // The scale stays put as the salary moves, so that one bar is seen to grow and the other not.
  const scale = Math.max(compareFees(SALARIES.max, hires, 0).high, flat);
  const widthOf = (cents: number) => ({ width: `${(cents / scale) * 100}%` });

  return (
    <section className="section" id="fees">
      <div className="container">
        <div className="section-head">
          <h2>{title}</h2>
          <p className="lead">{landing.feesLead}</p>
        </div>
        <div className="calculator">
          <div className="calculator-inputs">
            <Slider
              label="Salary for the role"
              value={salary}
              text={formatMoney(salary * 100)}
              range={SALARIES}
              onChange={setSalary}
            />
            <Slider
              label="Number of hires"
              value={hires}
              text={String(hires)}
              range={{ min: 1, max: 10, step: 1 }}
              onChange={setHires}
            />
            <p className="fine-print">
              An estimate. Our fee includes GST; a recruiter may add it to theirs.
            </p>
          </div>
          <div className="calculator-chart on-dark">
            <div className="bar">
              <p>
                Recruiter at 15–20% <strong>{`${formatMoney(low)} to ${formatMoney(high)}`}</strong>
              </p>
              <div className="bar-track">
                <div className="bar-range" style={widthOf(high)} />
                <div className="bar-commission" style={widthOf(low)} />
              </div>
            </div>
            <div className="bar">
              <p>
                {tradingName}, flat fee <strong>{formatMoney(flat)}</strong>
              </p>
              <div className="bar-track">
                <div className="bar-flat" style={widthOf(flat)} />
              </div>
            </div>
            <p className="saving" aria-live="polite" aria-atomic>
              {leastSaved > 0 ? (
                <>
                  You keep{' '}
                  <strong>{`${formatMoney(leastSaved)} to ${formatMoney(mostSaved)}`}</strong>
                </>
              ) : mostSaved > 0 ? (
                <>
                  You keep <strong>{`up to ${formatMoney(mostSaved)}`}</strong>
                </>
              ) : (
                'At this salary, a commission would cost no more than our fee.'
              )}
            </p>
          </div>
        </div>
      </div>
    </section>
  );
}
