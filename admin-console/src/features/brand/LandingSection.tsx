import {
  type LandingCopy,
  type LandingField,
  type LandingName,
  mentionsSolar,
} from '@firstday/backend/landing-copy';
import type { WordingWarning } from '@firstday/backend/wording-warnings';
import {
  Accordion,
  AccordionDetails,
  AccordionSummary,
  Button,
  Stack,
  Typography,
} from '@mui/material';
import { ChevronDown, RotateCcw } from 'lucide-react';
import { Fragment, useState } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { Row } from '../../ui/Row';
import { hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';
import { WordingNotices } from '../settings/WordingNotices';
import { LandingInput } from './LandingInput';

interface LandingSectionProps {
  title: string;
  fields: LandingField[];
  warnings: WordingWarning<LandingName>[];
  startsOpen: boolean;
}

export function LandingSection({ title, fields, warnings, startsOpen }: LandingSectionProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  const { setValue } = useFormContext<LandingCopy>();
  const { errors } = useFormState<LandingCopy>();
  const [staffKind, ...typed] = useWatch<Record<string, string | null>, string[]>({
    name: ['staffKind', ...fields.map(({ name }) => name)],
  }).map((text) => text ?? '');
  const isChanged = fields.some(({ original }, at) => typed[at] !== original);
  const hasLeftover = !mentionsSolar(staffKind ?? '') && typed.some(mentionsSolar);
  const isWarned = (name: LandingName) => warnings.some(({ place }) => place === name);
  // A mistake must never be folded away, nor its section close as it is mended.
  if (!isOpen && fields.some(({ name }) => errors[name])) setOpen(true);

  function restore() {
    for (const { name, original } of fields)
      setValue(name, original, { shouldDirty: true, shouldValidate: true });
  }

  return (
    <Accordion
      disableGutters
      square
      elevation={0}
      expanded={isOpen}
      onChange={(_, opens) => setOpen(opens)}
      slotProps={{ heading: { component: 'h2' } }}
      sx={{ borderTop: hairline, '::before': { display: 'none' } }}
    >
      <AccordionSummary
        id={`landing-${fields[0]?.name ?? ''}`}
        expandIcon={<ChevronDown />}
        sx={{
          px: 0,
          '.MuiAccordionSummary-content': { alignItems: 'center', flexWrap: 'wrap', gap: 1 },
        }}
      >
        <Typography variant="h2" component="span">
          {title}
        </Typography>
        {isChanged && <Tag>Your words</Tag>}
        {hasLeftover && <Tag tone="warning">Still mentions solar</Tag>}
        {fields.some(({ name }) => isWarned(name)) && <Tag tone="warning">Check a figure</Tag>}
      </AccordionSummary>
      <AccordionDetails
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
          gap: 2,
          p: 0,
          pb: 2.5,
        }}
      >
        {fields.map((field, at) => (
          <Fragment key={field.name}>
            <LandingInput field={field} length={typed[at]?.length ?? 0} />
            {isWarned(field.name) && (
              <Stack spacing={1} sx={{ gridColumn: '1 / -1' }}>
                <WordingNotices warnings={warnings} place={field.name} />
              </Stack>
            )}
          </Fragment>
        ))}
        <Row sx={{ gridColumn: '1 / -1' }}>
          <Button size="small" variant="text" disabled={!isChanged} onClick={restore}>
            <RotateCcw /> Use the original words
          </Button>
        </Row>
      </AccordionDetails>
    </Accordion>
  );
}
