import type { ConvertLeadDto, LeadDto } from '@firstday/backend/api';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { useToast } from '../../ui/useToast';

export const CONVERSION_FAILED = 'Failed to convert lead to client';

export const convert = ({ id }: LeadDto, body: ConvertLeadDto = {}) =>
  api.post('/api/leads/{id}/convert-to-client', { path: { id }, body });

/** Leads on to the client's page, where a new one's set-up opens. */
export function useAfterConversion() {
  const toast = useToast();
  const navigate = useNavigate();
  return async (lead: LeadDto, clientId: number) => {
    // The conversion stands even if this fails, and the client's page then says why.
    const client = await api
      .get('/api/admin/client-companies/{id}', { path: { id: clientId } })
      .catch(() => null);
    const joined = client?.convertedFromLeadId === lead.id ? null : client;
    toast.success(
      'Lead successfully converted to client!',
      joined
        ? `${lead.fullName} has joined ${joined.companyName}.`
        : `Client company ID: ${clientId}`,
    );
    await navigate(`/clients/${clientId}/show${joined ? '' : '?setup'}`);
  };
}
