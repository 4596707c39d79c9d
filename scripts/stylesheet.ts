import postcss, { type Container, type Rule } from 'postcss';
import type { StyleRule } from '#server/http/pages/critical-css.ts';

const GROUPING_RULES = ['layer', 'media', 'supports', 'container'];
const MANTINE_CLASS = /\bm_[\da-f]+\b/g;

/** Drops Mantine's rules for the dark scheme, and for the components that no script holds. */
export function trimStylesheet(css: string, scripts: string): string {
  const bundled = new Set(scripts.match(MANTINE_CLASS));
  const canAppear = (name: string) => !name.startsWith('m_') || bundled.has(name);

  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    if (!classesNeeded(rule).some((names) => names.every(canAppear))) rule.remove();
  });
  return sheet.toString();
}

/** Takes a minified stylesheet apart, so that the server can pick rules without parsing CSS. */
export function splitStylesheet(css: string): StyleRule[] {
  return rulesIn(postcss.parse(css));
}

function rulesIn(container: Container): StyleRule[] {
  return (container.nodes ?? []).flatMap((node): StyleRule[] => {
    if (node.type === 'rule') return [{ css: node.toString(), needs: classesNeeded(node) }];
    if (node.type !== 'atrule') return [];
    if (!node.nodes) return [{ css: `${node.toString()};`, needs: [[]] }];
    if (!GROUPING_RULES.includes(node.name)) return [{ css: node.toString(), needs: [[]] }];

    return rulesIn(node).map((rule) => ({
      ...rule,
      css: `@${node.name} ${node.params}{${rule.css}}`,
    }));
  });
}

function classesNeeded(rule: Rule): string[][] {
  return rule.selectors
    .filter((selector) => !selector.includes('color-scheme=dark'))
    .map((selector) => [...withoutOptionalParts(selector).matchAll(/\.([a-z_][\w-]*)/gi)])
    .map((matches) => matches.map(([, name = '']) => name));
}

/** A class inside `:not()` or a list such as `:is(.a, .b)` need not be on the page. */
function withoutOptionalParts(selector: string): string {
  const simpler = selector.replace(/:where\(([^(),]*)\)|\([^()]*\)|\[[^\]]*\]/g, '$1');
  return simpler === selector ? selector : withoutOptionalParts(simpler);
}
