import type { ChooseInterviewTimeDto } from '@firstday/backend/api';
import { type PropsWithChildren, useState } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '../api';
import { ActionForm, textOf } from '../forms/ActionForm';
import { MessageField } from '../forms/fields/MessageField';
import type { Answers } from '../forms/useSiteForm';
import { thisLink } from '../links/useLinked';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';
import { Arrangement } from './Arrangement';
import { chooseTime, type PageProps } from './link';
import { TimeForm } from './TimeForm';

/** `onKeep` is given while a booked interview is being moved. */
export function PickTime({
  page,
  show,
  onKeep,
  children,
}: PropsWithChildren<PageProps & { onKeep?: () => void }>) {
  const choose = (choice: ChooseInterviewTimeDto) => show(chooseTime(choice)).then(onKeep);
  return (
    <div className="container picker">
      <div className="picker-side interview-intro">
        <header>
          <p className="eyebrow">{`${page.roleTitle} at ${page.companyName}`}</p>
          <FocusedHeading as="h1">
            {onKeep ? 'Move your interview' : 'Pick a time for your interview'}
          </FocusedHeading>
        </header>
        <Arrangement page={page} />
      </div>
      <div className="picker-main">
        <TimeForm
          className="card"
          slots={page.slots}
          booked={onKeep && page.interview?.startsAt}
          onChoose={choose}
          onKeep={onKeep}
        />
        {page.side === 'candidate' ? (
          <AskForTimes {...{ page, show }} />
        ) : (
          <p className="fine-print">
            These are the times that you marked. You can add more in{' '}
            <a href="/portal">your portal</a>.
          </p>
        )}
        {children}
      </div>
    </div>
  );
}

function AskForTimes({ page, show }: PageProps) {
  const [isOpen, setOpen] = useState(false);
  const form = useForm<Answers>();
  if (page.hasAskedForTimes)
    return (
      <div role="status">
        <Notice>We have asked for more times, and will email you when there are some.</Notice>
      </div>
    );
  if (!isOpen)
    return (
      <button type="button" className="button button-quiet" onClick={() => setOpen(true)}>
        {page.slots.length > 0 ? 'None of these times work' : 'Ask for more times'}
      </button>
    );
  const ask = ({ message }: Answers) =>
    show(
      api.post('/api/interviews/{token}/more-times', {
        path: thisLink(),
        body: { message: textOf(message) },
      }),
    );
  return (
    <ActionForm form={form} className="card" label="Ask for more times" onSubmit={ask}>
      <FocusedHeading as="h2" className="card-title">
        When would suit you?
      </FocusedHeading>
      <MessageField name="message" label="Tell us" placeholder="Only our team reads this." />
    </ActionForm>
  );
}
