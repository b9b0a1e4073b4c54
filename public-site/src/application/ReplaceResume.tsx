import { LIMITS, RESUME_KINDS } from '@firstday/backend/limits';
import { type SubmitEvent, useId, useState } from 'react';
import { api, ApiError } from '../api';
import { thisLink } from '../links/useLinked';
import { useCall } from '../ui/useCall';
import type { PartProps } from './link';

export function ReplaceResume({ application: { hasResume, standing }, onChange }: PartProps) {
  const id = useId();
  const { run, isBusy, error } = useCall();
  const [sentName, setSentName] = useState<string>();

  function send(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const file = form.querySelector('input')?.files?.[0];
    run(async () => {
      setSentName(undefined);
      if (!file) throw new ApiError('Choose a file first');
      if (file.size > LIMITS.resumeMegabytes * 1e6)
        throw new ApiError(`Your resume is larger than the limit of ${LIMITS.resumeMegabytes} MB`);
      const call = { path: thisLink(), form: { file } };
      onChange(await api.post('/api/applications/{token}/resume', call));
      setSentName(file.name);
      form.reset();
    });
  }

  return (
    <form className="own-part" noValidate onSubmit={send}>
      <h2>Your resume</h2>
      <p>
        {hasResume
          ? 'We have your resume. A new one takes its place.'
          : 'This application has no resume. You can add one.'}
        {standing === 'with_employer' &&
          ' The employer keeps what they already have, so ring us if they should see the new one.'}
      </p>
      <div className="field">
        <label htmlFor={id}>New resume</label>
        <input
          id={id}
          type="file"
          accept={RESUME_KINDS.accept}
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-note`}
        />
        <p
          key={error?.message}
          id={`${id}-note`}
          className={error ? 'field-error' : 'fine-print'}
          role={error && 'alert'}
        >
          {error?.message ?? `${RESUME_KINDS.inWords}, up to ${LIMITS.resumeMegabytes} MB.`}
        </p>
      </div>
      <div className="actions">
        <button className="button button-outline" aria-disabled={isBusy}>
          {isBusy ? 'Sending...' : 'Send resume'}
        </button>
        <p role="status">{sentName && `Thank you. We have ${sentName}.`}</p>
      </div>
    </form>
  );
}
