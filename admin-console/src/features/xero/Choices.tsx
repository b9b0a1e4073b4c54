import type {
  ChooseXeroOrganisationDto,
  XeroConnectionDto,
  XeroOptionsDto,
} from '@firstday/backend/api';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { FormDialog } from '../../ui/form/FormDialog';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { todaysDate } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';

interface Props {
  connection: XeroConnectionDto;
}

export function OrganisationDialog({ connection, onClose }: Props & { onClose: () => void }) {
  const { tenantId, organisations } = connection;
  return (
    <FormDialog<ChooseXeroOrganisationDto>
      title="Xero organisation"
      intro={
        tenantId &&
        'You then choose its accounts. Invoices that have gone to the present one are not sent again, unless you ask.'
      }
      defaultValues={{ tenantId }}
      label="Choose"
      failure="Failed to read the organisation"
      submit={(body) => api.put('/api/admin/xero/organisation', { body }).then(onClose)}
      onClose={onClose}
    >
      <OneOfInput
        source="tenantId"
        label="Organisation"
        choices={organisations.map(({ tenantId: id, name }) => ({ id, name }))}
      />
    </FormDialog>
  );
}

export function AccountsPanel({ connection }: Props) {
  const { state, tenantId, accounts, placementAccount, oneOffAccount, sendsFrom } = connection;
  const toast = useToast();
  const read = useAction(() => api.post('/api/admin/xero/accounts'), {
    failure: 'Failed to read the accounts',
    success: 'Accounts read from Xero',
  });
  const isNew = state !== 'connected';
  const choices = accounts.map(({ code, name }) => ({ id: code, name: `${code} · ${name}` }));

  async function save(values: XeroOptionsDto) {
    const body = { ...values, tenantId: tenantId ?? undefined };
    await api.put('/api/admin/xero/options', { body });
    toast.success(isNew ? 'Syncing with Xero has started' : 'Xero accounts saved');
  }
  const reload = (
    <Button size="small" disabled={read.isPending} onClick={() => read.mutate()}>
      Reload accounts
    </Button>
  );
  return (
    <Panel title="Accounts" action={reload}>
      {accounts.length === 0 ? (
        <Notice severity="warning">
          No income accounts have been read from Xero. Check that it has one, then reload them.
        </Notice>
      ) : (
        <ActionForm<XeroOptionsDto>
          key={tenantId}
          defaultValues={{ placementAccount, oneOffAccount, sendsFrom: sendsFrom ?? todaysDate() }}
          label={isNew ? 'Start syncing' : 'Save Changes'}
          failure="Failed to save the accounts"
          submit={save}
        >
          <SecondaryText>The income accounts that new invoices go to.</SecondaryText>
          <InputRow>
            <OneOfInput source="placementAccount" label="Placement fees" choices={choices} />
            <OneOfInput source="oneOffAccount" label="One-off invoices" choices={choices} />
          </InputRow>
          <DayInput source="sendsFrom" label="Send invoices issued from" />
          <SecondaryText>
            Choose a day after the last invoice that anyone typed into Xero. Those exported by file
            are never sent, but are linked once they are in Xero.
          </SecondaryText>
        </ActionForm>
      )}
    </Panel>
  );
}
