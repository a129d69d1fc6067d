// Kaarten. Vervang in elke methode de regel met throw door je eigen code.

/** Een stapel verschillende kaarten, van boven naar onder, die nooit wijzigt. */
class Kaarten {
  /** Weigert een kaart die niet bestaat of die dubbel voorkomt. */
  constructor(...kaarten) {
    throw new Error("nog niet geschreven");
  }

  /** De expressie die deze stapel maakt, zonder new. */
  toString() {
    throw new Error("nog niet geschreven");
  }

  /** Een stapel met de kaart op deze index. */
  at(index) {
    throw new Error("nog niet geschreven");
  }

  /** Een stapel met de kaarten van start tot end. */
  slice(start, end) {
    throw new Error("nog niet geschreven");
  }

  /** Dezelfde kaarten in omgekeerde volgorde. */
  omkeren() {
    throw new Error("nog niet geschreven");
  }

  /** Een reeks stapels met zoveel kaarten. */
  splitsen(...aantallen) {
    throw new Error("nog niet geschreven");
  }

  /** De spreuk voor de derde van negen kaarten. */
  toverspreuk() {
    throw new Error("nog niet geschreven");
  }

  /** De stapel na het spellen van dit woord. */
  delen(woord) {
    throw new Error("nog niet geschreven");
  }

  /** Een stapel met de vijfde kaart. */
  magic() {
    throw new Error("nog niet geschreven");
  }
}
