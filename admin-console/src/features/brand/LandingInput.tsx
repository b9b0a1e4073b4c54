import { type LandingField, placeholderProblemIn } from '@firstday/backend/landing-copy';
import { Input } from '../../ui/form/inputs/Input';

const HINTS: Partial<Record<LandingField['name'], string>> = {
  staffKind:
    'As in “How to hire nurses and carers”. Without “solar” here, the guide, the forms and the portal demo use general examples.',
  pageTitle: 'In the browser’s tab and in search results, before your name.',
  pageDescription: 'Under the title, in search results and shared links.',
};

export function LandingInput({ field, length }: { field: LandingField; length: number }) {
  const { name, max, original } = field;
  const label = field.label.replace(/^./, (letter) => letter.toUpperCase());
  function validate(typed: string | null) {
    const text = typed?.trim() ?? '';
    if (!text) return `${label} is required`;
    return text.length > max
      ? `${label} must be at most ${max} characters`
      : placeholderProblemIn(text, field);
  }
  const count = length > max * 0.8 ? `${length} of ${max} characters.` : '';
  return (
    <Input
      source={name}
      label={label}
      placeholder={original}
      multiline={max > 60}
      validate={validate}
      helperText={`${HINTS[name] ?? ''} ${count}`.trim() || false}
      slotProps={{ formHelperText: length > max ? { error: true } : {} }}
      sx={{ gridColumn: /^(picture|person)/.test(name) ? undefined : '1 / -1' }}
    />
  );
}
