import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { FilesService } from '../../../platform/files/files.service.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { ProposalSeal } from '../entities/proposal-seal.entity.js';
import { ProposalReader } from '../proposal-reader.js';
import { VerdictDto } from './seal.dto.js';

@Injectable()
export class VerifyingService {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly reader: ProposalReader,
  ) {}

  async verify(bytes: Buffer): Promise<VerdictDto> {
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
}
