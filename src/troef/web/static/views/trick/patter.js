// What the magician says in each scene of the trick, and the words on its controls.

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
    title: "The nine-card trick",
    about: "Choose a pile and remember a card. Spelling its name, a card for each letter, finds it again.",
    back: "Back",
    play: "Play",
    pause: "Pause",
    next: "Next",
    language: "Language",
    faceUp: "Cards face up",
    nine: "Your nine cards",
    pick: "Pick",
    newCards: "New cards",
    why: "Why it works",
    because:
      "Whatever the card, spelling its English name moves the third of nine cards to fifth place, and MAGIC " +
      "has five letters. Dutch names do the same for the second card. Turn the cards face up to follow " +
      "yours. Jim Steinmeyer published the trick in",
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
    title: "De truc met negen kaarten",
    about: "Kies een stapel en onthoud een kaart. Spel de naam, één kaart per letter, en je vindt hem terug.",
    back: "Terug",
    play: "Afspelen",
    pause: "Pauze",
    next: "Volgende",
    language: "Taal",
    faceUp: "Kaarten open",
    nine: "Jouw negen kaarten",
    pick: "Kies",
    newCards: "Nieuwe kaarten",
    why: "Waarom het werkt",
    because:
      "Welke kaart het ook is: de Nederlandse naam spellen brengt de tweede van negen kaarten naar de vijfde " +
      "plaats, en MAGIE heeft vijf letters. Engelse namen doen dat met de derde kaart. Leg de kaarten open " +
      "om de jouwe te volgen. Jim Steinmeyer publiceerde de truc in",
    picker: { clear: "Wissen", cancel: "Annuleren", done: "Klaar", of: "van", picked: "gekozen" },
  },
};
