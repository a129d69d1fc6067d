/** Een kaart met een soort, zoals "harten", en een vaste waarde van 1 tot en met 11. */
public class Kaart {
    private final String soort;
    private final int waarde;

    public Kaart(String soort, int waarde) {
        if (waarde < 1 || waarde > 11) {
            throw new IllegalArgumentException("waarde moet van 1 tot en met 11 zijn, niet " + waarde);
        }
        this.soort = soort;
        this.waarde = waarde;
    }

    public String getSoort() {
        return soort;
    }

    public int getWaarde() {
        return waarde;
    }

    @Override
    public String toString() {
        return soort + " " + waarde;
    }
}
