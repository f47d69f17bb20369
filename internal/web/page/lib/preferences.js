// What this browser remembers: the reader's name, theme and choice of keys.

export const preferences = {
  get: (name) => localStorage.getItem(`bootstrapd.${name}`) ?? '',
  set: (name, value) => localStorage.setItem(`bootstrapd.${name}`, value),
};
