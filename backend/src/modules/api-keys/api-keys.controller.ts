import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { IdDto, present } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { ApiKeyDto, CreateApiKeyDto, NewApiKeyDto } from './api-key.dto.js';
import { API_KEY_LIST, ApiKeysService } from './api-keys.service.js';

@ApiTags('API keys')
@Controller('api/admin/api-keys')
@ClosedToKeys()
export class ApiKeysController {
  constructor(private readonly keys: ApiKeysService) {}

  @Get()
  @Requires('settings.manage')
  @ListOperation('List API keys', ApiKeyDto, API_KEY_LIST)
  async list(@Listing(API_KEY_LIST) query: ListQuery) {
    return (await this.keys.list(query)).map((key) => present(ApiKeyDto, key));
  }

  @Post()
  @Requires('settings.manage')
  @Operation('Make an API key', NewApiKeyDto, {
    status: 201,
    description: 'It works until it is revoked, or until you are no longer an active admin.',
  })
  create(@Body() body: CreateApiKeyDto, @CurrentStaff() staff: StaffActor) {
    return this.keys.create(body, staff);
  }

  @Get(':id')
  @Requires('settings.manage')
  @Operation('Read an API key’s details', ApiKeyDto)
  async get(@Id('API key') id: number) {
    return present(ApiKeyDto, await this.keys.get(id));
  }

  @Delete(':id')
  @Requires('settings.manage')
  @Operation('Revoke an API key, at once', IdDto)
  revoke(@Id('API key') id: number, @CurrentStaff() staff: StaffActor) {
    return this.keys.revoke(id, staff);
  }
}
