// What the magician says in each scene of the trick.

export const PATTER = {
  en: {
    hand: "In the hand, top card first",
    table: "On the table",
    pile: (number) => `Pile ${number}`,
    choose: () => "Choose one of the three piles.",
    note: ({ name }) => `Remember its bottom card: the ${name}.`,
    gather: () => "Your pile goes on top of the other two.",
    letter: (_, { word }) => `Spell ${word}, a card for each letter.`,
    collect: () => "The rest goes on top, and the pile is picked up.",
    reveal: ({ name }) => `The last letter turns up your card: the ${name}!`,
  },
  nl: {
    hand: "In de hand, bovenste kaart eerst",
    table: "Op tafel",
    pile: (number) => `Stapel ${number}`,
    choose: () => "Kies een van de drie stapels.",
    note: ({ name }) => `Onthoud de middelste kaart: ${name}.`,
    gather: () => "Jouw stapel gaat boven op de andere twee.",
    letter: (_, { word }) => `Spel ${word}, één kaart per letter.`,
    collect: () => "De rest gaat erbovenop en de stapel gaat terug in de hand.",
    reveal: ({ name }) => `De laatste letter draait jouw kaart om: ${name}!`,
  },
};
