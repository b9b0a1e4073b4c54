import { type ReactNode, useId, useState } from 'react';
import { ConfirmButtons } from '../ui/ConfirmButtons';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';

interface CancelQuestionProps {
  noun?: 'call' | 'interview';
  onCancel: () => Promise<void>;
  /** The buttons beside it, which give way to the question. */
  children: ReactNode;
}

/** A button that cancels a call or an interview, after asking. */
export function CancelQuestion({ noun = 'call', onCancel, children }: CancelQuestionProps) {
  const id = useId();
  const { run, isBusy, error } = useCall();
  // Undefined until the question has been put, after which the focus has a button to return to.
  const [isAsking, setAsking] = useState<boolean>();
  return (
    <>
      {error && <Notice isProblem>{error.message}</Notice>}
      {isAsking ? (
        <div key="question" className="call-question" role="group" aria-labelledby={id}>
          <p id={id} className="lead">
            <strong>Cancel this {noun}?</strong>
          </p>
          <ConfirmButtons
            keep={`Keep my ${noun}`}
            confirm="Yes, cancel it"
            isBusy={isBusy}
            onKeep={() => setAsking(false)}
            onConfirm={() => run(onCancel)}
          />
        </div>
      ) : (
        <div className="actions">
          {children}
          <button
            type="button"
            className="button button-quiet"
            autoFocus={isAsking === false}
            onClick={() => setAsking(true)}
          >
            Cancel the {noun}
          </button>
        </div>
      )}
    </>
  );
}
