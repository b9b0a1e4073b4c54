export const formatAbn = (text: string): string =>
  text.replaceAll(' ', '').replace(/^(\d{2})(\d{3})(\d{3})(\d{3})$/, '$1 $2 $3 $4');

interface NamedClient {
  clientName: string;
  clientLegalName?: string;
  clientAbn?: string;
}

/** The lines by which a proposal names its client, wherever it is drawn. */
export const clientLinesOf = ({
  clientName,
  clientLegalName,
  clientAbn,
}: NamedClient): [string, ...string[]] => [
  clientLegalName ?? clientName,
  ...(clientLegalName && clientLegalName !== clientName ? [`Trading as ${clientName}`] : []),
  ...(clientAbn ? [`ABN ${clientAbn}`] : []),
];
