import type { MakeOfferDto } from '@firstday/backend/api';
import { OfferForm } from '../interview/OfferForm';
import { useToast } from '../ui/Toast';
import { usePortalActions } from './actions';
import type { CardProps } from './card';
import { Dialog } from './Dialog';

export function OfferDialog({ match: { id, candidate, offer }, role, onOpen }: CardProps) {
  const { makeOffer } = usePortalActions();
  const toast = useToast();
  async function send(body: MakeOfferDto) {
    await makeOffer(id, body);
    onOpen();
    toast({ title: 'Offer made', text: `We’ll email you as soon as ${candidate.name} answers.` });
  }
  return (
    <Dialog title={`Make ${candidate.name} an offer`} onClose={() => onOpen()}>
      <OfferForm
        name={candidate.name}
        start={offer ?? { salary: role.salaryMin ?? role.salaryMax, startDate: role.startsOn }}
        onOffer={send}
      />
    </Dialog>
  );
}
