// A translator swaps the page's text nodes for its own, most often `<font>` elements. React goes on
// changing the nodes that it made, so an amount goes stale, and it throws when it removes one.
// Here an element gets React's nodes back just before React changes any of them. The translator
// then sees new text, and translates it afresh.

/** React's children of each translated element, in React's order. */
const originalChildren = new WeakMap<Node, Node[]>();
const originalWords = new WeakMap<Text, string>();
const lastParent = new WeakMap<Node, Node>();

let observer: MutationObserver;
let hasSeenFont = false;
/** A translation site's script calls the same methods as React. It adds its font first. */
let isScriptSwapping = false;

/** Call it once, before React starts. */
export function surviveTranslation(): void {
  hasSeenFont = document.querySelector('font') !== null;
  observer = new MutationObserver((records) => {
    isScriptSwapping = false;
    remember(records);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });

  const { appendChild, insertBefore, removeChild } = Node.prototype;
  Object.assign(Node.prototype, {
    appendChild(this: Node, child: Node) {
      return changeChild(this, child, () => appendChild.call(this, child));
    },
    insertBefore(this: Node, child: Node, next: Node | null) {
      return changeChild(this, child, () => insertBefore.call(this, child, next));
    },
    removeChild(this: Node, child: Node) {
      if (isScriptSwapping && child instanceof Text && child.parentNode === this)
        return removeChild.call(this, child);
      return changeChild(this, child, () => removeChild.call(this, child));
    },
  });
  Object.defineProperty(Text.prototype, 'nodeValue', {
    configurable: true,
    get(this: Text) {
      return this.data;
    },
    set(this: Text, words: string | null) {
      changeChild(null, this, () => (this.data = words ?? ''));
    },
  });
}

export function wasTranslated(): boolean {
  remember(observer.takeRecords());
  return hasSeenFont;
}

function changeChild<Result>(parent: Node | null, child: Node, change: () => Result): Result {
  isScriptSwapping ||= isFont(child) && document.contains(parent);
  if (!isReacts(child)) return change();

  remember(observer.takeRecords());
  const element = parent ?? lastParent.get(child);
  if (element) untranslate(element);
  const result = change();
  // With React's own changes dropped, what the observer reports is someone else's.
  observer.takeRecords();
  return result;
}

function remember(records: MutationRecord[]): void {
  for (const { type, target, oldValue, addedNodes, removedNodes } of records) {
    hasSeenFont ||= [...addedNodes].some(isFont);
    if (type === 'childList') {
      if ([...removedNodes].some(isReactsText)) rememberChildren(target, records);
    } else if (isReactsText(target)) {
      if (!originalWords.has(target)) originalWords.set(target, oldValue ?? '');
      if (target.parentNode) rememberChildren(target.parentNode, records);
    }
  }
}

/** Plays the records backwards, to the children that the element had before them. */
function rememberChildren(element: Node, records: MutationRecord[]): void {
  if (originalChildren.has(element)) return;

  let children: Node[] = [...element.childNodes];
  for (const record of records.filter(({ target }) => target === element).toReversed()) {
    const added = new Set(record.addedNodes);
    children = children.filter((child) => !added.has(child));
    const place = children.findIndex((child) => child === record.previousSibling) + 1;
    children.splice(place, 0, ...record.removedNodes);
  }
  const originals = children.filter(isReacts);
  originalChildren.set(element, originals);
  for (const child of originals) lastParent.set(child, element);
}

function untranslate(element: Node): void {
  const originals = originalChildren.get(element);
  if (!originals || !(element instanceof Element)) return;
  originalChildren.delete(element);

  for (const child of Array.from(element.childNodes))
    if (isFont(child) || (child instanceof Text && !isReacts(child))) child.remove();

  // A node that is in its place is left alone, since moving it would cost it the focus.
  const standing = [...element.childNodes].filter(isReacts);
  for (const child of originals) {
    const place = standing.findIndex((node) => node === child);
    if (place !== 0 && standing[0]) standing[0].before(child);
    else if (place !== 0) element.append(child);
    if (place >= 0) standing.splice(place, 1);

    if (child instanceof Text) {
      child.data = originalWords.get(child) ?? child.data;
      originalWords.delete(child);
    }
  }
}

/** React marks every node that it keeps hold of. */
function isReacts(node: Node): boolean {
  return Object.keys(node).some((key) => key.startsWith('__reactFiber$'));
}

function isReactsText(node: Node): node is Text {
  return node instanceof Text && isReacts(node);
}

function isFont(node: Node): boolean {
  return node.nodeName === 'FONT';
}
