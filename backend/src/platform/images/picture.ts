/** Rows of 8-bit red, green, blue and alpha. */
export interface Picture {
  width: number;
  height: number;
  data: Buffer;
}

export const blankPicture = (width: number, height: number): Picture => ({
  width,
  height,
  data: Buffer.alloc(width * height * 4),
});

export function cropped(
  picture: Picture,
  { left, top, width, height }: Record<'left' | 'top' | 'width' | 'height', number>,
): Picture {
  const part = blankPicture(width, height);
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * picture.width + left) * 4;
    picture.data.copy(part.data, y * width * 4, start, start + width * 4);
  }
  return part;
}

/** As large as fits. Each new pixel is the average of the area that it covers. */
export function fitted(picture: Picture, mostWidth: number, mostHeight: number): Picture {
  const scale = Math.min(mostWidth / picture.width, mostHeight / picture.height);
  const side = (pixels: number) => Math.max(Math.round(pixels * scale), 1);
  const result = blankPicture(side(picture.width), side(picture.height));
  const columns = sharesOf(picture.width, result.width);
  const { data } = picture;
  sharesOf(picture.height, result.height).forEach((rowShares, y) => {
    columns.forEach((columnShares, x) => {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (const [row, down] of rowShares) {
        for (const [column, across] of columnShares) {
          const at = (row * picture.width + column) * 4;
          // By alpha too, or the colour of what cannot be seen would bleed into the edges.
          const weight = down * across * (data[at + 3] ?? 0);
          red += weight * (data[at] ?? 0);
          green += weight * (data[at + 1] ?? 0);
          blue += weight * (data[at + 2] ?? 0);
          alpha += weight;
        }
      }
      if (alpha === 0) return;
      const pixel = [red / alpha, green / alpha, blue / alpha, alpha].map(Math.round);
      result.data.set(pixel, (y * result.width + x) * 4);
    });
  });
  return result;
}

/** For each new pixel of a side, the old ones under it and their shares of it. */
function sharesOf(from: number, to: number): [pixel: number, share: number][][] {
  return Array.from({ length: to }, (_, at) => {
    const [start, end] = [(at * from) / to, ((at + 1) * from) / to];
    return Array.from({ length: Math.ceil(end) - Math.floor(start) }, (_, offset) => {
      const pixel = Math.floor(start) + offset;
      return [pixel, (Math.min(end, pixel + 1) - Math.max(start, pixel)) / (end - start)];
    });
  });
}
