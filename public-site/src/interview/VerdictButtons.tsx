import { type Verdict, VERDICT, VERDICTS } from '@firstday/backend/shortlists';
import { Repeat, ThumbsDown, ThumbsUp, UserRoundX } from 'lucide-react';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import './interview.css';

const ICONS = { yes: ThumbsUp, again: Repeat, no: ThumbsDown, no_show: UserRoundX };

interface VerdictButtonsProps {
  given: Verdict | null;
  onGive: (verdict: Verdict) => Promise<unknown>;
}

/** One tap gives it. */
export function VerdictButtons({ given, onGive }: VerdictButtonsProps) {
  const { run, isBusy, error } = useCall();
  return (
    <>
      <div className="verdicts" role="group" aria-label="Your verdict">
        {VERDICTS.map((verdict) => {
          const Icon = ICONS[verdict];
          return (
            <button
              key={verdict}
              type="button"
              className="button button-outline"
              aria-pressed={verdict === given}
              aria-disabled={isBusy}
              onClick={() => run(() => onGive(verdict))}
            >
              <Icon /> {VERDICT[verdict][0]}
            </button>
          );
        })}
      </div>
      {error && <Notice isProblem>{error.message}</Notice>}
    </>
  );
}
