import type { BankDetailsDto } from '@firstday/backend/api';
import { Link, Stack } from '@mui/material';
import { useGetOne } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/ActionForm';
import { Input, InputRow, needs } from '../../ui/form/inputs';
import { useBusiness } from '../../ui/lookups';
import { Facts, Panel } from '../../ui/record/RecordPage';
import { LoadFailure, Notice, Placeholder } from '../../ui/states';
import { Quiet } from '../../ui/text';
import { useToast } from '../../ui/Toasts';
import { PasswordInput } from '../auth/inputs';

export function BankSettings() {
  const { data: bank, error, refetch } = useGetOne<BankDetailsDto>('settings', { id: 'bank' });
  const abn = useBusiness().data?.abn;
  if (!bank) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  const change = (
    <DialogButton size="small" dialog={(close) => <BankDialog bank={bank} onClose={close} />}>
      {bank.bsb ? 'Change' : 'Add bank details'}
    </DialogButton>
  );
  return (
    <Panel title="Bank details" action={change}>
      <Stack spacing={1.5}>
        <Quiet>
          They are printed on each new invoice. Until they and your ABN are set, invoices are held.
        </Quiet>
        {bank.bsb && (
          <Facts
            facts={[
              ['Account name', bank.accountName],
              ['BSB', bank.bsb],
              ['Account', bank.accountNumber],
            ]}
          />
        )}
        {abn === null && (
          <Notice severity="warning">
            Add your ABN under{' '}
            <Link component={RouterLink} to="?tab=business" color="inherit" underline="always">
              Business
            </Link>
            .
          </Notice>
        )}
      </Stack>
    </Panel>
  );
}

function BankDialog({ bank, onClose }: { bank: BankDetailsDto; onClose: () => void }) {
  const toast = useToast();
  async function save(details: BankDetailsDto) {
    await api('PUT', 'admin/settings/bank', details);
    toast.success('Bank details saved');
    onClose();
  }
  return (
    <FormDialog<BankDetailsDto>
      isRoomy
      title="Bank details"
      intro="All staff are emailed about the change. Invoices that have been issued keep the details that they have."
      label="Save bank details"
      failure="Failed to save the bank details"
      defaultValues={bank}
      submit={save}
      onClose={onClose}
    >
      <Input
        source="accountName"
        label="Account name"
        validate={needs('Account name is required')}
        autoFocus
      />
      <InputRow>
        <Input source="bsb" label="BSB" placeholder="000-000" validate={needs('BSB is required')} />
        <Input
          source="accountNumber"
          label="Account number"
          autoComplete="off"
          validate={needs('Account number is required')}
        />
      </InputRow>
      <PasswordInput source="currentPassword" label="Your password" />
    </FormDialog>
  );
}
