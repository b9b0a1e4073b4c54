import type { DeclineReferenceDto, GiveReferenceDto, OwnReferenceDto } from '@firstday/backend/api';
import { REFERENCE_QUESTION, REHIRE } from '@firstday/backend/checks';
import { firstNameOf } from '@firstday/backend/text';
import { useState } from 'react';
import { api } from '../api';
import { useContent } from '../content';
import { MessageField } from '../forms/fields/MessageField';
import { SelectField } from '../forms/fields/SelectField';
import { useSiteForm } from '../forms/useSiteForm';
import { thisLink } from '../links/useLinked';
import { FocusedHeading } from '../ui/FocusedHeading';
import { LinkForm } from './LinkForm';
import { LinkPage } from './LinkPage';

const PATH = '/api/references/{token}';
const load = () => api.get(PATH, { path: thisLink() });

const ENDINGS = {
  given: {
    heading: 'We have your reference',
    text: 'Thank you for your time. There is nothing more to do.',
    isDone: true,
  },
  declined: {
    heading: 'You’ve declined',
    text: 'Thank you for letting us know. We won’t send you a reminder.',
  },
  cancelled: { heading: 'This reference is no longer needed', text: 'Thank you all the same.' },
  expired: { heading: 'This link has expired', text: 'Ask us, and we’ll send you a new one.' },
};

interface FormProps {
  name: string;
  onSent: (state: OwnReferenceDto) => void;
  onSwitch: () => void;
}

export default function ReferencePage() {
  // Undefined until they have switched, after which the heading takes the focus.
  const [isDeclining, setDeclining] = useState<boolean>();
  const Form = isDeclining ? DeclineForm : ReferenceForm;
  return (
    <LinkPage load={load} endings={ENDINGS}>
      {({ candidateName }, onSent) => {
        const name = candidateName ?? '';
        const heading = isDeclining ? 'Decline to give a reference?' : `A reference for ${name}`;
        return (
          <>
            {isDeclining === undefined ? (
              <h1>{heading}</h1>
            ) : (
              <FocusedHeading key={heading} as="h1">
                {heading}
              </FocusedHeading>
            )}
            <Form name={name} onSent={onSent} onSwitch={() => setDeclining(!isDeclining)} />
          </>
        );
      }}
    </LinkPage>
  );
}

function ReferenceForm({ name, onSent, onSwitch }: FormProps) {
  const { tradingName } = useContent();
  const sending = useSiteForm({
    name: `reference.${thisLink().token}`,
    deliver: (body: GiveReferenceDto) => api.post(PATH, { path: thisLink(), body }),
    success: { title: 'Reference sent', text: 'Thank you.' },
    failureTitle: 'Your reference was not sent',
    onSent,
  });
  const firstName = firstNameOf(name);
  return (
    <>
      <p className="lead">
        A few lines for each question is plenty. Please keep to their work, and leave out such
        things as age, health and family.
      </p>
      <LinkForm {...sending} label="Send Reference">
        <MessageField
          name="workedTogether"
          label={REFERENCE_QUESTION.workedTogether}
          placeholder="Your role, theirs, and roughly when."
          required="Say when and how you worked together"
        />
        <MessageField
          name="strengths"
          label={REFERENCE_QUESTION.strengths}
          placeholder="An example helps."
          required="Say what they did well"
        />
        <MessageField name="improvements" label={REFERENCE_QUESTION.improvements} placeholder="" />
        <SelectField
          name="wouldRehire"
          label={REFERENCE_QUESTION.wouldRehire}
          prompt="Select"
          options={Object.entries(REHIRE)}
          required="Please select an answer"
        />
        <MessageField name="comments" label={REFERENCE_QUESTION.comments} placeholder="" />
        <label className="checkbox">
          <input type="checkbox" {...sending.form.register('mayBeShared')} />
          {firstName} may read my answers, if they ask to.
        </label>
        <p className="fine-print">
          {tradingName} collects your answers to assess {firstName} for work, and may discuss them
          with an employer. Unless you tick the box, we keep them from {firstName} as far as the law
          allows. See our <a href="/privacy">privacy policy</a>.
        </p>
      </LinkForm>
      <button type="button" className="button button-quiet" onClick={onSwitch}>
        I can’t give this reference
      </button>
    </>
  );
}

function DeclineForm({ name, onSent, onSwitch }: FormProps) {
  const sending = useSiteForm({
    name: `declining.${thisLink().token}`,
    deliver: (body: DeclineReferenceDto) => api.post(`${PATH}/decline`, { path: thisLink(), body }),
    success: { title: 'Declined', text: 'Thank you for letting us know.' },
    failureTitle: 'That was not sent',
    onSent,
  });
  return (
    <>
      <p className="lead">
        That’s fine. {name} may learn that you declined, but we keep your reason in confidence.
      </p>
      <LinkForm {...sending} label="Decline">
        <MessageField name="reason" label="Your Reason" placeholder="" />
      </LinkForm>
      <button type="button" className="button button-quiet" onClick={onSwitch}>
        Back to the questions
      </button>
    </>
  );
}
