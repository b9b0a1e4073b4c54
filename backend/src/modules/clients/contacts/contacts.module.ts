import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MailModule } from '../../../core/mail/mail.module.js';
import { TokensModule } from '../../../core/tokens/tokens.module.js';
import { ClientsModule } from '../clients.module.js';
import { PortalContact, PortalSession } from './contact.entities.js';
import { ContactsController } from './contacts.controller.js';
import { ContactsService } from './contacts.service.js';
import { PortalLinksService } from './portal-links.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([PortalContact, PortalSession]),

    ClientsModule,
    MailModule,
    TokensModule,
  ],
  controllers: [ContactsController],
  providers: [ContactsService, PortalLinksService],
  exports: [ContactsService, PortalLinksService],
})
export class ContactsModule {}
