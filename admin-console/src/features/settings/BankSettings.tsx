import type { BankDetailsDto, ChangeBankDetailsDto } from '@firstday/backend/api';
import { Link, Stack } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { api } from '../../api/http';
import { useSettings } from '../../api/records';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { requiredText } from '../../ui/form/validators';
import { LoadFailure } from '../../ui/LoadFailure';
import { useBusiness } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { useToast } from '../../ui/useToast';
import { PasswordInput } from '../auth/PasswordInput';

export function BankSettings() {
  const { data: bank, error, refetch } = useSettings('bank');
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
        <SecondaryText>
          They are printed on each new invoice. Until they and your ABN are set, invoices are held.
        </SecondaryText>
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
  async function save(details: ChangeBankDetailsDto) {
    await api.put('/api/admin/settings/bank', { body: details });
    toast.success('Bank details saved');
    onClose();
  }
  return (
    <FormDialog<ChangeBankDetailsDto>
      isRoomy
      title="Bank details"
      intro="All staff are emailed about the change. Issued invoices keep the old details on their PDFs, and show the new ones on their pay pages and in reminders."
      label="Save bank details"
      failure="Failed to save the bank details"
      defaultValues={bank}
      submit={save}
      onClose={onClose}
    >
      <Input
        source="accountName"
        label="Account name"
        validate={requiredText('Account name is required')}
        autoFocus
      />
      <InputRow>
        <Input
          source="bsb"
          label="BSB"
          placeholder="000-000"
          validate={requiredText('BSB is required')}
        />
        <Input
          source="accountNumber"
          label="Account number"
          autoComplete="off"
          validate={requiredText('Account number is required')}
        />
      </InputRow>
      <PasswordInput source="currentPassword" label="Your password" />
    </FormDialog>
  );
}
