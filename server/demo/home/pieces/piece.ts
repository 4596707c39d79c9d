import type { Vec } from '../drawing/geometry.ts';
import type { Part } from '../drawing/part.ts';

export type Listing = {
  title: string;
  description: string;
  askingCents: number;
  retailCents: number;
  condition: 'poor' | 'fair' | 'good' | 'very_good' | 'excellent';
  weightPounds: number;
  flaws: string | null;
};

/** Something for sale. It is modelled in inches, so its measurements come from its parts. */
export type Piece = {
  listing: Listing;
  build: () => Part[];
  /** The point on the piece that carries its hotspot. */
  spot: Vec;
  shown?: 'standing' | 'hung' | 'laid';
};
