import type { ClientDto, RolePricingDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { CentsInput } from '../../ui/form/inputs/CentsInput';
import { RoleTitleInput } from '../../ui/form/inputs/RoleTitleInput';
import { isFee, requiredText } from '../../ui/form/validators';
import { useBusiness } from '../../ui/lookups';
import { useToast } from '../../ui/useToast';

export function SetupDialog({ client, onClose }: { client: ClientDto; onClose: () => void }) {
  const toast = useToast();
  const business = useBusiness();
  if (business.isPending) return null;

  async function save(values: RolePricingDto) {
    const body = { ...values, updatedAt: client.updatedAt };
    const saved = await api.patch('/api/client-companies/{id}/role-pricing', {
      path: { id: client.id },
      body,
    });
    toast.success(
      `Client setup completed! Role: ${saved.roleTitle ?? ''}, Price: ${formatMoney(saved.customPrice ?? 0)} (GST inclusive)`,
    );
    onClose();
  }

  return (
    <FormDialog
      title={`Set up ${client.companyName}`}
      intro="The role and price pre-fill this client’s proposals."
      defaultValues={{
        roleTitle: client.roleTitle ?? undefined,
        customPrice: client.customPrice ?? business.data?.defaultFeeCents,
      }}
      label="Complete Setup"
      cancelLabel="Not now"
      incomplete="Please fill in all fields"
      failure="Failed to update client setup"
      submit={save}
      onClose={onClose}
    >
      <RoleTitleInput validate={requiredText('Role title is required')} />
      <CentsInput
        source="customPrice"
        label="Price (GST inclusive)"
        validate={[requiredText('Price is required'), isFee]}
      />
    </FormDialog>
  );
}
