import { lengthsWith } from '@firstday/backend/shortlists';
import { SelectField } from '../forms/fields/SelectField';

export const LengthField = ({ minutes }: { minutes: number }) => (
  <SelectField
    name="minutes"
    label="Length"
    prompt="Select"
    options={lengthsWith(minutes).map((length) => [String(length), `${length} minutes`])}
    required="Please select a length"
  />
);
