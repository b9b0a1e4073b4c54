import { Body, Controller, Delete, Get, Patch, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Once, type RunOnce } from '../../core/requests/once.js';
import { AssignDto } from '../../core/staff/owned.dto.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { BulkDto, BulkResultDto } from '../../platform/http/bulk.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import {
  BulkClientEditDto,
  ClientDto,
  CreateClientDto,
  RolePricingDto,
  toClientDto,
  UpdateClientDto,
} from './client.dto.js';
import { CLIENT_LIST } from './clients.list.js';
import { ClientsService, hasSignedProposal } from './clients.service.js';

const HAS_SIGNED = hasSignedProposal('Sunward Solar');
const EDIT = { errors: { 409: STALE_EDIT } };

@ApiTags('Clients')
@Controller('api')
export class ClientsController {
  constructor(private readonly clients: ClientsService) {}

  @Get('admin/client-companies')
  @Requires('clients.manage')
  @ListOperation('List clients', ClientDto, CLIENT_LIST)
  async list(@Listing(CLIENT_LIST) query: ListQuery) {
    return (await this.clients.list(query)).map(toClientDto);
  }

  @Get('admin/client-companies/:id')
  @Requires('clients.manage')
  @Operation('Read a client', ClientDto)
  async get(@Id('client') id: number) {
    return toClientDto(await this.clients.get(id));
  }

  @Post('admin/client-companies')
  @Requires('clients.manage')
  @Operation('Add a client', ClientDto, { status: 201 })
  async create(
    @Body() body: CreateClientDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return toClientDto(
      await once(
        (db) => this.clients.create(body, staff, db),
        (id) => this.clients.get(id),
      ),
    );
  }

  @Put('admin/client-companies/:id')
  @Requires('clients.manage')
  @Operation('Edit a client, or add a note', ClientDto, EDIT)
  async update(
    @Id('client') id: number,
    @Body() body: UpdateClientDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toClientDto(await this.clients.update(id, body, staff));
  }

  @Put('clients/:id/assign')
  @Requires('clients.manage')
  @Operation('Assign a client to a staff member', ClientDto, EDIT)
  async assign(
    @Id('client') id: number,
    @Body() body: AssignDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toClientDto(await this.clients.update(id, body, staff));
  }

  @Patch('client-companies/:id/role-pricing')
  @Requires('clients.manage')
  @Operation("Set the role and price that pre-fill a client's proposals", ClientDto, EDIT)
  async setRolePricing(
    @Id('client') id: number,
    @Body() body: RolePricingDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toClientDto(await this.clients.update(id, body, staff));
  }

  @Delete('admin/client-companies/:id')
  @Requires('clients.delete')
  @Operation('Delete a client with its roles, unsigned proposals and history', IdDto, {
    errors: { 409: HAS_SIGNED },
  })
  remove(@Id('client') id: number, @CurrentStaff() staff: StaffActor) {
    return this.clients.remove(id, staff);
  }

  @Post('admin/client-companies/bulk-edit')
  @Requires('clients.manage')
  @Operation(
    'Set the status, owner or tags of several clients: all of them, or none',
    BulkResultDto,
  )
  updateMany(@Body() body: BulkClientEditDto, @CurrentStaff() staff: StaffActor) {
    return this.clients.updateMany(body, staff);
  }

  @Post('admin/client-companies/bulk-delete')
  @Requires('clients.delete')
  @Operation('Delete several clients: all of them, or none', BulkResultDto, {
    errors: { 409: HAS_SIGNED },
  })
  removeMany(@Body() { ids }: BulkDto, @CurrentStaff() staff: StaffActor) {
    return this.clients.removeMany(ids, staff);
  }
}
