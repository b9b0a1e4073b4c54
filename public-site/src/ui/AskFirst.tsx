import { type ReactNode, useId, useState } from 'react';
import { ConfirmButtons } from './ConfirmButtons';
import { Notice } from './Notice';
import { useCall } from './useCall';

interface AskFirstProps {
  label: string;
  look?: 'outline' | 'quiet';
  question: ReactNode;
  questionClass?: string;
  keep: string;
  confirm: string;
  onConfirm: () => Promise<unknown>;
  /** Other buttons, which make way for the question too. */
  children?: ReactNode;
}

/** A button that asks before it withdraws or cancels something. */
export function AskFirst({
  label,
  look = 'outline',
  question,
  questionClass = 'withdrawal',
  keep,
  confirm,
  onConfirm,
  children,
}: AskFirstProps) {
  const id = useId();
  const { run, isBusy, error } = useCall();
  // Undefined until the question has been put, after which the focus has a button to return to.
  const [isAsking, setAsking] = useState<boolean>();
  return (
    <>
      {error && <Notice isProblem>{error.message}</Notice>}
      {isAsking ? (
        <div key="question" className={questionClass} role="group" aria-labelledby={id}>
          <p id={id}>{question}</p>
          <ConfirmButtons
            keep={keep}
            confirm={confirm}
            isBusy={isBusy}
            onKeep={() => setAsking(false)}
            onConfirm={() => run(onConfirm)}
          />
        </div>
      ) : (
        <div className="actions">
          {children}
          <button
            type="button"
            className={`button button-${look}`}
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
