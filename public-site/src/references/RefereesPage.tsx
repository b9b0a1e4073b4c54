import type { AskRefereeDto, OwnReferenceRequestDto } from '@firstday/backend/api';
import { REFERENCES, RELATIONSHIP } from '@firstday/backend/checks';
import { count } from '@firstday/backend/text';
import { useState } from 'react';
import { api, ApiError, asApiError } from '../api';
import { useContent } from '../content';
import { SelectField } from '../forms/fields/SelectField';
import { TextField } from '../forms/fields/TextField';
import { type Answers, useSiteForm } from '../forms/useSiteForm';
import { thisLink } from '../links/useLinked';
import { LinkForm } from './LinkForm';
import { LinkPage } from './LinkPage';

const PATH = '/api/reference-requests/{token}';
const load = () => api.get(PATH, { path: thisLink() });

const ENDINGS = {
  answered: {
    heading: 'We have your referees',
    text: 'Thank you. We’ll take it from here. If a detail was wrong, tell us and we’ll correct it.',
    isDone: true,
  },
  cancelled: { heading: 'This link is no longer needed', text: 'There is nothing to do here.' },
  expired: { heading: 'This link has expired', text: 'Ask us, and we’ll send you a new one.' },
};

const FIELDS = ['fullName', 'relationship', 'organisation', 'email', 'phone'];

export default function RefereesPage() {
  return (
    <LinkPage load={load} endings={ENDINGS}>
      {({ wanted }, onSent) => <RefereesForm wanted={wanted} onSent={onSent} />}
    </LinkPage>
  );
}

interface RefereesFormProps {
  wanted: number;
  onSent: (state: OwnReferenceRequestDto) => void;
}

function RefereesForm({ wanted, onSent }: RefereesFormProps) {
  const { tradingName } = useContent();
  const [shown, setShown] = useState(wanted);
  const places = Array.from({ length: shown }, (_, at) => at);

  // The form's fields are flat, as `email1`, where the API has `referees.1.email`.
  async function deliver(answers: Answers) {
    const referees = places.map(
      (at) =>
        Object.fromEntries(FIELDS.map((name) => [name, answers[`${name}${at}`]])) as AskRefereeDto,
    );
    try {
      return await api.post(PATH, { path: thisLink(), body: { referees } });
    } catch (thrown) {
      const { message, status, errors } = asApiError(thrown);
      const flat = Object.entries(errors).map(
        ([field, problem]) => [field.replace(/^referees\.(\d)\.(\w+)$/, '$2$1'), problem] as const,
      );
      throw new ApiError(message, status, Object.fromEntries(flat));
    }
  }

  const sending = useSiteForm({
    name: `referees.${thisLink().token}`,
    deliver,
    success: { title: 'Referees sent', text: 'Thank you.' },
    failureTitle: 'Your referees were not sent',
    onSent,
  });
  return (
    <>
      <h1>Name your referees</h1>
      <p className="lead">
        Please name {count(wanted, 'person', 'people')} who can speak about your work. Check with
        them first, as we’ll email them as soon as you send this.
      </p>
      <LinkForm {...sending} label="Send Referees">
        {places.map((at) => (
          <RefereeFields key={at} at={at} />
        ))}
        <div className="actions">
          {shown < REFERENCES.mostReferees && (
            <button
              type="button"
              className="button button-outline"
              onClick={() => setShown(shown + 1)}
            >
              Add another referee
            </button>
          )}
          {shown > 1 && (
            <button
              type="button"
              className="button button-quiet"
              onClick={() => setShown(shown - 1)}
            >
              Remove referee {shown}
            </button>
          )}
        </div>
        <p className="fine-print">
          {tradingName} collects these details to ask for your references. Your referees are told
          your name, and not the role or the employer. See our <a href="/privacy">privacy policy</a>
          .
        </p>
      </LinkForm>
    </>
  );
}

function RefereeFields({ at }: { at: number }) {
  return (
    <fieldset>
      <legend>Referee {at + 1}</legend>
      <TextField
        name={`fullName${at}`}
        label="Full Name"
        autoComplete="off"
        required="Full name is required"
      />
      <div className="field-pair">
        <SelectField
          name={`relationship${at}`}
          label="They Were Your"
          prompt="Select"
          options={Object.entries(RELATIONSHIP)}
          required="Please select how you know them"
        />
        <TextField name={`organisation${at}`} label="Organisation" autoComplete="off" />
      </div>
      <div className="field-pair">
        <TextField
          name={`email${at}`}
          type="email"
          label="Email Address"
          autoComplete="off"
          required="Please enter a valid email"
        />
        <TextField name={`phone${at}`} type="tel" label="Phone Number" autoComplete="off" />
      </div>
    </fieldset>
  );
}
