import java.io.ByteArrayOutputStream;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Prints for each mutant whether it answers every case as number 0, the model solution, does. */
public class Mutants {
    private static final int CHOSEN = Integer.getInteger("mutant", 0);

    public static boolean is(int number) {
        return number == CHOSEN;
    }

    public static void main(String[] arguments) throws Exception {
        URL[] classes = {Path.of("classes").toUri().toURL()};
        int functions = Integer.parseInt(arguments[1]);
        String[] expected = new String[functions];
        List<Boolean> passes = new ArrayList<>();
        int function = 0; // The function that caught one mutant is likely to catch the next.
        for (int mutant = 0; mutant < Integer.parseInt(arguments[0]); mutant++) {
            System.setProperty("mutant", String.valueOf(mutant));
            ClassLoader loader = new URLClassLoader(classes, null); // so that enums are made anew
            int alike = 0;
            for (; alike < functions; alike++, function = (function + 1) % functions) {
                String answers = answers(loader, function);
                if (mutant == 0) {
                    expected[function] = answers;
                } else if (!answers.equals(expected[function])) {
                    break;
                }
            }
            passes.add(alike == functions);
        }
        System.out.println(passes);
    }

    private static String answers(ClassLoader loader, int function) throws Exception {
        ByteArrayOutputStream answers = new ByteArrayOutputStream();
        Field stream = loader.loadClass("TroefRun").getDeclaredField("answers");
        stream.setAccessible(true);
        stream.set(null, answers);
        loader.loadClass("TroefCases" + function).getMethod("run").invoke(null);
        return answers.toString("UTF-8");
    }
}
