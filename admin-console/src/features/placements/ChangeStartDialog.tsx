import type { PlacementDto, UpdatePlacementDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { useLatest } from '../../ui/record/useLatest';
import { SecondaryText } from '../../ui/SecondaryText';
import { PaymentTimeInputs } from '../settings/ContractInputs';
import { TermInputs } from './TermInputs';

export function ChangeStartDialog({
  placement: listed,
  onClose,
}: {
  placement: PlacementDto;
  onClose: () => void;
}) {
  const placement = useLatest('placements', listed);
  const { id, startDate, feeCents, paymentTime, proposalId, isReplacement, updatedAt } = placement;
  return (
    <FormDialog<UpdatePlacementDto>
      title="Change the placement"
      label="Save Changes"
      failure="Failed to change the placement"
      defaultValues={{ startDate, feeCents, paymentTime }}
      submit={(terms) =>
        api
          .put('/api/admin/placements/{id}', { path: { id }, body: { ...terms, updatedAt } })
          .then(onClose)
      }
      onClose={onClose}
    >
      <TermInputs
        agreed={proposalId || isReplacement ? feeCents : null}
        isWaived={placement.isFeeWaived}
        voidedFor={placement.billing === 'voided' ? startDate : undefined}
      />
      {!isReplacement && (
        <>
          <PaymentTimeInputs />
          <SecondaryText>
            Change the payment time only if the client has agreed to another.
          </SecondaryText>
        </>
      )}
    </FormDialog>
  );
}
