"""What leads to what. Only this package imports screens."""
