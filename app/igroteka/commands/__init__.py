"""This package carries out each command, once `cli` has parsed its arguments."""
