import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { FocusedHeading } from '../ui/FocusedHeading';

/** Takes a form's place in its card once it has been sent. */
export function Sent({
  title,
  as = 'h2',
  children,
}: {
  title: string;
  as?: 'h1' | 'h2' | 'h3';
  children: ReactNode;
}) {
  return (
    <div className="sent">
      <CircleCheck className="message-icon" />
      <FocusedHeading as={as} className="card-title">
        {title}
      </FocusedHeading>
      {children}
    </div>
  );
}
