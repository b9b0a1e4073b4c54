import { colours, type Palette } from '@firstday/backend/brand';
import {
  type ColourRole,
  contrastAsText,
  contrastOf,
  formatRatio,
  isHex,
  refusalOf,
  tidyHex,
} from '@firstday/backend/palette';
import { Box, Button } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { Input } from '../../ui/form/inputs/Input';

const WORDS = {
  primary: { label: 'Primary colour', use: 'For headings, links and dark panels.' },
  accent: { label: 'Accent colour', use: 'For the main button on each page.' },
};

const SWATCH = { flex: 'none', border: `1px solid ${colours.lineStrong}`, borderRadius: '4px' };

export function ColourInput({ kind, palette }: { kind: ColourRole; palette: Palette }) {
  const source = `${kind}Colour`;
  const { label, use } = WORDS[kind];
  const { setValue, setFocus } = useFormContext();
  const hex = tidyHex(useWatch<Record<string, string | null>>({ name: source }) ?? '');
  // Half a code is not yet a mistake.
  const refusal = isHex(hex) ? refusalOf(kind, hex) : undefined;
  const nearest = refusal?.nearest;
  const ratio =
    kind === 'primary'
      ? contrastAsText(palette.primary)
      : contrastOf(palette.onAccent, palette.accent);
  const choose = (value: string) =>
    setValue(source, value, { shouldDirty: true, shouldValidate: true });

  const picker = (
    <Box
      component="input"
      type="color"
      aria-label={`Pick the ${kind} from a palette`}
      value={isHex(hex) ? hex : palette[kind]}
      onChange={({ target }) => choose(target.value)}
      sx={{
        ...SWATCH,
        width: 28,
        height: 28,
        p: 0,
        ml: -1,
        mr: 1,
        cursor: 'pointer',
        '::-webkit-color-swatch-wrapper': { p: 0 },
        '::-webkit-color-swatch': { border: 0, borderRadius: '3px' },
        '&&:focus-visible': { outline: `2px solid ${colours.primaryBright}`, outlineOffset: 1 },
      }}
    />
  );
  return (
    <div>
      <Input
        source={source}
        label={label}
        validate={(typed: string | null) => refusalOf(kind, tidyHex(typed ?? ''))?.message}
        helperText={refusal?.message ?? `${use} Text contrast ${formatRatio(ratio)}.`}
        slotProps={{
          input: { startAdornment: picker },
          htmlInput: { spellCheck: false, autoCapitalize: 'none' },
          formHelperText: { 'aria-live': 'polite', ...(refusal && { error: true }) },
        }}
      />
      {nearest && (
        <Button
          size="small"
          sx={{ mt: 1 }}
          onClick={() => {
            choose(nearest);
            setFocus(source);
          }}
        >
          <Box
            component="span"
            sx={{ ...SWATCH, width: 16, height: 16 }}
            style={{ background: nearest }}
          />
          Use {nearest}
        </Button>
      )}
    </div>
  );
}
