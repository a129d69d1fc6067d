import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Modeloplossing van Kaart spelletjes. Alles staat in een bestand, omdat Dodona er maar een aanneemt. */
public class Kaartspel {
    public static void main(String[] args) {
        PokerHand hand = new PokerHand("TH JH QH KH AH");
        System.out.println(hand + " is een " + hand.getCategory());
    }
}

/** De symbolen, van laag naar hoog. */
enum Suit {
    CLUBS('C', false),
    DIAMONDS('D', true),
    HEARTS('H', true),
    SPADES('S', false);

    private final char letter;
    private final boolean red;

    Suit(char letter, boolean red) {
        this.letter = letter;
        this.red = red;
    }

    public char getLetter() {
        return letter;
    }

    public boolean isRed() {
        return red;
    }

    public boolean isBlack() {
        return !red;
    }
}

/** De waarden, van laag naar hoog. De aas krijgt 14 punten, want in poker staat hij boven de heer. */
enum Value {
    TWO('2', 2),
    THREE('3', 3),
    FOUR('4', 4),
    FIVE('5', 5),
    SIX('6', 6),
    SEVEN('7', 7),
    EIGHT('8', 8),
    NINE('9', 9),
    TEN('T', 10),
    JACK('J', 11),
    QUEEN('Q', 12),
    KING('K', 13),
    ACE('A', 14);

    private final char letter;
    private final int points;

    Value(char letter, int points) {
        this.letter = letter;
        this.points = points;
    }

    public char getLetter() {
        return letter;
    }

    public int getPoints() {
        return points;
    }
}

/** Een speelkaart. Kaarten sorteren op waarde, en daarna op symbool. */
final class Card implements Comparable<Card> {
    private final Value value;
    private final Suit suit;

    public Card(Value value, Suit suit) {
        this.value = value;
        this.suit = suit;
    }

    /** Het omgekeerde van toString. */
    public static Card parse(String text) {
        for (Value value : Value.values()) {
            for (Suit suit : Suit.values()) {
                Card card = new Card(value, suit);
                if (card.toString().equals(text)) {
                    return card;
                }
            }
        }
        throw new IllegalArgumentException("geen kaart: " + text);
    }

    public Value getValue() {
        return value;
    }

    public Suit getSuit() {
        return suit;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Card)) {
            return false;
        }
        Card card = (Card) other;
        return value == card.value && suit == card.suit;
    }

    @Override
    public int hashCode() {
        return Objects.hash(value, suit);
    }

    @Override
    public int compareTo(Card other) {
        return value != other.value ? value.compareTo(other.value) : suit.compareTo(other.suit);
    }

    @Override
    public String toString() {
        return new String(new char[] {value.getLetter(), suit.getLetter()});
    }
}

/** De combinaties van poker, van zwak naar sterk. */
enum Category {
    HIGH_CARD,
    PAIR,
    TWO_PAIR,
    THREE_OF_A_KIND,
    STRAIGHT,
    FLUSH,
    FULL_HOUSE,
    FOUR_OF_A_KIND,
    STRAIGHT_FLUSH
}

/** Vijf kaarten en hun pokerwaarde. De sterkere hand is de grotere. */
final class PokerHand implements Comparable<PokerHand> {
    private static final List<Value> LOWEST_STRAIGHT =
            List.of(Value.ACE, Value.FIVE, Value.FOUR, Value.THREE, Value.TWO);

    private final List<Card> cards = new ArrayList<>();
    /** De verschillende waarden, in de volgorde waarin ze een gelijke stand beslissen. */
    private final List<Value> values = new ArrayList<>();

    public PokerHand(String text) {
        for (String word : text.split(" ")) {
            Card card = Card.parse(word);
            cards.add(card);
            if (!values.contains(card.getValue())) {
                values.add(card.getValue());
            }
        }
        if (cards.size() != 5 || new HashSet<>(cards).size() != 5) {
            throw new IllegalArgumentException("geen vijf verschillende kaarten: " + text);
        }
        // Eerst de grootste groep, en bij even grote groepen de hoogste waarde.
        values.sort(Comparator.comparing(this::count).thenComparing(Comparator.naturalOrder()).reversed());
        if (values.equals(LOWEST_STRAIGHT)) {
            Collections.rotate(values, -1); // Hier is de aas de laagste kaart.
        }
    }

    public Category getCategory() {
        int largestGroup = count(values.get(0));
        if (values.size() == 2) {
            return largestGroup == 4 ? Category.FOUR_OF_A_KIND : Category.FULL_HOUSE;
        }
        if (values.size() == 3) {
            return largestGroup == 3 ? Category.THREE_OF_A_KIND : Category.TWO_PAIR;
        }
        if (values.size() == 4) {
            return Category.PAIR;
        }
        // Vijf verschillende waarden. De aas staat alleen achteraan in A-2-3-4-5.
        Value lowest = values.get(4);
        if (lowest == Value.ACE || values.get(0).ordinal() - lowest.ordinal() == 4) {
            return isFlush() ? Category.STRAIGHT_FLUSH : Category.STRAIGHT;
        }
        return isFlush() ? Category.FLUSH : Category.HIGH_CARD;
    }

    @Override
    public int compareTo(PokerHand other) {
        int order = getCategory().compareTo(other.getCategory());
        for (int i = 0; order == 0 && i < values.size(); i++) {
            order = values.get(i).compareTo(other.values.get(i));
        }
        return order;
    }

    @Override
    public String toString() {
        return cards.toString();
    }

    private int count(Value value) {
        return (int) cards.stream().filter(card -> card.getValue() == value).count();
    }

    private boolean isFlush() {
        return cards.stream().allMatch(card -> card.getSuit() == cards.get(0).getSuit());
    }
}

enum Color { GREEN, RED, BLUE }

enum Fill { NONE, SOLID, HALF }

enum Shape { CIRCLE, BOX, SQUIGGLE }

/** Een kaart van het spel Set. */
final class SetCard {
    private final List<Object> attributes;

    public SetCard(int number, Color color, Fill fill, Shape shape) {
        attributes = List.of(number, color, fill, shape);
    }

    /** Drie verschillende kaarten zijn een set als geen enkel kenmerk juist twee waarden heeft. */
    public static boolean isSet(SetCard a, SetCard b, SetCard c) {
        for (int i = 0; i < a.attributes.size(); i++) {
            Set<Object> seen = new HashSet<>();
            for (SetCard card : List.of(a, b, c)) {
                seen.add(card.attributes.get(i));
            }
            if (seen.size() == 2) {
                return false;
            }
        }
        return !a.attributes.equals(b.attributes);
    }
}
