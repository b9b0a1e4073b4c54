import type { LeadDto } from '@firstday/backend/api';
import { useResource } from '../../../api/records';
import { useMoving } from '../../../ui/board/useMoving';
import { LEAD_STATUS } from '../../../ui/statuses';
import { useToast } from '../../../ui/useToast';
import { useAfterConversion } from '../conversion';

export function useMoves() {
  const toast = useToast();
  const { update } = useResource('leads');
  const afterConversion = useAfterConversion();
  const { moving, move } = useMoving<LeadDto>();

  async function save(lead: LeadDto, status: LeadDto['status']) {
    const data = await update(lead, { status, updatedAt: lead.updatedAt });
    if (status === 'client' && data.clientCompanyId)
      await afterConversion(lead, data.clientCompanyId);
    else toast.success(`${lead.fullName} moved to ${LEAD_STATUS[status][0]}`);
  }

  return {
    moving,
    move: (lead: LeadDto, status: LeadDto['status']) =>
      move(
        { ...lead, status },
        () => save(lead, status),
        `${lead.fullName} was put back in ${LEAD_STATUS[lead.status][0]}`,
      ),
  };
}
