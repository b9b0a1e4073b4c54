import type { ClientTestimonialDto } from '@firstday/backend/api';
import { TESTIMONIAL_STATUS } from '@firstday/backend/guarantees';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { formatDate, formatDateTime } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { useCan } from '../../ui/useCan';
import { DeliveryTag } from '../outbox/DeliveryTag';
import { Words } from './Words';

const PublishDialog = dialogOnDemand(async () => (await import('./PublishDialog')).PublishDialog);

function permissionOf({ status, permission, answeredAt }: ClientTestimonialDto) {
  if (!permission || !answeredAt) return 'They did not give permission to publish it.';
  return status === 'private'
    ? 'An erasure has changed these words, so they are no longer the ones that were permitted.'
    : `Agreed on ${formatDateTime(answeredAt)}: “${permission}”`;
}

interface Props {
  testimonial: ClientTestimonialDto;
  namesClient: boolean;
}

export function TestimonialLine({ testimonial, namesClient }: Props) {
  const { id, clientCompanyId, clientName, fullName, email, status, quote, mail } = testimonial;
  const canPublish = useCan('edit', 'settings');
  const takeDown = useAction(
    () => api.post('/api/admin/testimonials/{id}/take-down', { path: { id } }),
    { failure: 'Failed to take it down', success: 'Taken off your site' },
  );
  const asked = formatDate(testimonial.createdAt);
  return (
    <RelatedLine
      resource="clients"
      id={namesClient ? clientCompanyId : null}
      name={namesClient ? clientName : fullName || email}
      detail={namesClient ? `Asked ${fullName || email} on ${asked}` : `Asked on ${asked}`}
      end={
        <>
          {status === 'asked' && mail && mail.status !== 'sent' ? (
            <DeliveryTag mail={mail} noun="Request" />
          ) : (
            <StatusTag labels={TESTIMONIAL_STATUS} value={status} />
          )}
          {canPublish && status === 'permitted' && (
            <DialogButton
              size="small"
              aria-label={`Publish the testimonial from ${clientName}`}
              dialog={(close) => <PublishDialog testimonial={testimonial} onClose={close} />}
            >
              Publish
            </DialogButton>
          )}
          {canPublish && status === 'published' && (
            <Button size="small" variant="text" onClick={() => takeDown.mutate()}>
              Take down
            </Button>
          )}
        </>
      }
    >
      {quote && <Words of={testimonial} />}
      {quote && <SecondaryText>{permissionOf(testimonial)}</SecondaryText>}
    </RelatedLine>
  );
}
