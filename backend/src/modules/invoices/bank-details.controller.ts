import { Body, Controller, Get, Put, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { ClosedToKeys, CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { BankDetailsDto } from '../../core/settings/bank.dto.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { Satisfies, TextField, UpdatedAtField } from '../../platform/http/fields.js';
import { Operation } from '../../platform/http/operation.js';
import { CurrentPasswordDto } from '../auth/auth.dto.js';
import { SignInService, THROTTLED } from '../auth/sign-in.service.js';
import { BankDetailsService } from './bank-details.service.js';

const digitsOf = (text: string) => text.replace(/[ -]/g, '');

class ChangeBankDetailsDto extends CurrentPasswordDto {
  @TextField('Firstday Hiring Pty Ltd') accountName: string;

  @Satisfies((text: string) => /^\d{6}$/.test(digitsOf(text)), 'must be 6 digits')
  @TextField('000-000')
  bsb: string;

  @Satisfies((text: string) => /^\d{4,10}$/.test(digitsOf(text)), 'must be 4 to 10 digits')
  @TextField('12345678')
  accountNumber: string;

  @UpdatedAtField() updatedAt?: string;
}

@ApiTags('Settings')
@Controller('api/admin/settings/bank')
@ClosedToKeys()
export class BankDetailsController {
  constructor(
    private readonly bank: BankDetailsService,
    private readonly signIn: SignInService,
  ) {}

  @Get()
  @Requires('invoices.manage')
  @Operation('Read the bank details that go on invoices', BankDetailsDto)
  read(): Promise<BankDetailsDto> {
    return this.bank.read();
  }

  @Put()
  @Requires('settings.manage')
  @Operation('Change the bank details', BankDetailsDto, {
    description: 'Takes your password. The change is recorded, and mailed to all staff.',
    errors: { 409: STALE_EDIT, ...THROTTLED },
  })
  async change(
    @Req() request: Request,
    @CurrentStaff() staff: StaffActor,
    @Body() body: ChangeBankDetailsDto,
  ) {
    await this.signIn.withPassword(request, staff, body, () => Promise.resolve());
    const { accountName, updatedAt } = body;
    const bsb = digitsOf(body.bsb).replace(/^.../, '$&-');
    const accountNumber = digitsOf(body.accountNumber);
    return this.bank.change({ accountName, bsb, accountNumber, updatedAt }, staff);
  }
}
