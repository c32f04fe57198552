"""Turns a file or pasted text into rows of cells, and reads amounts as people write them."""
