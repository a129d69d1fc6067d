"""What every part of Troef needs and no game owns."""
