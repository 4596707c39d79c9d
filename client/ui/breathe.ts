/** Starting in short steps lets a slow phone scroll and answer a tap in between. */
export function breathe(): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve));
}
