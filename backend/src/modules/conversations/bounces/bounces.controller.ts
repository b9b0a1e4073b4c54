import { Controller, Delete, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Requires } from '../../../core/access/requires.js';
import { cleanEmail } from '../../../platform/email-address.js';
import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../../platform/http/dto.js';
import { TextField } from '../../../platform/http/fields.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { BouncesService } from './bounces.service.js';

class AddressesDto {
  @TextField('jo@example.com', { long: true, description: 'Separated by commas.' })
  addresses: string;
}

class BounceDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('jo@example.com') address: string;
  @ResponseField('550 5.1.1 No such user') reason: string;
}

@ApiTags('Conversations')
@Controller('api/admin/bounces')
export class BouncesController {
  constructor(private readonly bounces: BouncesService) {}

  @Get()
  @Requires('console.use')
  @Operation('Find which of these addresses have bounced', [BounceDto])
  async list(@Query() { addresses }: AddressesDto) {
    const found = await this.bounces.list(addresses.split(',').map(cleanEmail));
    return found.map((one) => present(BounceDto, one));
  }

  @Delete(':id')
  @Requires('console.use')
  @Operation('Say that a bounced address works again', IdDto)
  clear(@Id('bounce') id: number) {
    return this.bounces.clear(id);
  }
}
