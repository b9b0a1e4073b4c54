import { type ReactNode, useId, useState } from 'react';
import { ConfirmButtons } from './ConfirmButtons';
import { Notice } from './Notice';
import { useCall } from './useCall';

interface WithdrawalProps {
  label: string;
  question: ReactNode;
  keep: string;
  withdraw: () => Promise<unknown>;
  /** Other buttons, which make way for the question too. */
  children?: ReactNode;
}

/** A button that asks before it withdraws something. */
export function Withdrawal({ label, question, keep, withdraw, children }: WithdrawalProps) {
  const id = useId();
  const { run, isBusy, error } = useCall();
  // Undefined until the question has been put, after which the focus has a button to return to.
  const [isAsking, setAsking] = useState<boolean>();
  return (
    <>
      {error && <Notice isProblem>{error.message}</Notice>}
      {isAsking ? (
        <div key="question" className="withdrawal" role="group" aria-labelledby={id}>
          <p id={id}>{question}</p>
          <ConfirmButtons
            keep={keep}
            confirm="Yes, withdraw"
            isBusy={isBusy}
            onKeep={() => setAsking(false)}
            onConfirm={() => run(withdraw)}
          />
        </div>
      ) : (
        <div className="actions">
          {children}
          <button
            type="button"
            className="button button-outline"
            autoFocus={isAsking === false}
            onClick={() => setAsking(true)}
          >
            {label}
          </button>
        </div>
      )}
    </>
  );
}
