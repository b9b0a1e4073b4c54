/** Draws a PDF with pdf.js, as browsers' own viewers do not work inside a page on a phone. */
import type * as PdfJs from 'unpdf/pdfjs';
import pdfJsUrl from 'unpdf/pdfjs?url';

/** In pixels. A page is drawn before it is known where it will go, and is then scaled to fit. */
const MOST = { width: 1_500, height: 4_000 };
/** The widest that a page is shown. Dots beyond the screen's own would only take longer to draw. */
const SHOWN_WIDTH = 1_000;
const TIME_LIMIT = 30_000;

// The one file is both the library and its worker, so it is downloaded once.
const loadLibrary = () => import(/* @vite-ignore */ pdfJsUrl) as Promise<typeof PdfJs>;

let shared: { thread: Worker; worker: PdfJs.PDFWorker } | undefined;

function startWorker({ PDFWorker }: typeof PdfJs) {
  const thread = new Worker(pdfJsUrl, { type: 'module' });
  return { thread, worker: PDFWorker.create({ port: thread, verbosity: 0 }) };
}

/** Returns the first pages, each a picture under its selectable text, and how many there are. */
export async function drawPdf(file: Blob, mostPages: number, signal: AbortSignal) {
  const [pdfJs, data] = await Promise.all([loadLibrary(), file.arrayBuffer()]);
  const { thread, worker } = (shared ??= startWorker(pdfJs));
  const loading = pdfJs.getDocument({ data, worker, verbosity: 0, isEvalSupported: false });

  async function draw() {
    const pdf = await loading.promise;
    const pages: HTMLElement[] = [];
    while (pages.length < Math.min(pdf.numPages, mostPages)) {
      signal.throwIfAborted();
      pages.push(await drawPage(pdfJs, await pdf.getPage(pages.length + 1)));
    }
    return { pages, total: pdf.numPages };
  }

  let timer: number | undefined;
  // A file that keeps the worker busy would hold up every resume after it.
  const timeOut = new Promise<never>((_, reject) => {
    timer = window.setTimeout(() => {
      thread.terminate();
      if (shared?.thread === thread) shared = undefined;
      reject(new Error('Drawing it took too long.'));
    }, TIME_LIMIT);
  });
  try {
    return await Promise.race([draw(), timeOut]);
  } finally {
    clearTimeout(timer);
    void loading.destroy();
  }
}

async function drawPage({ TextLayer }: typeof PdfJs, page: PdfJs.PDFPageProxy) {
  const natural = page.getViewport({ scale: 1 });
  const width = Math.min(MOST.width, SHOWN_WIDTH * Math.max(1, devicePixelRatio));
  const scale = Math.min(width / natural.width, MOST.height / natural.height);
  const viewport = page.getViewport({ scale });
  const canvas = document.createElement('canvas');
  canvas.width = viewport.width;
  canvas.height = viewport.height;
  const container = document.createElement('div');
  const text = new TextLayer({ textContentSource: page.streamTextContent(), container, viewport });
  await Promise.all([page.render({ canvas, viewport }).promise, text.render()]);
  // A canvas only notes what is drawn until its dots are needed, which would be as the page is shown.
  canvas.getContext('2d')?.getImageData(0, 0, 1, 1);

  const sheet = document.createElement('div');
  sheet.dataset.pageWidth = String(natural.width / page.userUnit);
  sheet.append(canvas, container);
  return sheet;
}
