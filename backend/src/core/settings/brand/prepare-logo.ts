import { FieldErrors } from '../../../platform/http/errors.js';
import { cropped, fitted, type Picture } from '../../../platform/images/picture.js';
import { readPng, UnreadablePng, writePng } from '../../../platform/images/png.js';
import { LIMITS } from '../../../shared/limits.js';

/** Sharp in print, and small enough for every page, mail and PDF to carry. */
const KEPT = { width: 800, height: 240 };
const SMALLEST = 32;
const MOST_ELONGATED = 15;

const refusal = (file: string) => new FieldErrors({ file });

/** Whatever was sent, what is kept is a plain 8-bit PNG written here, so every reader can draw it. */
export function prepareLogo(upload: Buffer) {
  const picture = read(upload);
  const wasOnWhite = clearWhiteBackground(picture);
  const box = inkOf(picture);
  if (!box) throw refusal('This picture is blank');
  const [long, short] = [Math.max(box.width, box.height), Math.min(box.width, box.height)];
  if (long < SMALLEST)
    throw refusal(`The logo must be at least ${SMALLEST} pixels wide or high, without its margins`);
  if (long > short * MOST_ELONGATED)
    throw refusal(`One side of the logo can be at most ${MOST_ELONGATED} times the other`);
  const logo = fitted(cropped(picture, box), Math.min(KEPT.width, box.width), KEPT.height);
  const { width, height } = logo;
  return { bytes: writePng(logo), width, height, isLight: !wasOnWhite && isLight(logo) };
}

function read(upload: Buffer): Picture {
  try {
    return readPng(upload, LIMITS.logoPixels);
  } catch (error) {
    throw error instanceof UnreadablePng ? refusal(error.message) : error;
  }
}

/** A JPEG's white would otherwise show as a box on the tinted pages. */
function clearWhiteBackground({ width, height, data }: Picture): boolean {
  const isWhite = (pixel: number) =>
    [0, 1, 2, 3].every((channel) => (data[pixel * 4 + channel] ?? 0) >= 240);
  const pixels = width * height;
  if (![0, width - 1, pixels - width, pixels - 1].every(isWhite)) return false;
  for (let pixel = 0; pixel < pixels; pixel++) if (isWhite(pixel)) data[pixel * 4 + 3] = 0;
  return true;
}

/** The box around all that can be seen. */
function inkOf({ width, height, data }: Picture) {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < 16) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** Much of it is nearly white, which a light page would lose, and hardly any of it is dark. */
function isLight({ data }: Picture): boolean {
  let [seen, pale, dark] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    if (alpha < 128) continue;
    const luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    seen++;
    if (luma > 215) pale++;
    else if (luma < 110) dark++;
  }
  return seen < 0.9 * (data.length / 4) && pale > 0.3 * seen && dark < 0.1 * seen;
}
