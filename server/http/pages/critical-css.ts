/** A style rule, wrapped in its at-rules, and for each of its selectors the classes it needs. */
export interface StyleRule {
  css: string;
  needs: string[][];
}

/** The rules that can apply to this markup, in their order. */
export function criticalCss(rules: StyleRule[], html: string): string {
  const classes = new Set(
    [...html.matchAll(/ class="([^"]*)"/g)].flatMap(([, names = '']) => names.split(' ')),
  );
  return rules
    .filter(({ needs }) => needs.some((names) => names.every((name) => classes.has(name))))
    .map(({ css }) => css)
    .join('');
}
