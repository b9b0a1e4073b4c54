import { type Tone, tones } from '@firstday/backend/brand';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export const tagStyle = (tone: Tone) => ({
  borderRadius: 4,
  bgcolor: tones[tone].fill,
  color: tones[tone].ink,
  fontSize: '0.75rem',
  fontWeight: 600,
  lineHeight: '22px',
});

export function Tag({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <Box
      component="span"
      sx={{
        ...tagStyle(tone),
        display: 'inline-block',
        flex: 'none',
        maxWidth: '100%',
        px: 1,
        overflow: 'hidden',
        textOverflow: 'ellipsis',
        whiteSpace: 'nowrap',
        verticalAlign: 'middle',
      }}
    >
      {children}
    </Box>
  );
}

/** Each value of a field, with the one word and one colour that it has everywhere. */
export type Looks<Value extends string | number = string> = Record<
  Value,
  readonly [label: string, tone: Tone]
>;

export function StatusTag<Value extends string | number>({
  looks,
  value,
}: {
  looks: Looks<Value>;
  value: Value;
}) {
  const [label, tone] = looks[value];
  return <Tag tone={tone}>{label}</Tag>;
}

export interface Choice {
  id: string | number | boolean;
  name: string;
}

export const choicesOf = (looks: Looks): Choice[] =>
  Object.entries(looks).map(([id, [name]]) => ({ id, name }));
