import type { BlankDraftDto } from '@firstday/backend/api';
import { fieldsIn, TEMPLATE_FIELDS } from '@firstday/backend/template-fields';
import { useWatch } from 'react-hook-form';
import { Notice } from '../../../ui/Notice';
import { useBounces } from '../useBounces';
import { contentOf } from './useDraft';

const and = new Intl.ListFormat('en-AU');

/** What the writer should know before sending. */
export function ComposerWarnings({ blank }: { blank: BlankDraftDto }) {
  const { to, cc, subject, html } = contentOf(useWatch());
  const missing = fieldsIn(`${subject} ${html}`).map((field) =>
    TEMPLATE_FIELDS[field].toLowerCase(),
  );
  const bounces = useBounces([...to, ...cc]);
  return (
    <>
      {missing.length > 0 && (
        <Notice severity="warning" role="status">
          Still to fill in: {and.format(missing)}. Type over each field in curly brackets, or remove
          it.
        </Notice>
      )}
      {bounces.map(({ id, address, reason }) => (
        <Notice key={id} severity="warning">
          Earlier email to {address} bounced: {reason}
        </Notice>
      ))}
      {blank.isHeld && (
        <Notice severity="warning">
          No mail server is set, so this will be held in the Outbox. To send it, connect your
          mailbox under Your account.
        </Notice>
      )}
    </>
  );
}
