import { campaignKey } from '@firstday/backend/spend';
import { useId } from 'react';
import { useWatch } from 'react-hook-form';
import { Input } from '../../../ui/form/inputs/Input';
import { requiredText } from '../../../ui/form/validators';
import { useCampaignNames } from '../queries';

/** Offers the campaigns that leads carry, and takes any other, since a campaign may bring none. */
export function CampaignInput() {
  const list = useId();
  const { data: names } = useCampaignNames();
  const typed = campaignKey(
    useWatch<{ campaign: string | null }, 'campaign'>({ name: 'campaign' }) ?? '',
  );
  const isUnknown = typed && names?.every(({ name }) => !campaignKey(name).startsWith(typed));
  return (
    <>
      <Input
        source="campaign"
        label="Campaign"
        autoFocus
        validate={requiredText('Choose or type a campaign')}
        helperText={
          isUnknown
            ? 'No lead has come from this yet. It should match utm_campaign in the ad’s link.'
            : 'Choose one that your leads came from, or type another.'
        }
        slotProps={{ htmlInput: { list, autoComplete: 'off' } }}
      />
      <datalist id={list}>
        {names?.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
