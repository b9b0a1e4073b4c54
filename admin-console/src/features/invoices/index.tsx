import { InvoiceList } from './InvoiceList';
import { InvoiceShow } from './InvoiceShow';

export const invoices = { name: 'invoices', list: InvoiceList, show: InvoiceShow };
