import { labelOf, TIMELINES } from '@firstday/backend/enquiry-options';
import { useWatch } from 'react-hook-form';
import { ChoiceInput } from '../../ui/form/inputs/ChoiceInput';

const OFFERED_TIMELINES = ['immediate', '1-2-weeks', '1-month', '3-months', 'planning'];

export function TimelineInput() {
  const current = useWatch({ name: 'hiringTimeline' }) as string | null | undefined;
  const timelines = [...new Set([...OFFERED_TIMELINES, ...(current ? [current] : [])])];
  return (
    <ChoiceInput
      source="hiringTimeline"
      label="Hiring timeline"
      choices={timelines.map((id) => ({ id, name: labelOf(TIMELINES, id) }))}
    />
  );
}
