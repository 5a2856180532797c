// The build writes snippets.js; see Snippets.java.
export const snippets: Map<string, (...values: unknown[]) => unknown>;
