import { colours } from '@firstday/backend/brand';
import { Box, FormLabel } from '@mui/material';
import { Row } from '../../ui/Row';

export interface ChipsProps<Id> {
  name: string;
  label: string;
  choices: { id: Id; name: string }[];
  value: unknown;
  onChoose: (id: Id) => void;
  /** For short choices, which fit across a phone. */
  isOneLine?: boolean;
}

const CHIP = {
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  flexGrow: 1,
  whiteSpace: 'nowrap',
  minHeight: 38,
  px: 1.25,
  border: `1px solid ${colours.lineStrong}`,
  borderRadius: 1,
  fontWeight: 600,
  fontSize: '0.8125rem',
  input: {
    position: 'absolute',
    inset: 0,
    width: 1,
    height: 1,
    m: 0,
    opacity: 0,
    cursor: 'pointer',
  },
  ':has(:checked)': {
    bgcolor: 'primary.main',
    borderColor: 'primary.main',
    color: 'primary.contrastText',
    '@media (forced-colors: active)': { borderWidth: 3 },
  },
  ':has(:focus-visible)': { outline: `2px solid ${colours.primaryBright}`, outlineOffset: 2 },
};

/** Radio buttons that are each one large press, where a drop-down list would take two. */
export function Chips<Id extends string>({
  name: group,
  label,
  choices,
  value,
  onChoose,
  isOneLine,
}: ChipsProps<Id>) {
  const narrowBasis = choices.length === 4 ? '40%' : '28%';
  return (
    <Box component="fieldset" sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}>
      <FormLabel
        component="legend"
        sx={{ mb: 0.5, color: 'text.primary', fontSize: '0.8125rem', fontWeight: 600 }}
      >
        {label}
      </FormLabel>
      <Row
        sx={{
          gap: 0.75,
          '> *': { flexBasis: isOneLine ? 0 : { xs: narrowBasis, sm: 0 } },
        }}
      >
        {choices.map(({ id, name }) => (
          <Box component="label" key={id} sx={CHIP}>
            <input type="radio" name={group} checked={value === id} onChange={() => onChoose(id)} />
            {name}
          </Box>
        ))}
      </Row>
    </Box>
  );
}
