import { Body, Controller, Get, Put, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { EntityManager } from 'typeorm';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { labelled } from '../../../core/activity/describe-changes.js';
import { BankDetailsDto } from '../../../core/settings/bank.dto.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { STALE_EDIT } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { Satisfies, TextField, UpdatedAtField } from '../../../platform/http/fields.js';
import { Operation } from '../../../platform/http/operation.js';
import { AlertsService } from '../../alerts/alerts.service.js';
import { CurrentPasswordDto } from '../../auth/auth.dto.js';
import { SignInService, THROTTLED } from '../../auth/sign-in.service.js';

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
export class BankDetailsController {
  constructor(
    private readonly db: EntityManager,
    private readonly alerts: AlertsService,
    private readonly settings: SettingsService,
    private readonly signIn: SignInService,
  ) {}

  @Get()
  @Operation('Read the bank details that go on invoices', BankDetailsDto)
  read(): Promise<BankDetailsDto> {
    return this.settings.get('bank');
  }

  @Put()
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
    return inTransaction(this.db, async (tx) => {
      const before = await this.settings.get('bank', tx);
      const after = await this.settings.update(
        'bank',
        { accountName, bsb, accountNumber, updatedAt },
        staff,
        tx,
      );
      if (after.updatedAt > before.updatedAt) {
        await this.alerts.raise(tx, {
          alertType: 'bank_changed',
          message: `${staff.name} changed the bank details on new invoices. Check them if you did not expect this.`,
          facts: labelled({
            'Account name': accountName,
            Now: `${bsb} ${accountNumber}`,
            Before: before.bsb && `${before.bsb} ${before.accountNumber ?? ''}`,
          }),
        });
      }
      return after;
    });
  }
}
