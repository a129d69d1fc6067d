import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Runs the steps on a submission in Java. Those of function N are compiled as the class TroefCasesN. */
public class TroefRun {
    private static final int LONGEST_ANSWER = 1000;
    private static OutputStream answers;

    public static void main(String[] arguments) throws Exception {
        answers = new FileOutputStream(arguments[0], true);
        answer("loaded", ""); // Java has no statements at the top level, so it has no lines to skip.
        for (int i = 2; i < arguments.length; i++) {
            String name = TroefRun.class.getName().replace("TroefRun", "TroefCases" + arguments[i]);
            Class.forName(name).getMethod("run").invoke(null);
        }
        Runtime.getRuntime().halt(0); // It waits for no thread of the submission.
    }

    static void returned(Object value) throws IOException {
        answer("return", value instanceof String ? quoted((String) value) : String.valueOf(value));
    }

    static void raised(Throwable error) throws IOException {
        Throwable cause = error.getMessage() == null && error.getCause() != null ? error.getCause() : error;
        answer("raise", cause.toString().replace("java.lang.", ""));
    }

    private static void answer(String word, String text) throws IOException {
        String start = text.substring(0, Math.min(text.length(), LONGEST_ANSWER));
        answers.write(("[" + quoted(word) + ", " + quoted(start) + "]\n").getBytes("UTF-8"));
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ') {
                json.append(String.format("\\u%04x", (int) c));
            } else {
                json.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return json.append('"').toString();
    }
}
