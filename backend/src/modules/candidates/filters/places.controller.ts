import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Requires } from '../../../core/access/requires.js';
import { ResponseField } from '../../../platform/http/dto.js';
import { TextField } from '../../../platform/http/fields.js';
import { Operation } from '../../../platform/http/operation.js';
import { placeOf } from '../../../platform/places/places.js';
import { labelOf, townsStartingWith } from '../../../platform/places/towns.js';

const SHOWN = 8;

class PlaceQueryDto {
  @TextField('geel', { message: 'Enter a town or suburb' }) q: string;
}

class PlaceDto {
  @ResponseField('Geelong VIC') name: string;
}

@ApiTags('Candidates')
@Controller('api/admin/places')
export class PlacesController {
  @Get()
  @Requires('hiring.manage')
  @Operation('Suggest Australian places for the filter `near`', [PlaceDto])
  suggest(@Query() { q }: PlaceQueryDto): PlaceDto[] {
    const { towns = [], state } = placeOf(q) ?? {};
    const named = towns.length === 0 && state ? [state] : towns.map(labelOf);
    const names = new Set([...named, ...townsStartingWith(q).map(labelOf)]);
    return [...names].slice(0, SHOWN).map((name) => ({ name }));
  }
}
