import type { LeadDto } from '@firstday/backend/api';
import { useState } from 'react';
import { messageOf } from '../../../api/http';
import { useResource } from '../../../api/records';
import { LEAD_STATUS } from '../../../ui/statuses';
import { useReload } from '../../../ui/useAction';
import { useToast } from '../../../ui/useToast';
import { useAfterConversion } from '../conversion';

/** Shows a move at once, sends it as one request, and undoes it if that fails. */
export function useMoves() {
  const toast = useToast();
  const reload = useReload();
  const { update } = useResource('leads');
  const afterConversion = useAfterConversion();
  const [moving, setMoving] = useState<LeadDto[]>([]);

  async function move(lead: LeadDto, status: LeadDto['status']) {
    const settle = () => setMoving((leads) => leads.filter(({ id }) => id !== lead.id));
    setMoving((leads) => [{ ...lead, status }, ...leads]);
    try {
      const data = await update(lead, { status, updatedAt: lead.updatedAt });
      if (status === 'client' && data.clientCompanyId)
        await afterConversion(lead, data.clientCompanyId);
      else toast.success(`${lead.fullName} moved to ${LEAD_STATUS[status][0]}`);
    } catch (error) {
      toast.failure(
        `${lead.fullName} was put back in ${LEAD_STATUS[lead.status][0]}`,
        messageOf(error),
      );
      settle();
    }
    await reload();
    settle();
  }

  return { moving, move };
}

/** A column's cards: those on their way in, then its own less any on their way out. */
export const cardsOf = (status: LeadDto['status'], loaded: LeadDto[], moving: LeadDto[]) =>
  [
    ...moving.filter((lead) => lead.status === status),
    ...loaded.filter(({ id }) => !moving.some((lead) => lead.id === id)),
  ].filter(
    // A new lead shifts the pages, so one card can arrive in two of them.
    (lead, index, all) => all.findIndex(({ id }) => id === lead.id) === index,
  );
