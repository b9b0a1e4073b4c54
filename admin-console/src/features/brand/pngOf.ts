import { LIMITS } from '@firstday/backend/limits';

/** Even as noise, a square of this side is within the API's limit on bytes. */
const SIDE = 1_500;

/** As an image, an SVG can run no script and load nothing. The content policy allows `data:`. */
async function drawingOf(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await file.text())}`;
  await image.decode();
  return image;
}

async function redraw(file: File): Promise<Blob> {
  const isSvg = file.type === 'image/svg+xml';
  const image = await (isSvg ? drawingOf(file) : createImageBitmap(file));
  const scale = Math.min(SIDE / Math.max(image.width, image.height), isSvg ? Infinity : 1);
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  const context = canvas.getContext('2d');
  if (context) {
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  return canvas.convertToBlob({ type: 'image/png' });
}

/** The browser reads every kind of picture, upright and in its true colours. The API takes one. */
export async function pngOf(file: File): Promise<Blob> {
  if (file.size > LIMITS.logoMegabytes * 1_000_000)
    throw new Error(`That file is larger than the limit of ${LIMITS.logoMegabytes} MB.`);
  return redraw(file).catch(() => {
    throw new Error(
      'That file could not be read as a picture. Save it again as a PNG, JPEG, WebP or SVG.',
    );
  });
}
