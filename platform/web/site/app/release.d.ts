// assemble.js writes release.js, the list of this release's files.

/** The WebAssembly, gzipped. */
export const GAME: SiteFile;
/** By their paths below assets/: those that come with the game, and the rest in their order. */
export const FIRST_ASSETS: Record<string, SiteFile>;
export const OTHER_ASSETS: Record<string, SiteFile>;
