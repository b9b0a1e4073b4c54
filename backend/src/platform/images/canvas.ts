import { bytesOf } from '../../shared/colour-maths.js';
import { type FontName, loadFont } from '../pdf/fonts.js';
import { glyphsOf, inDrawnOrder, runsOf, widthInEms } from '../pdf/runs.js';
import { blankPicture, type Picture } from './picture.js';

export type Point = [x: number, y: number];

/** How often each row of pixels is sampled, to smooth edges. */
const SAMPLES = 4;

export const widthOfText = (text: string, font: FontName, size: number): number =>
  runsOf(text, font).reduce((width, run) => width + widthInEms(run) * size, 0);

/** Flat shapes and lines of text on an opaque picture. It spares the server a native library. */
export class Canvas {
  readonly picture: Picture;

  constructor(width: number, height: number, colour: string) {
    this.picture = blankPicture(width, height);
    this.picture.data.fill(Buffer.from([...bytesOf(colour), 255]));
  }

  /** With a radius of half its side, a square is a circle. */
  box(left: number, top: number, width: number, height: number, colour: string, radius = 0): void {
    const [near, far] = [left + radius, left + width - radius];
    const [high, low] = [top + radius, top + height - radius];
    const centres: Point[] = [
      [far, low],
      [near, low],
      [near, high],
      [far, high],
    ];
    const outline = centres.flatMap(([x, y], corner) =>
      Array.from({ length: 33 }, (_, step): Point => {
        const angle = ((corner + step / 32) * Math.PI) / 2;
        return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      }),
    );
    this.fill([outline], colour);
  }

  text(
    text: string,
    left: number,
    baseline: number,
    style: { font: FontName; size: number; colour: string },
  ): void {
    for (const run of inDrawnOrder(runsOf(text, style.font))) {
      const scale = style.size / loadFont(run.font).font.unitsPerEm;
      const { glyphs, positions } = glyphsOf(run);
      positions.forEach(({ xAdvance, xOffset, yOffset }, at) => {
        const place = ([x, y]: Point): Point => [
          left + (x + xOffset) * scale,
          baseline - (y + yOffset) * scale,
        ];
        const outlines = outlinesOf(glyphs[at]?.path.commands ?? []);
        this.fill(
          outlines.map((outline) => outline.map(place)),
          style.colour,
        );
        left += xAdvance * scale;
      });
    }
  }

  draw({ width, height, data }: Picture, left: number, top: number): void {
    for (let pixel = 0; pixel < width * height; pixel++) {
      const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(pixel * 4, pixel * 4 + 4);
      this.blend(
        left + (pixel % width),
        top + Math.floor(pixel / width),
        [red, green, blue],
        alpha / 255,
      );
    }
  }

  /** By the non-zero winding rule, which is a font's. */
  private fill(outlines: Point[][], colour: string) {
    const rgb = bytesOf(colour);
    const edges = outlines.flatMap((points) =>
      points.map((from, at) => [from, points[(at + 1) % points.length] ?? from] as const),
    );
    const heights = edges.map(([[, y]]) => y);
    const bottom = Math.max(...heights);
    for (let row = Math.floor(Math.min(...heights)); row < bottom; row++) {
      const cover = new Map<number, number>();
      for (let sample = 0; sample < SAMPLES; sample++) {
        const y = row + (sample + 0.5) / SAMPLES;
        const crossings = edges
          .filter(([from, to]) => from[1] <= y !== to[1] <= y)
          .map(([[x1, y1], [x2, y2]]) => ({
            x: x1 + ((y - y1) * (x2 - x1)) / (y2 - y1),
            turn: Math.sign(y2 - y1),
          }))
          .sort((a, b) => a.x - b.x);
        let [winding, start] = [0, 0];
        for (const { x: end, turn } of crossings) {
          for (let x = Math.floor(start); winding !== 0 && x < end; x++)
            cover.set(x, (cover.get(x) ?? 0) + Math.min(end, x + 1) - Math.max(start, x));
          [winding, start] = [winding + turn, end];
        }
      }
      for (const [x, covered] of cover) this.blend(x, row, rgb, covered / SAMPLES);
    }
  }

  private blend(x: number, y: number, rgb: number[], alpha: number) {
    const { width, height, data } = this.picture;
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    rgb.forEach((value, channel) => {
      const at = (y * width + x) * 4 + channel;
      data[at] = Math.round(value * alpha + (data[at] ?? 0) * (1 - alpha));
    });
  }
}

/** A TrueType glyph's curves, which are all quadratic, as short straight lines. */
function outlinesOf(commands: { command: string; args: number[] }[]): Point[][] {
  const outlines: Point[][] = [];
  for (const { command, args } of commands) {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = args;
    const outline = outlines.at(-1) ?? [];
    const [x0, y0] = outline.at(-1) ?? [0, 0];
    if (command === 'moveTo') outlines.push([[x1, y1]]);
    else if (command === 'lineTo') outline.push([x1, y1]);
    else if (command === 'quadraticCurveTo') {
      for (const t of [0.25, 0.5, 0.75, 1]) {
        const [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t ** 2];
        outline.push([a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2]);
      }
    }
  }
  return outlines;
}
