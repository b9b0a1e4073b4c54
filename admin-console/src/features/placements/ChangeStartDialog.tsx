import type { PlacementDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { useLatest } from '../../ui/record/useLatest';
import { TermInputs, type Terms } from './TermInputs';

export function ChangeStartDialog({
  placement: listed,
  onClose,
}: {
  placement: PlacementDto;
  onClose: () => void;
}) {
  const placement = useLatest('placements', listed);
  const { id, startDate, feeCents, proposalId, isReplacement, updatedAt } = placement;
  return (
    <FormDialog<Terms>
      title="Change the placement"
      label="Save Changes"
      failure="Failed to change the placement"
      defaultValues={{ startDate, feeCents }}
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
    </FormDialog>
  );
}
