import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useContent } from '../content';
import { FocusedHeading } from '../ui/FocusedHeading';

export interface Ending {
  heading: string;
  text: string;
  isDone?: boolean;
}

/** A page with one thing to say. */
export function Message({ heading, text, isDone, children }: Ending & { children?: ReactNode }) {
  const { email } = useContent();
  return (
    <div className="container message">
      {isDone && <CircleCheck className="message-icon" />}
      <FocusedHeading key={heading} as="h1">
        {heading}
      </FocusedHeading>
      <p className="lead">{text}</p>
      {children}
      <p>
        You can reach us at <a href={`mailto:${email}`}>{email}</a>.
      </p>
    </div>
  );
}
