/** The folder of the release's scripts, its index.html, and its files with their lengths. */
declare const RELEASE: { folder: string; page: string; files: [path: string, size?: number][] };
