import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../../../core/access/access.js';
import { Requires } from '../../../core/access/requires.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { present } from '../../../platform/http/dto.js';
import { Operation } from '../../../platform/http/operation.js';
import { Upload, UploadedBytes } from '../../../platform/http/upload.js';
import { LIMITS } from '../../../shared/limits.js';
import { SealKeeper } from './seal-keeper.js';
import { SealCertificateDto, VerdictDto } from './seal.dto.js';
import { VerifyingService } from './verifying.service.js';

@ApiTags('Sealed agreements')
@Controller('api')
export class SealController {
  constructor(
    private readonly keeper: SealKeeper,

    private readonly settings: SettingsService,
    private readonly verifying: VerifyingService,
  ) {}

  @Post('verify')
  @Public()
  @Upload(LIMITS.verifyMegabytes)
  @Operation('Check whether a PDF is, unchanged, one that this agency sealed', VerdictDto, {
    description: 'The file is not kept. The response tells nothing that is not printed in it.',
  })
  verify(@UploadedBytes() bytes: Buffer): Promise<VerdictDto> {
    return this.verifying.verify(bytes);
  }

  @Get('admin/seal-certificate')
  @Requires('settings.manage')
  @Operation('Read the certificate that seals signed agreements', SealCertificateDto)
  async certificate() {
    const { tradingName } = await this.settings.get('business');
    return present(SealCertificateDto, (await this.keeper.load())(tradingName));
  }
}
