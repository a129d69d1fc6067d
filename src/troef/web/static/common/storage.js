// What the browser keeps for the page. One that blocks storage throws at the mere mention of it.

function storage(name) {
  function use(action) {
    try {
      return action(window[name]);
    } catch {
      return null;
    }
  }

  return {
    get: (key) => use((store) => store.getItem(`troef.${key}`)),
    set: (key, value) => use((store) => store.setItem(`troef.${key}`, value)),
  };
}

export const forEver = storage("localStorage");
export const forThisWindow = storage("sessionStorage");
