export const palette = {
  chalk: '#f6f0e4',
  linen: '#e9dec9',
  oat: '#d6c5a8',
  plaster: '#e3d5bf',
  blush: '#d9b49b',
  clay: '#b9663f',
  rust: '#9a4a2c',
  cognac: '#ad6a38',
  ochre: '#cf9a42',
  brass: '#bf9648',
  sage: '#a9b197',
  olive: '#75814f',
  moss: '#4c6b41',
  forest: '#335c49',
  mist: '#b3c0bb',
  slate: '#5f7a7c',
  ink: '#2e2b27',
  oak: '#cda06a',
  teak: '#a66d3f',
  walnut: '#7a4e31',
  cane: '#dfc08a',
  shadow: '#2f1d10',
  sunlight: '#fff0cd',
} as const;

/** Lightens (up to 1) or darkens (down to -1) a colour, warmly, as daylight does indoors. */
export function tone(color: string, amount: number): string {
  return amount < 0 ? mix(color, '#21130c', -amount) : mix(color, '#fff4da', amount);
}

/** From 0 to 1, judged by the green channel, which the eye weighs most. */
export function lightness(color: string): number {
  return parseInt(color.slice(3, 5), 16) / 255;
}

export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((index) => {
    const start = parseInt(from.slice(index, index + 2), 16);
    const end = parseInt(to.slice(index, index + 2), 16);
    return Math.round(start + (end - start) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
