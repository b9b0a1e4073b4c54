import type { ProposalDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { DeliveryTag } from '../outbox/DeliveryTag';

export function EmailState({ proposal: { mail, tracking } }: { proposal: ProposalDto }) {
  if (mail && mail.status !== 'sent') return <DeliveryTag mail={mail} noun="Email" />;
  if (tracking.emailOpens > 0) return `About ${count(tracking.emailOpens, 'email open')}`;
  return mail ? 'No email opens seen' : 'Link not emailed';
}
