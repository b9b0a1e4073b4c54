import type { ProposalDto, SendProposalDto } from '@firstday/backend/api';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { useToast } from '../../ui/useToast';

/** Mails a proposal. If the mail is held, it leads to the proposal's page, which offers the link. */
export function useSendProposal() {
  const toast = useToast();
  const navigate = useNavigate();
  return async ({ id }: ProposalDto, body: SendProposalDto = {}) => {
    const { delivery, message } = await api.post('/api/admin/proposals/{id}/send-email', {
      path: { id },
      body,
    });
    if (delivery === 'held') await navigate(`/proposals/${id}/show?held`, { replace: true });
    else toast.success(message);
    return delivery;
  };
}
