import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.util.Arrays;

/** Lets the cases of Blackjack see what no method returns. A hand may have other fields than the exercise's. */
public class Inspectie {
    /** Whether the value stands anywhere in what is printed, since the layout is free. */
    public static boolean toontWaarde(Runnable print, int waarde) {
        PrintStream terminal = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int start, int length) {
                if (size() < 100_000) {
                    super.write(bytes, start, length);
                } else { // A print without end must meet the limit on output.
                    terminal.write(bytes, start, length);
                }
            }
        };
        System.setOut(new PrintStream(printed, true));
        try {
            print.run();
        } finally {
            System.setOut(terminal);
        }
        return Arrays.asList(printed.toString().split("\\D+0*")).contains(String.valueOf(waarde));
    }

    public static boolean indexLaatsteKaartIs(Object hand, int index) {
        Object field = field(hand, "indexLaatsteKaart");
        return !(field instanceof Integer) || field.equals(index);
    }

    /** Whether the array begins with cards of these values, and holds no others. Without it, the total tells. */
    public static boolean arrayHeeftWaarden(Object hand, int... waarden) {
        Object field = field(hand, "hand");
        if (!(field instanceof Kaart[])) {
            return Integer.valueOf(Arrays.stream(waarden).sum()).equals(totaleWaarde(hand));
        }
        int[] held = Arrays.stream((Kaart[]) field).mapToInt(k -> k == null ? 0 : k.getWaarde()).toArray();
        return Arrays.equals(held, Arrays.copyOf(waarden, Math.max(held.length, waarden.length)));
    }

    private static Object totaleWaarde(Object hand) {
        try {
            return hand.getClass().getDeclaredMethod("totaleWaarde").invoke(hand);
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    private static Object field(Object hand, String name) {
        try {
            Field field = hand.getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field.get(hand);
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }
}
