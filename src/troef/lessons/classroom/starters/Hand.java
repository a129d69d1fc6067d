/** Blackjack: de kaarten van een speler. Vervang in elke methode de regel met throw door je eigen code. */
public class Hand {
    private Kaart[] hand;
    private int indexLaatsteKaart;

    public Hand() {
        hand = new Kaart[7];
        indexLaatsteKaart = -1;
    }

    /** Voegt de kaart toe, als er nog plaats is. */
    public void vraagKaart(Kaart kaart) {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    /** De kaart die er het laatst bij kwam, of null als de hand leeg is. */
    public Kaart laatsteKaart() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    /** Maakt de hand leeg. */
    public void nieuwSpel() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    /** De som van de waarden van de kaarten. */
    public int totaleWaarde() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    /** Zijn de kaarten samen juist 21 waard? */
    public boolean heeft21() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    /** Zijn de eerste twee kaarten een 10 en een 11? */
    public boolean heeftBlackJack() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    /** Toont de kaarten. */
    public void print() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }
}
