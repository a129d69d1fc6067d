import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;

/** Reads lines of a log file and javac's arguments, parted by tabs, and answers each with javac's status. */
public class TroefCompile {
    public static void main(String[] arguments) throws Exception {
        long seconds = Long.parseLong(arguments[0]);
        ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        System.out.println("ready");
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] words = line.split("\t");
            String[] options = Arrays.copyOfRange(words, 1, words.length);
            int status;
            try (PrintWriter log = new PrintWriter(words[0], "UTF-8")) {
                // Running out of time ends this program, and the next submission gets a new one.
                status = CompletableFuture.supplyAsync(() -> javac.run(log, log, options))
                        .orTimeout(seconds, TimeUnit.SECONDS)
                        .exceptionally(TroefCompile::halt)
                        .get();
            }
            System.out.println(status);
        }
    }

    private static int halt(Throwable error) {
        Runtime.getRuntime().halt(1);
        return 1;
    }
}
