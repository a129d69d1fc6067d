"""What `troef lesson` does: standalone solutions, the marking of a class, and export to Dodona."""
