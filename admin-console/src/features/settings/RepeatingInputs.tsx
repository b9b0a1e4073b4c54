import { colours } from '@firstday/backend/brand';
import { Box, Button, IconButton, Typography } from '@mui/material';
import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useFormState } from 'react-hook-form';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';

interface RepeatingInputsProps {
  source: string;
  title: string;
  intro?: string;
  /** Between the intro and the entries. */
  lead?: ReactNode;
  noun: string;
  atMost: number;
  /** The inputs of one entry, whose sources start with `at`. */
  children: (at: string, index: number) => ReactNode;
}

/** A list whose entries can be added, removed and put in order. */
export function RepeatingInputs({
  source,
  title,
  intro,
  lead,
  noun,
  atMost,
  children,
}: RepeatingInputsProps) {
  const { fields, append, remove, move } = useFieldArray({ name: source });
  // A field left undefined would show what was saved in that place before an entry was removed.
  const saved = (useFormState().defaultValues?.[source] ?? []) as object[];
  const blank = Object.fromEntries(saved.flatMap(Object.keys).map((field) => [field, '']));
  return (
    <Box
      component="section"
      aria-label={title}
      sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5 }}
    >
      <div>
        <Typography variant="h2">{title}</Typography>
        <SecondaryText>{intro}</SecondaryText>
      </div>
      {lead}
      {fields.map(({ id }, index) => {
        const name = `${noun} ${index + 1}`;
        return (
          <Box
            key={id}
            role="group"
            aria-label={name}
            sx={{
              display: 'grid',
              gridTemplateColumns: '100%',
              gap: 1.5,
              p: 2,
              pt: 1,
              borderRadius: 1,
              bgcolor: colours.paper,
            }}
          >
            <Row sx={{ gap: 0, mb: -1 }}>
              <Typography
                variant="body2"
                color="textSecondary"
                sx={{ flex: 1, '::first-letter': { textTransform: 'uppercase' } }}
              >
                {name}
              </Typography>
              <IconButton
                aria-label={`Move ${name} up`}
                disabled={index === 0}
                onClick={() => move(index, index - 1)}
              >
                <ArrowUp />
              </IconButton>
              <IconButton
                aria-label={`Move ${name} down`}
                disabled={index === fields.length - 1}
                onClick={() => move(index, index + 1)}
              >
                <ArrowDown />
              </IconButton>
              <IconButton aria-label={`Remove ${name}`} onClick={() => remove(index)}>
                <Trash2 />
              </IconButton>
            </Row>
            {children(`${source}.${index}`, index)}
          </Box>
        );
      })}
      <Button
        data-repeatable
        sx={{ justifySelf: 'start' }}
        disabled={fields.length >= atMost}
        onClick={() => append(blank)}
      >
        <Plus /> Add a {noun}
      </Button>
    </Box>
  );
}
