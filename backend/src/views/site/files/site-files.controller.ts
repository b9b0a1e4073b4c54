import { Controller, Delete, Get, Param, Post, Put, Res, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { CurrentStaff, Public } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import { Operation } from '../../../platform/http/operation.js';
import { Upload, UploadedBytes } from '../../../platform/http/upload.js';
import { LIMITS } from '../../../shared/limits.js';
import { SiteFilesService } from './site-files.service.js';

class PhotoDto {
  @ResponseField('/api/site-photos/9f86…') photoUrl: string;
}

class GuideDto {
  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'Null while the built-in guide is served.',
  })
  uploadedAt: Date | null;
}

@ApiTags('Public site')
@Controller('api')
export class SiteFilesController {
  constructor(private readonly files: SiteFilesService) {}

  @Get('download-guide')
  @Public()
  @Operation('Download the hiring guide', 'application/pdf')
  async download() {
    return new StreamableFile(await this.files.guide(), {
      type: 'application/pdf',
      disposition: 'inline; filename="hiring-guide.pdf"',
    });
  }

  @Get('admin/guide')
  @Requires('settings.manage')
  @Operation('Learn which guide is served', GuideDto)
  async guide(): Promise<GuideDto> {
    return { uploadedAt: await this.files.guideUploadedAt() };
  }

  @Put('admin/guide')
  @Requires('settings.manage')
  @Upload(LIMITS.guideMegabytes)
  @Operation('Upload a guide, to be served in place of the built-in one', GuideDto)
  async replaceGuide(@UploadedBytes() bytes: Buffer, @CurrentStaff() staff: StaffActor) {
    await this.files.replaceGuide(bytes, staff);
    return this.guide();
  }

  @Delete('admin/guide')
  @Requires('settings.manage')
  @Operation('Go back to the built-in guide', GuideDto)
  async restoreGuide(@CurrentStaff() staff: StaffActor) {
    await this.files.restoreGuide(staff);
    return this.guide();
  }

  @Post('admin/site-photos')
  @Requires('settings.manage')
  @Upload(LIMITS.photoMegabytes)
  @Operation("Upload a founder's photo", PhotoDto, { status: 201 })
  async addPhoto(@UploadedBytes() bytes: Buffer): Promise<PhotoDto> {
    return { photoUrl: await this.files.addPhoto(bytes) };
  }

  @Get('site-photos/:key')
  @Public()
  @Operation("Read a founder's photo", 'image/*')
  async photo(@Param('key') key: string, @Res({ passthrough: true }) response: Response) {
    const { bytes, contentType } = await this.files.photo(key);
    response.set('Cache-Control', 'public, max-age=31536000, immutable');
    return new StreamableFile(bytes, { type: contentType });
  }
}
