// The package has no types. These are the parts that we use.
declare module 'autocannon' {
  export default function autocannon(options: {
    url: string;
    connections: number;
    duration: number;
    expectBody: string;
  }): Promise<{
    duration: number;
    requests: { total: number };
    latency: { p50: number; p99: number };
    errors: number;
    non2xx: number;
    mismatches: number;
  }>;
}
