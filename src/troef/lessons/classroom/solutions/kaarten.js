// Modeloplossing van Kaarten.

const RANGEN = new Map([
  ["2", "TWO"],
  ["3", "THREE"],
  ["4", "FOUR"],
  ["5", "FIVE"],
  ["6", "SIX"],
  ["7", "SEVEN"],
  ["8", "EIGHT"],
  ["9", "NINE"],
  ["10", "TEN"],
  ["J", "JACK"],
  ["Q", "QUEEN"],
  ["K", "KING"],
  ["A", "ACE"],
]);

const KLEUREN = new Map([
  ["♣", "CLUBS"],
  ["♦", "DIAMONDS"],
  ["♥", "HEARTS"],
  ["♠", "SPADES"],
]);

// De kleur is altijd één karakter, maar de rang 10 heeft er twee.
const rang = (kaart) => kaart.slice(0, -1);
const kleur = (kaart) => kaart.slice(-1);

function isKaart(kaart) {
  return typeof kaart === "string" && RANGEN.has(rang(kaart)) && KLEUREN.has(kleur(kaart));
}

/** Een stapel verschillende kaarten, van boven naar onder, die nooit wijzigt. */
class Kaarten {
  #kaarten;

  constructor(...kaarten) {
    if (!kaarten.every(isKaart) || new Set(kaarten).size !== kaarten.length) {
      throw new Error("ongeldige kaarten");
    }
    this.#kaarten = kaarten;
  }

  toString() {
    const namen = this.#kaarten.map((kaart) => `"${kaart}"`);
    return `Kaarten(${namen.join(", ")})`;
  }

  at(index) {
    const kaart = this.#kaarten.at(index);
    if (kaart === undefined) {
      throw new Error("ongeldige index");
    }
    return new Kaarten(kaart);
  }

  slice(start, end) {
    return new Kaarten(...this.#kaarten.slice(start, end));
  }

  omkeren() {
    // reverse wijzigt de reeks zelf, dus keren we een kopie om.
    return new Kaarten(...[...this.#kaarten].reverse());
  }

  splitsen(...aantallen) {
    const natuurlijk = aantallen.every((aantal) => Number.isInteger(aantal) && aantal >= 0);
    if (!natuurlijk || aantallen.reduce((som, aantal) => som + aantal, 0) !== this.#kaarten.length) {
      throw new Error("ongeldige splitsing");
    }
    const stapels = [];
    let start = 0;
    for (const aantal of aantallen) {
      stapels.push(this.slice(start, start + aantal));
      start += aantal;
    }
    return stapels;
  }

  toverspreuk() {
    if (this.#kaarten.length !== 9) {
      throw new Error("truc werkt enkel met negen kaarten");
    }
    const kaart = this.#kaarten[2];
    return `${RANGEN.get(rang(kaart))} OF ${KLEUREN.get(kleur(kaart))} MAGIC`;
  }

  delen(woord) {
    // Wie kaarten een voor een op tafel legt, keert hun volgorde om.
    const tafel = this.#kaarten.slice(0, woord.length).reverse();
    const hand = this.#kaarten.slice(woord.length);
    return new Kaarten(...hand, ...tafel);
  }

  magic() {
    return this.at(4);
  }
}
