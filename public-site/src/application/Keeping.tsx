import { formatDate } from '@firstday/backend/dates';
import { api } from '../api';
import { thisLink } from '../links/useLinked';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import type { PartProps } from './link';

export function Keeping({ application: { keepAgreedAt }, onChange }: PartProps) {
  const { run, isBusy, error } = useCall();
  const change = () =>
    api
      .put('/api/applications/{token}/keeping', {
        path: thisLink(),
        body: { isAgreed: !keepAgreedAt },
      })
      .then(onChange);
  return (
    <section className="own-part">
      <h2>Other roles</h2>
      <p role="status">
        {keepAgreedAt
          ? `On ${formatDate(keepAgreedAt)} you agreed that we may keep your details, and contact you when a role suits you.`
          : 'May we keep your details, and contact you when a role suits you? This does not sign you up for marketing, and you can change your mind here.'}
      </p>
      {error && <Notice isProblem>{error.message}</Notice>}
      <div className="actions">
        <button
          type="button"
          className={keepAgreedAt ? 'button button-outline' : 'button button-main'}
          aria-disabled={isBusy}
          onClick={() => run(change)}
        >
          {keepAgreedAt ? 'Take back my agreement' : 'Yes, keep me in mind'}
        </button>
      </div>
    </section>
  );
}
