import type { InvoiceDto, PlacementDto } from '@firstday/backend/api';
import { IssueAnotherButton } from './IssueAnotherButton';
import { OneOffButton } from './OneOffButton';

const MAIN = { variant: 'contained', color: 'secondary' } as const;

/** For a void invoice that nothing has replaced. */
export function ReissueButton({
  invoice,
  placement,
}: {
  invoice: InvoiceDto;
  placement?: PlacementDto;
}) {
  const { id, placementId, clientCompanyId, description, totalCents, purchaseOrder } = invoice;
  if (!invoice.voidedAt || invoice.replacedById) return null;
  if (placementId !== null)
    return (
      placement?.billing === 'voided' && <IssueAnotherButton placementId={placementId} {...MAIN} />
    );
  const initial = { replacesId: id, clientCompanyId, description, purchaseOrder };
  return (
    <OneOffButton initial={{ ...initial, amountCents: totalCents }} {...MAIN}>
      Issue another
    </OneOffButton>
  );
}
