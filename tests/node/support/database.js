// Stands in for platform/storage/database.js, with one store and no other tab.

export const rows = new Map();

export const get = async (_store, key) => rows.get(key);

export async function commit(changes) {
  for (const { key, value } of changes) {
    if (value === undefined) rows.delete(key);
    else rows.set(key, value);
  }
  return true;
}
