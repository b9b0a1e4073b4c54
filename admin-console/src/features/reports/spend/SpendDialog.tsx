import type { CreateSpendDto, SpendDto } from '@firstday/backend/api';
import { FormDataConsumer } from 'react-admin';
import { api } from '../../../api/http';
import { FormDialog } from '../../../ui/form/FormDialog';
import { CentsInput } from '../../../ui/form/inputs/CentsInput';
import { DayInput } from '../../../ui/form/inputs/DayInput';
import { InputRow } from '../../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../../ui/form/inputs/OneOfInput';
import { requiredText } from '../../../ui/form/validators';
import { todaysDate } from '../../../ui/time';
import { useToast } from '../../../ui/useToast';
import { CampaignInput } from './CampaignInput';
import { daysInWords, recentMonths } from './months';

const OTHER_DATES = 'Other dates';

type Values = CreateSpendDto & { when: string };

export function SpendDialog({ entry, onClose }: { entry?: SpendDto; onClose: () => void }) {
  const toast = useToast();
  const months = recentMonths();
  const { startsOn, endsOn } =
    entry ?? months.find((month) => month.startsOn <= todaysDate()) ?? {};
  const month = months.find((one) => one.startsOn === startsOn && one.endsOn === endsOn);

  async function submit({ when, campaign, amountCents, ...typed }: Values) {
    const days = months.find(({ name }) => name === when) ?? typed;
    const body = { campaign, amountCents, startsOn: days.startsOn, endsOn: days.endsOn };
    const saved = await (entry
      ? api.put('/api/admin/campaign-spend/{id}', {
          path: { id: entry.id },
          body: { ...body, updatedAt: entry.updatedAt },
        })
      : api.post('/api/admin/campaign-spend', { body }));
    // It may be outside the period on screen.
    toast.success(`Spend saved for ${daysInWords(saved)}`);
    onClose();
  }

  return (
    <FormDialog<Values>
      title={entry ? 'Edit spend' : 'Add spend'}
      label="Save"
      failure="Failed to save the spend"
      defaultValues={{
        campaign: entry?.campaign,
        amountCents: entry?.amountCents,
        when: month?.name ?? OTHER_DATES,
        startsOn,
        endsOn,
      }}
      submit={submit}
      onClose={onClose}
    >
      <CampaignInput />
      <InputRow>
        <CentsInput
          source="amountCents"
          label="Amount, with GST"
          validate={requiredText('Enter the amount')}
        />
        <OneOfInput
          source="when"
          label="Month"
          choices={[OTHER_DATES, ...months.map(({ name }) => name)].map((id) => ({ id, name: id }))}
        />
      </InputRow>
      <FormDataConsumer<Values>>
        {({ formData }) =>
          formData.when === OTHER_DATES && (
            <InputRow>
              <DayInput source="startsOn" label="First day" />
              <DayInput source="endsOn" label="Last day" />
            </InputRow>
          )
        }
      </FormDataConsumer>
    </FormDialog>
  );
}
