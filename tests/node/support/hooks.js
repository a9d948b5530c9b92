// Tells Node where the page's imports lead.

const STAND_INS = /\/(release|database)\.js(\?.*)?$/;

export async function resolve(specifier, context, next) {
  if (!specifier.startsWith(".")) return next(specifier, context);
  const standIn = STAND_INS.exec(specifier);
  const url = standIn ? new URL(`${standIn[1]}.js`, import.meta.url) : new URL(specifier, context.parentURL);
  // Node keeps one copy of a module for each query, so a visit's modules share their state with no other visit's.
  url.search = new URL(specifier, context.parentURL).search || new URL(context.parentURL).search;
  return next(url.href, context);
}
