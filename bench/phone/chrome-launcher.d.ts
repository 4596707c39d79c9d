// The little that is used of it, since the type checker runs without the benchmark's packages.
declare module 'chrome-launcher' {
  export function launch(options: {
    chromeFlags: string[];
  }): Promise<{ port: number; kill: () => void }>;
}
