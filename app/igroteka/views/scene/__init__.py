"""Both games build their scenes from this package."""
