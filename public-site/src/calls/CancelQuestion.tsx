import type { ReactNode } from 'react';
import { AskFirst } from '../ui/AskFirst';

interface CancelQuestionProps {
  noun?: 'call' | 'interview';
  onCancel: () => Promise<void>;
  /** The buttons beside it, which give way to the question. */
  children: ReactNode;
}

export const CancelQuestion = ({ noun = 'call', onCancel, children }: CancelQuestionProps) => (
  <AskFirst
    label={`Cancel the ${noun}`}
    look="quiet"
    question={<strong>Cancel this {noun}?</strong>}
    questionClass="call-question"
    keep={`Keep my ${noun}`}
    confirm="Yes, cancel it"
    onConfirm={onCancel}
  >
    {children}
  </AskFirst>
);
