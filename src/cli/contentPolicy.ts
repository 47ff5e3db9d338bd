/** Nothing may be loaded from, or sent to, another origin. Charts become pictures through blob: URLs. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
