import type { BrandSettingsDto } from '@firstday/backend/api';
import { DEFAULT_PALETTE } from '@firstday/backend/brand';
import { type ColourRole, isHex, paletteOf, refusalOf, tidyHex } from '@firstday/backend/palette';
import { Button, Typography } from '@mui/material';
import { RotateCcw } from 'lucide-react';
import { useFormContext, useWatch } from 'react-hook-form';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { useBrand } from '../../ui/useBrand';
import { BrandPreview } from './BrandPreview';
import { ColourInput } from './ColourInput';
import { LogoInput } from './LogoInput';
import { useLogo } from './useLogo';

const CHANGED = { shouldDirty: true, shouldValidate: true };

export function BrandInputs() {
  const saved = useBrand().palette;
  const { setValue } = useFormContext<BrandSettingsDto>();
  const { primaryColour, accentColour, logoUrl, showsName = true } = useWatch<BrandSettingsDto>();
  const logo = useLogo(logoUrl);
  // A refused colour is previewed as the nearest that passes, since that is what can be saved.
  const usable = (role: ColourRole, typed?: string) => {
    const hex = tidyHex(typed ?? '');
    return isHex(hex) ? (refusalOf(role, hex)?.nearest ?? hex) : saved[role];
  };
  const palette = paletteOf(usable('primary', primaryColour), usable('accent', accentColour));

  function restoreColours() {
    setValue('primaryColour', DEFAULT_PALETTE.primary, CHANGED);
    setValue('accentColour', DEFAULT_PALETTE.accent, CHANGED);
  }

  return (
    <>
      <div>
        <Typography variant="h2">Logo</Typography>
        <SecondaryText>
          Your logo and colours go on the site, the portal, this console, automatic email and new
          PDFs. Sealed agreements and issued invoices stay as they are.
        </SecondaryText>
      </div>
      <LogoInput />
      {logoUrl && <FlagInput source="showsName" label="Show the agency’s name beside the logo" />}
      <Row sx={{ justifyContent: 'space-between', mt: 1, mb: -1 }}>
        <Typography variant="h2">Colours</Typography>
        <Button
          size="small"
          variant="text"
          disabled={
            primaryColour === DEFAULT_PALETTE.primary && accentColour === DEFAULT_PALETTE.accent
          }
          onClick={restoreColours}
        >
          <RotateCcw /> Use the default colours
        </Button>
      </Row>
      <InputRow>
        <ColourInput kind="primary" palette={palette} />
        <ColourInput kind="accent" palette={palette} />
      </InputRow>
      <BrandPreview brand={{ palette, logo, showsName: showsName || !logo }} />
    </>
  );
}
