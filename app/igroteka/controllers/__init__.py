"""One controller for each form, binding it to the models; and the table that runs a game."""
