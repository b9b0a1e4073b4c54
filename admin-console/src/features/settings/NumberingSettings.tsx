import type { NumberingDto } from '@firstday/backend/api';
import { invoiceNumberOf } from '@firstday/backend/text';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { useSettings } from '../../api/records';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { requiredText } from '../../ui/form/validators';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { useToast } from '../../ui/useToast';

interface Values {
  prefix: string | null;
  nextNumber: number;
}

const nextOf = ({ prefix, nextNumber }: Values) =>
  invoiceNumberOf({ prefix: prefix?.trim() ?? '', number: nextNumber });

export function NumberingSettings() {
  const { data: numbering, error, refetch } = useSettings('numbering');
  if (!numbering) return error && <LoadFailure error={error} retry={refetch} />;
  const dialog = (close: () => void) => <NumberingDialog numbering={numbering} onClose={close} />;
  const change = (
    <DialogButton size="small" aria-label="Change the numbering" dialog={dialog}>
      Change
    </DialogButton>
  );
  return (
    <Panel title="Numbering" action={change}>
      The next invoice is <strong>{nextOf(numbering)}</strong>.
      <SecondaryText>
        If your accounts already have that number, choose a higher one or another prefix.
      </SecondaryText>
    </Panel>
  );
}

function NumberingDialog({ numbering, onClose }: { numbering: NumberingDto; onClose: () => void }) {
  const toast = useToast();
  async function save({ prefix, nextNumber }: Values) {
    const body = { prefix: prefix ?? '', nextNumber, updatedAt: numbering.updatedAt };
    const saved = await api.put('/api/admin/settings/numbering', { body });
    toast.success(`The next invoice is ${nextOf(saved)}`);
    onClose();
  }
  return (
    <FormDialog<Values>
      isRoomy
      title="Invoice numbering"
      intro="Invoices that have been issued keep their numbers."
      label="Save numbering"
      failure="Failed to save the numbering"
      defaultValues={numbering}
      submit={save}
      onClose={onClose}
    >
      <InputRow>
        <Input source="prefix" label="Prefix" autoFocus />
        <WholeInput
          source="nextNumber"
          label="Next number"
          validate={requiredText('Enter the next number')}
        />
      </InputRow>
      <Preview lowest={numbering.nextNumber} />
    </FormDialog>
  );
}

function Preview({ lowest }: { lowest: number }) {
  const values = useWatch() as Values;
  if (!(values.nextNumber >= lowest)) return null;
  const isRaised = values.nextNumber > lowest;
  return (
    <Notice severity={isRaised ? 'warning' : 'info'}>
      The next invoice will be {nextOf(values)}.{isRaised && ' The number cannot be lowered again.'}
    </Notice>
  );
}
