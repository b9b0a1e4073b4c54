import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import { BulkResultDto } from '../../platform/http/bulk.js';
import { Operation } from '../../platform/http/operation.js';
import { ROLE_IMPORT } from '../imports/roles/role-import.js';
import { kindAmong, KINDS, permissionsOf, under } from '../record-routes.js';
import { DeleteTagDto, RenameTagDto, TagDto } from './tags.dto.js';
import { TagsService } from './tags.service.js';

const TAGGED = [...KINDS, ROLE_IMPORT];
const Kind = kindAmong(TAGGED);
const PERMISSION = permissionsOf(TAGGED);

@ApiTags('Lists')
@Controller()
export class TagsController {
  constructor(private readonly tags: TagsService) {}

  @Get(under('tags', TAGGED))
  @Requires(PERMISSION)
  @Operation('List the tags on this kind of record', [TagDto])
  list(@Kind() kind: ImportKind) {
    return this.tags.list(kind);
  }

  @Post(under('tags/rename', TAGGED))
  @Requires(PERMISSION)
  @Operation('Rename a tag on every record of this kind', BulkResultDto, {
    description: 'If another tag has the new name, the two become one.',
    errors: { 404: 'That tag does not exist or has been removed.' },
  })
  rename(@Kind() kind: ImportKind, @Body() body: RenameTagDto, @CurrentStaff() staff: StaffActor) {
    return this.tags.rename(kind, body, staff);
  }

  @Post(under('tags/delete', TAGGED))
  @Requires(PERMISSION)
  @Operation('Take a tag off every record of this kind', BulkResultDto)
  remove(@Kind() kind: ImportKind, @Body() body: DeleteTagDto, @CurrentStaff() staff: StaffActor) {
    return this.tags.remove(kind, body, staff);
  }
}
