import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager, In } from 'typeorm';
import { Public } from '../../../core/access/access.js';
import { Requires } from '../../../core/access/requires.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { FilesService } from '../../../platform/files/files.service.js';
import { present } from '../../../platform/http/dto.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { Operation } from '../../../platform/http/operation.js';
import { Upload, UploadedBytes } from '../../../platform/http/upload.js';
import { LIMITS } from '../../../shared/limits.js';
import { ProposalSeal } from '../entities/proposal-seal.entity.js';
import { ProposalReader } from '../proposal-reader.js';
import { SealKeeper } from './seal-keeper.js';
import { SealCertificateDto, VerdictDto } from './seal.dto.js';

@ApiTags('Sealed agreements')
@Controller('api')
export class SealController {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly keeper: SealKeeper,
    private readonly reader: ProposalReader,
    private readonly settings: SettingsService,
  ) {}

  @Post('verify')
  @Public()
  @Upload(LIMITS.verifyMegabytes)
  @Operation('Check whether a PDF is, unchanged, one that this agency sealed', VerdictDto, {
    description: 'The file is not kept. The response tells nothing that is not printed in it.',
  })
  async verify(@UploadedBytes() bytes: Buffer): Promise<VerdictDto> {
    if (!bytes.subarray(0, 1_024).includes('%PDF-')) {
      throw new FieldErrors({ file: 'That file is not a PDF' });
    }
    const fileId = In(await this.files.matching(bytes));
    const seal = await this.db.findOneBy(ProposalSeal, { fileId });
    if (!seal?.sealedAt) return { isSealed: false, agreement: null };

    const { id, document, signature } = await this.reader.readSigned(this.db, seal.proposalId);
    return {
      isSealed: true,
      agreement: {
        id,
        agencyName: document.agency.name,
        clientName: document.clientName,
        signerName: signature.signerName,
        signedAt: signature.signedAt,
        sealedAt: seal.sealedAt,
        timeZone: document.agency.timeZone,
      },
    };
  }

  @Get('admin/seal-certificate')
  @Requires('settings.manage')
  @Operation('Read the certificate that seals signed agreements', SealCertificateDto)
  async certificate() {
    const { tradingName } = await this.settings.get('business');
    return present(SealCertificateDto, (await this.keeper.load())(tradingName));
  }
}
