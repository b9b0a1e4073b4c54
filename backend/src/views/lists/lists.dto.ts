import { ApiProperty } from '@nestjs/swagger';
import { present, Presented, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  FlagField,
  FreeObjectField,
  Satisfies,
  TextField,
  TextListField,
} from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';
import { type Layout, LAYOUTS, type ListName, LISTS } from '../../shared/lists.js';
import type { SavedView } from './lists.entities.js';

const ORDERS = ['ASC', 'DESC'] as const;
const FILTER = { status: 'new', tags: ['Expo 2027'] };
const COLUMNS = ['status', 'tags'];

const fitsAnAddress = (filter: object) => JSON.stringify(filter).length <= LIMITS.url;

class ViewContentsDto {
  @TextField('Hot leads', { max: LIMITS.viewName }) name: string;
  @FlagField({ optional: true, description: 'With all who may open the list.' }) isShared?: boolean;

  @Satisfies(fitsAnAddress, `must be at most ${LIMITS.url.toLocaleString('en-AU')} characters`)
  @FreeObjectField(FILTER, { optional: true, description: 'As the list’s own `filter`.' })
  filter?: object;

  @TextField('createdAt', { nullable: true }) sortField?: string | null;
  @ChoiceField(ORDERS, { nullable: true }) sortOrder?: SavedView['sortOrder'];
  @ChoiceField(LAYOUTS, { nullable: true }) layout?: Layout | null;
  @TextListField(COLUMNS, { nullable: true }) columns?: string[] | null;
}

export class CreateSavedViewDto extends ViewContentsDto {
  @ChoiceField(LISTS) list: ListName;
}

export class UpdateSavedViewDto extends EditOf(ViewContentsDto) {}

export class SavedViewDto extends RecordDto {
  @ResponseField('leads', { enum: LISTS }) list: ListName;
  @ResponseField('Hot leads') name: string;
  @ResponseField(false) isShared: boolean;
  @ResponseField(1, { description: 'Who saved it.' }) staffId: number;
  @ResponseField('Mia Tran') staffName: string;
  @ResponseField(true, { description: 'Whether you may change or delete it.' }) isEditable: boolean;

  @Presented
  @ApiProperty({ type: 'object', additionalProperties: true, example: FILTER })
  filter: object;

  @ResponseField('createdAt', { nullable: true }) sortField: string | null;
  @ResponseField('DESC', { nullable: true, enum: ORDERS }) sortOrder: SavedView['sortOrder'];
  @ResponseField('table', { nullable: true, enum: LAYOUTS }) layout: Layout | null;
  @ResponseField(COLUMNS, { nullable: true }) columns: string[] | null;
}

export const toSavedViewDto = (view: SavedView, isEditable: boolean) =>
  present(SavedViewDto, { ...view, isEditable });

export class ChooseColumnsDto {
  @ChoiceField(LISTS) list: ListName;

  @TextListField(COLUMNS, { nullable: true, description: 'Null brings back the usual ones.' })
  columns?: string[] | null;
}

export class ChosenColumnsDto {
  @ResponseField('leads', { enum: LISTS }) list: ListName;
  @ResponseField(COLUMNS) columns: string[];
}
