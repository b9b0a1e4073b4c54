import type { AdvertDto, JobRoleDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { RichTextInput } from '../../ui/form/inputs/RichTextInput';
import { SalaryInput } from '../../ui/form/inputs/SalaryInput';
import { requiredText } from '../../ui/form/validators';
import { useToast } from '../../ui/useToast';
import { advertHtmlOf } from './advert-html';
import { AdvertCheck } from './AdvertCheck';

export function AdvertDialog({ role, onClose }: { role: JobRoleDto; onClose: () => void }) {
  const toast = useToast();
  const { id, updatedAt, commission, onTargetEarnings, closesOn, namesClient, showsSalary } = role;
  async function publish(values: AdvertDto) {
    const body = { ...values, updatedAt };
    await api.put('/api/admin/job-roles/{id}/advert', { path: { id }, body });
    toast.success(role.publishedAt ? 'Advert saved' : 'Advert published');
    onClose();
  }
  return (
    <FormDialog<AdvertDto>
      isRoomy
      title={`Advertise ${role.title}`}
      intro="Anyone can read this, with the role’s title, location, type, industry, skills, years of experience and questions."
      label={role.publishedAt ? 'Save advert' : 'Publish advert'}
      failure="Failed to publish the advert"
      defaultValues={{
        advertHtml: advertHtmlOf(role),
        commission,
        onTargetEarnings,
        closesOn,
        namesClient,
        showsSalary,
      }}
      submit={publish}
      onClose={onClose}
    >
      <RichTextInput
        source="advertHtml"
        label="Advert"
        minHeight={200}
        autoFocus
        validate={requiredText('Write the advert')}
      />
      <AdvertCheck roleId={id} />
      <Input
        source="commission"
        label="Commission"
        placeholder="Uncapped commission, paid monthly"
      />
      <InputRow>
        <SalaryInput
          source="onTargetEarnings"
          label="On-target earnings"
          helperText="A year’s salary and commission together."
        />
        <DayInput
          source="closesOn"
          label="Closing date"
          validate={[]}
          helperText="It leaves the site at the end of this day."
        />
      </InputRow>
      <div>
        <FlagInput source="namesClient" label={`Name ${role.clientCompany.companyName}`} />
        <FlagInput source="showsSalary" label="Show the salary" />
      </div>
    </FormDialog>
  );
}
