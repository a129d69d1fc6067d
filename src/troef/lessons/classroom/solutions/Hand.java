/** Modeloplossing van Blackjack: de kaarten van een speler, zeven op zijn hoogst. */
public class Hand {
    private static final int PLAATSEN = 7;

    private Kaart[] hand;
    private int indexLaatsteKaart;

    public Hand() {
        hand = new Kaart[PLAATSEN];
        indexLaatsteKaart = -1;
    }

    /** Voegt de kaart toe, als er nog plaats is. */
    public void vraagKaart(Kaart kaart) {
        if (indexLaatsteKaart < hand.length - 1) {
            indexLaatsteKaart++;
            hand[indexLaatsteKaart] = kaart;
        }
    }

    /** De kaart die er het laatst bij kwam, of null als de hand leeg is. */
    public Kaart laatsteKaart() {
        if (indexLaatsteKaart == -1) {
            return null;
        }
        return hand[indexLaatsteKaart];
    }

    /** Maakt de hand leeg. */
    public void nieuwSpel() {
        for (int i = 0; i < hand.length; i++) {
            hand[i] = null;
        }
        indexLaatsteKaart = -1;
    }

    /** De som van de waarden van de kaarten. */
    public int totaleWaarde() {
        int totaal = 0;
        for (int i = 0; i <= indexLaatsteKaart; i++) {
            totaal += hand[i].getWaarde();
        }
        return totaal;
    }

    /** Zijn de kaarten samen juist 21 waard? */
    public boolean heeft21() {
        return totaleWaarde() == 21;
    }

    /** Zijn de eerste twee kaarten een 10 en een 11? Latere kaarten tellen niet mee. */
    public boolean heeftBlackJack() {
        if (indexLaatsteKaart < 1) {
            return false;
        }
        int eerste = hand[0].getWaarde();
        int tweede = hand[1].getWaarde();
        return (eerste == 10 && tweede == 11) || (eerste == 11 && tweede == 10);
    }

    /** Toont elke kaart op een eigen regel. */
    public void print() {
        for (int i = 0; i <= indexLaatsteKaart; i++) {
            System.out.println(hand[i]);
        }
    }
}
