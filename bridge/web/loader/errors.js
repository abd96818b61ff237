/** The bundle is at fault, not the backend, so no other backend is tried. */
export class BundleError extends Error {}

/** @param {any} error @returns {string} */
export const messageOf = (error) => error?.message ?? String(error);
