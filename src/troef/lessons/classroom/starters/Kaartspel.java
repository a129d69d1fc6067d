/** Kaart spelletjes. Vervang elke regel met throw door je eigen code, en voeg velden toe waar dat nodig is. */
public class Kaartspel {
    public static void main(String[] args) {
        // Probeer hier je klassen uit.
    }
}

enum Suit {
    CLUBS, DIAMONDS, HEARTS, SPADES;

    public boolean isRed() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    public boolean isBlack() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }
}

enum Value {
    TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE;

    public int getPoints() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }
}

class Card implements Comparable<Card> {
    public Card(Value value, Suit suit) {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    public Value getValue() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    public Suit getSuit() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    @Override
    public boolean equals(Object other) {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    @Override
    public int hashCode() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    @Override
    public int compareTo(Card other) {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    @Override
    public String toString() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }
}

enum Category {
    HIGH_CARD, PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT, FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH
}

class PokerHand implements Comparable<PokerHand> {
    /** Vijf kaarten, zoals "KS 4D KH 9C 4S". */
    public PokerHand(String text) {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    public Category getCategory() {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    @Override
    public int compareTo(PokerHand other) {
        throw new UnsupportedOperationException("nog niet geschreven");
    }
}

enum Color { GREEN, RED, BLUE }

enum Fill { NONE, SOLID, HALF }

enum Shape { CIRCLE, BOX, SQUIGGLE }

class SetCard {
    public SetCard(int number, Color color, Fill fill, Shape shape) {
        throw new UnsupportedOperationException("nog niet geschreven");
    }

    public static boolean isSet(SetCard a, SetCard b, SetCard c) {
        throw new UnsupportedOperationException("nog niet geschreven");
    }
}
