import { download } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { requiredText } from '../../ui/form/validators';
import { Notice } from '../../ui/Notice';
import { todaysDate } from '../../ui/time';
import { useXeroOverview } from './useXero';

export function XeroButton() {
  const isConnected = useXeroOverview().data?.isConnected;
  const dialog = (close: () => void) => (
    <FormDialog<Record<'from' | 'to' | 'accountCode', string>>
      isRoomy
      title="Export for Xero"
      intro="The invoices issued between two dates, less any that are void or known to be in Xero."
      label="Download"
      failure="Failed to export"
      defaultValues={{
        from: `${todaysDate().slice(0, 8)}01`,
        to: todaysDate(),
        accountCode: '200',
      }}
      submit={(query) => download('/api/admin/invoices/xero', { query }).then(close)}
      onClose={close}
    >
      <InputRow>
        <DayInput source="from" label="From" />
        <DayInput source="to" label="To" />
        <Input
          source="accountCode"
          label="Income account"
          validate={requiredText('Enter its code')}
        />
      </InputRow>
      <Notice severity="info">
        When you import it as sales invoices, tell Xero that the amounts are tax inclusive.
        {isConnected && ' The connection to Xero will not send these invoices.'}
      </Notice>
    </FormDialog>
  );
  return <DialogButton dialog={dialog}>Export for Xero</DialogButton>;
}
