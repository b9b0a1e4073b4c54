import { BriefcaseBusiness, Check, Phone, UserRound } from 'lucide-react';

const STEPS = [
  { Icon: UserRound, label: 'You' },
  { Icon: Phone, label: 'Contact' },
  { Icon: BriefcaseBusiness, label: 'The role' },
];

export function WizardProgress({ step }: { step: number }) {
  const percent = Math.round(((step + 1) / STEPS.length) * 100);
  return (
    <div className="progress">
      <p aria-live="polite">
        <strong>{`Step ${step + 1} of ${STEPS.length}`}</strong> <span>{`${percent}%`}</span>
      </p>
      <div
        className="progress-track"
        role="progressbar"
        aria-label="Progress"
        aria-valuenow={percent}
      >
        <div style={{ width: `${percent}%` }} />
      </div>
      <ol>
        {STEPS.map(({ Icon, label }, index) => (
          <li key={label} aria-current={index === step ? 'step' : undefined}>
            {index < step ? <Check /> : <Icon />} {label}
          </li>
        ))}
      </ol>
    </div>
  );
}
