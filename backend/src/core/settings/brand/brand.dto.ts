import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { EXAMPLE_TIME, FieldsOf, ResponseField } from '../../../platform/http/dto.js';
import { EditOf, FlagField, Refuses, TextField } from '../../../platform/http/fields.js';
import { type Brand, DEFAULT_PALETTE, type Logo, type Palette } from '../../../shared/brand.js';
import { type ColourRole, refusalOf, tidyHex } from '../../../shared/palette.js';

const LOGO_URL = '/api/brand/logos/9f86….png';

const ColourField = (role: ColourRole) =>
  applyDecorators(
    TextField(DEFAULT_PALETTE[role], {
      description: 'One with too little contrast is refused. The example is the default.',
    }),
    Transform(({ value }: { value: unknown }) =>
      typeof value === 'string' ? tidyHex(value) : value,
    ),
    Refuses((hex: string) => refusalOf(role, hex)?.message),
  );

export class BrandSettings {
  @ColourField('primary') primaryColour: string;
  @ColourField('accent') accentColour: string;

  @TextField(LOGO_URL, { nullable: true, description: 'As its upload returned.' })
  logoUrl: string | null;

  @FlagField({ description: 'Beside the logo. With no logo, the name is always shown.' })
  showsName: boolean;
}

export const DEFAULT_BRAND_SETTINGS: BrandSettings = {
  primaryColour: DEFAULT_PALETTE.primary,
  accentColour: DEFAULT_PALETTE.accent,
  logoUrl: null,
  showsName: true,
};

export class BrandSettingsDto extends BrandSettings {
  @ResponseField('brand') id: string;
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
}

export class UpdateBrandSettingsDto extends EditOf(BrandSettings) {}

export class LogoDto implements Logo {
  @ResponseField(LOGO_URL) url: string;
  @ResponseField(800) width: number;
  @ResponseField(160) height: number;
  @ResponseField(false, { description: 'It was drawn for dark backgrounds.' }) isLight: boolean;
}

export class PaletteDto extends FieldsOf<Palette>() {}

for (const [token, hex] of Object.entries(DEFAULT_PALETTE))
  ResponseField(hex)(PaletteDto.prototype, token);

export class BrandDto implements Brand {
  @ResponseField(PaletteDto) palette: PaletteDto;
  @ResponseField(LogoDto, { nullable: true }) logo: LogoDto | null;
  @ResponseField(true) showsName: boolean;
}
