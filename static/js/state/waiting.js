// Notices when the server has kept the page waiting for too long.

const PATIENCE = 4000;
const listeners = [];
// Oldest first.
let waits = [];

export const isOverdue = () => waits.some((wait) => wait.isOverdue);
export const onOverdueChange = (listener) => listeners.push(listener);

function change(changed) {
  const was = isOverdue();
  changed();
  if (was !== isOverdue()) for (const listener of listeners) listener();
}

/** Gives what `request` gives. Once it has ended, those before it are taken as lost, and are waited for no longer. */
export async function watched(request) {
  const wait = { isOverdue: false };
  waits.push(wait);
  const timer = setTimeout(change, PATIENCE, () => Object.assign(wait, { isOverdue: true }));
  try {
    return await request;
  } finally {
    clearTimeout(timer);
    change(() => {
      waits = waits.slice(waits.indexOf(wait) + 1);
    });
  }
}
